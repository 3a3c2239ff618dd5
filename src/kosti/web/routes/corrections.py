"""The record of a table: its whole score sheet, its entries, and corrections to them."""

from __future__ import annotations

import re

from fastapi import APIRouter, Response

from kosti.engine.errors import IllegalMove
from kosti.engine.phrases import phrase
from kosti.tables.corrections import Misfit, correct
from kosti.tables.store import Stale
from kosti.web.visit import Visiting, go_to, status_of

router = APIRouter(prefix="/tables/{table_id}")

ENTRIES_A_PAGE = 100
_EDIT = re.compile(r"entry\.([0-9]{1,6})")


@router.get("/sheet")
def whole_sheet(visit: Visiting, table_id: str) -> Response:
    return visit.page("table/sheet.html", table=visit.table(table_id))


@router.get("/entries")
def entries(visit: Visiting, table_id: str, before: int | None = None) -> Response:
    table = visit.table(table_id)
    last = table.played if before is None else min(before - 1, table.played)
    numbers = range(last, max(last - ENTRIES_A_PAGE, 0), -1)
    return visit.page("table/entries.html", table=table, numbers=numbers)


@router.get("/correct")
def correction_form(visit: Visiting, table_id: str, entry: int) -> Response:
    table = visit.hosted(table_id)
    if not 1 <= entry <= table.played:
        raise IllegalMove(phrase("there is no entry {number}", number=entry))
    edits = {entry: table.entries[entry - 1].move}
    return visit.page("table/correct.html", table=table, edits=edits, misfit=None)


@router.post("/correct")
def make_corrections(visit: Visiting, table_id: str) -> Response:
    """An entry that no longer fits is added to the form, until the corrections fit together."""
    visit.hosted(table_id)
    matches = filter(None, map(_EDIT.fullmatch, visit.form))
    edits = {int(match[1]): visit.field(match[0]) for match in matches}
    try:
        visit.change(table_id, lambda table: correct(table, edits))
    except (Misfit, Stale) as error:
        table = visit.table(table_id)
        misfit = error.number if isinstance(error, Misfit) else None
        if misfit:
            edits.setdefault(misfit, table.entries[misfit - 1].move)
        edits = {number: edits[number] for number in sorted(edits) if 1 <= number <= table.played}
        return visit.page(
            "table/correct.html",
            status_of(error),
            notice=error.reason,
            table=table,
            edits=edits,
            misfit=misfit,
        )
    return go_to(f"/tables/{table_id}")
