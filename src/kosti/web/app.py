"""The web application: its routes, its guard, and what it says when something goes wrong."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from kosti.engine.errors import KostiError
from kosti.engine.phrases import phrase
from kosti.tables import database
from kosti.tables.store import Store
from kosti.web.guard import Guard
from kosti.web.routes import archive, coaching, corrections, lab, play, printing, setup, shelf
from kosti.web.visit import Visit, status_of


def create_app(db: str | None = None, hosts: Sequence[str] = ()) -> FastAPI:
    """Open and migrate the database. `hosts` are names to answer to, besides localhost."""
    app = FastAPI(openapi_url=None)
    app.state.store = Store(database.connect(db))
    for routes in (shelf, setup, play, corrections, archive, lab, printing, coaching):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in (KostiError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, hosts=hosts)
    return app


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, KostiError):
        reason, status = error.reason, status_of(error)
    elif isinstance(error, HTTPException) and error.status_code in (404, 405):
        reason, status = phrase("there is no such page"), error.status_code
    else:
        reason, status = phrase("the request cannot be read; reload the page and try again"), 400
    return Visit(request).page("error.html", status, notice=reason)
