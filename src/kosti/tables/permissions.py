"""Who may change a table, and how."""

from __future__ import annotations

from collections.abc import Callable

from kosti.engine.errors import KostiError
from kosti.engine.moves import parse
from kosti.engine.phrases import phrase
from kosti.tables.company import Visitor
from kosti.tables.table import Table

Step = Callable[[Table], Table]


class Forbidden(KostiError):
    """The visitor is at the table, but this is not theirs to do."""


def check_host(table: Table, visitor: Visitor) -> None:
    if not table.company.hosted_by(visitor):
        raise Forbidden(phrase("only the table's host can do that"))


def check_playing(table: Table) -> None:
    if table.company.waiting:
        raise Forbidden(phrase("the host has not started the game yet"))
    if table.company.paused:
        raise Forbidden(phrase("the game is paused"))


def move_as(table: Table, visitor: Visitor, step: Step) -> Table:
    """Make a move. One that changes the table is the host's, and any other the seat's holder's."""
    check_playing(table)
    game, company = table.game, table.company
    player = None if game.turn is None else game.players[game.turn]
    theirs = player is not None and not company.moves_for(visitor, player)
    refusal = Forbidden(phrase("it is the turn of {name}", name=player))
    if theirs and not company.hosted_by(visitor):
        raise refusal
    after = step(table)
    if parse(after.positions[table.played + 1].move).verb in game.rules.table_verbs:
        check_host(table, visitor)
    elif theirs:
        raise refusal
    return after
