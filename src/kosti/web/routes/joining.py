"""Coming in: to a table by its code, and to the machine's own games by the owner's key."""

from __future__ import annotations

from fastapi import APIRouter, Response

from kosti.engine.errors import BadSetup, KostiError
from kosti.engine.phrases import phrase
from kosti.tables import codes, households, seats
from kosti.tables.company import OWNER
from kosti.tables.permissions import Forbidden
from kosti.tables.table import Table
from kosti.web import rates, visitors
from kosti.web.visit import Visit, Visiting, go_to

router = APIRouter()


class WrongCode(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("nothing has that code; check it with whoever invited you"))


@router.get("/join")
def code_form(visit: Visiting, code: str = "") -> Response:
    if read := codes.read(code):
        return name_form(visit, read)
    return visit.page("company/code.html", code="")


@router.get("/join/{code}")
def name_form(visit: Visiting, code: str) -> Response:
    try:
        table = _invited_to(visit, code)
    except WrongCode as error:
        return _ask_again(visit, code, error)
    guest = table.company.guest(visit.visitor.id)
    if table.company.hosted_by(visit.visitor) or (guest and guest.seat):
        return go_to(f"/tables/{table.id}")
    return visit.page("company/join.html", table=table, name=guest.name if guest else "")


@router.post("/join/{code}")
def join(visit: Visiting, code: str) -> Response:
    """Sit down under `name`, or with `watch` only look on."""
    come_in = seats.watch if "watch" in visit.form else seats.sit
    name = visit.field("name")

    def step(table: Table) -> Table:
        if table.company.code != codes.read(code):
            raise WrongCode
        return come_in(table, visit.visitor.id, name)

    try:
        table = _invited_to(visit, code)
        visit.store.amend(table.id, step)
    except WrongCode as error:
        return _ask_again(visit, code, error)
    except BadSetup as error:
        return visit.page("company/join.html", 422, notice=error.reason, table=table, name=name)
    return go_to(f"/tables/{table.id}")


@router.get("/owner")
def become_owner(visit: Visiting, key: str = "") -> Response:
    """The key works only on the server's machine: the terminal that shows it may be projected."""
    request = visit.request
    if not (visitors.is_local(request) and visitors.is_owners_key(request, key)):
        raise Forbidden(
            phrase("open the whole address that kosti serve printed, on the machine that runs it")
        )
    if visit.visitor.household != OWNER:
        households.give_to_owner(visit.store.engine, visit.visitor.household)
    response = go_to("/")
    response.headers.append("Set-Cookie", visitors.cookie(request, visitors.OWNER_COOKIE, key))
    return response


def _invited_to(visit: Visit, code: str) -> Table:
    # A right code is refused too when the tries are spent, or guessing could simply go on.
    visit.spend(rates.WRONG_CODES, 0)
    table = visit.store.with_code(codes.read(code))
    if table is None:
        visit.spend(rates.WRONG_CODES)
        raise WrongCode
    return table


def _ask_again(visit: Visit, code: str, error: WrongCode) -> Response:
    return visit.page("company/code.html", 404, notice=error.reason, code=codes.read(code))
