"""One request as the routes see it: who reads in what language, and the form that they sent."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData

from kosti import words
from kosti.engine.errors import KostiError
from kosti.engine.phrases import Phrase, phrase
from kosti.tables.database import StorageError
from kosti.tables.store import NoSuchTable, Stale, Store
from kosti.web.apart import Busy
from kosti.web.templating import environment

MAX_FORM_FIELDS = 500
_A_YEAR = 365 * 24 * 60 * 60
_STATUSES: dict[type[KostiError], int] = {
    NoSuchTable: 404,
    Stale: 409,
    StorageError: 503,
    Busy: 503,
}


def status_of(error: KostiError) -> int:
    return _STATUSES.get(type(error), 422)


def go_to(address: str) -> Response:
    return RedirectResponse(address, 303)


class Visit:
    def __init__(self, request: Request, form: FormData | None = None) -> None:
        self.request = request
        self.form = form or FormData()
        self.language = words.choose_language(
            (
                request.query_params.get("lang"),
                request.cookies.get("lang"),
                *request.headers.get("accept-language", "").split(","),
            )
        )

    @property
    def store(self) -> Store:
        store: Store = self.request.app.state.store
        return store

    def say(self, said: Phrase) -> str:
        return words.speaker(self.language).say(said)

    def fields(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def field(self, name: str) -> str:
        """The last value sent under this name, or nothing."""
        return "".join(self.fields(name)[-1:])

    def options(self) -> dict[str, str]:
        """The fields named `option.NAME`, by name. Several values under one name make a list."""
        sent = (name for name in self.form if name.startswith("option."))
        return {name.removeprefix("option."): " ".join(self.fields(name)).strip() for name in sent}

    def number(self, name: str) -> int:
        try:
            return int(self.field(name))
        except ValueError:
            raise KostiError(phrase("the field {name} must be a whole number", name=name)) from None

    def page(self, template: str, status: int = 200, **context: object) -> Response:
        # The answer to a form has no address of its own to come back to in another language.
        here = self.request.url if self.request.method == "GET" else None
        context = {"notice": None, "here": here, **context}
        html = environment(self.language).get_template(template).render(context)
        response = HTMLResponse(html, status)
        if "lang" in self.request.query_params:
            response.set_cookie("lang", self.language, max_age=_A_YEAR, httponly=True)
        return response


async def _visit(request: Request) -> AsyncIterator[Visit]:
    async with request.form(max_files=1, max_fields=MAX_FORM_FIELDS) as form:
        yield Visit(request, form)


Visiting = Annotated[Visit, Depends(_visit)]
