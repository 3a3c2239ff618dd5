"""A table as a saved-game file, and back."""

from __future__ import annotations

from kosti import games
from kosti.engine import records
from kosti.engine.game import Game
from kosti.tables.table import Settings, Table


def save(table: Table) -> str:
    return records.write(table.game, table.settings._asdict())


def open_saved(saved: str | bytes) -> Table:
    """Raises `KostiError` as `kosti.loads` does."""
    record = records.read(saved)
    rules = games.find(record.game).under(record.preset, record.options)
    game = Game.start(rules, record.players).replay(record.moves)
    return Table.of(game, Settings.read(record.table))
