"""The moves of a table's computer players."""

from __future__ import annotations

from random import Random

from kosti.engine.errors import IllegalMove
from kosti.engine.phrases import phrase
from kosti.solve import bots
from kosti.tables.table import Table


def step(table: Table) -> Table:
    """Make the computer's next move. It throws the server's dice, at any table.

    The move is joined to the one before, so that undo goes back to a person's own.
    """
    strength = table.computer
    if strength is None:
        raise IllegalMove(phrase("it is not a computer's turn"))
    if table.game.by_chance:
        return table.throw(joined=True)
    # Seeded by the position, so that undo buys no other choice, as it buys no other throw.
    rng = Random(f"{table.id} {table.played}")
    return table.choose(bots.choose(table.game, strength, rng))
