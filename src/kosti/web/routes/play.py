"""The table: showing it, and every change that is made at it.

Each change names the revision that it follows, in the field `after`. A plain form is answered with
a redirect. The page's script sends `Kosti-Fragment`, and gets the table's own HTML straight back.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Response

from kosti.engine.errors import BadSetup, KostiError
from kosti.tables import listing, throw_off
from kosti.tables.table import Table
from kosti.web.visit import Visit, Visiting, go_to, status_of

router = APIRouter(prefix="/tables/{table_id}")


@router.get("")
def table_page(visit: Visiting, table_id: str) -> Response:
    return _show(visit, visit.store.get(table_id))


@router.post("/moves")
def move(visit: Visiting, table_id: str) -> Response:
    """Several `move` fields are the words of one move. With none, the server throws."""
    if "move" not in visit.form:
        return _change(visit, table_id, Table.throw)
    play = Table.play_and_throw if visit.field("then") == "throw" else Table.play
    return _change(visit, table_id, lambda table: play(table, " ".join(visit.fields("move"))))


@router.post("/undo")
def undo(visit: Visiting, table_id: str) -> Response:
    return _change(visit, table_id, Table.undo, fresh=False)


@router.post("/redo")
def redo(visit: Visiting, table_id: str) -> Response:
    return _change(visit, table_id, Table.redo, fresh=False)


@router.post("/starter")
def choose_starter(visit: Visiting, table_id: str) -> Response:
    if "seat" not in visit.form:
        return _change(visit, table_id, throw_off.throw_off)
    return _change(visit, table_id, lambda table: throw_off.start_from(table, visit.number("seat")))


@router.post("/settings")
def change_settings(visit: Visiting, table_id: str) -> Response:
    def change(table: Table) -> Table:
        sent = [name for name in table.settings._fields if name in visit.form]
        return table.with_settings(
            table.settings._replace(**{name: visit.field(name) == "true" for name in sent})
        )

    return _change(visit, table_id, change, fresh=False)


@router.post("/rematch")
def rematch(visit: Visiting, table_id: str) -> Response:
    """`option.NAME` fields change those options for the next game."""
    table = visit.store.get(table_id)
    try:
        return go_to(f"/tables/{visit.store.add(table.rematch(visit.options())).id}")
    except BadSetup as error:
        return _show(visit, table, error)


def _change(
    visit: Visit, table_id: str, step: Callable[[Table], Table], fresh: bool = True
) -> Response:
    try:
        table = visit.store.change(table_id, visit.number("after"), step)
    except KostiError as error:
        return _show(visit, visit.store.get(table_id), error)
    return (
        _show(visit, table, fresh=fresh) if _wants_fragment(visit) else go_to(f"/tables/{table_id}")
    )


def _wants_fragment(visit: Visit) -> bool:
    return "kosti-fragment" in visit.request.headers


def _show(
    visit: Visit, table: Table, error: KostiError | None = None, fresh: bool = False
) -> Response:
    """`fresh` says that the last move has only just been made, so the page may animate it."""
    game = table.game
    response = visit.page(
        "table/fragment.html" if _wants_fragment(visit) else "table/page.html",
        status_of(error) if error else 200,
        notice=error and error.reason,
        table=table,
        game=game,
        rules=game.rules,
        state=game.state,
        fresh=fresh,
        best_score=partial(listing.best_score, visit.store.engine),
    )
    response.headers["Kosti-Revision"] = str(table.revision)
    return response
