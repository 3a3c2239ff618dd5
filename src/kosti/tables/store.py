"""Tables on disk. The database orders the changes; memory only spares a replay."""

from __future__ import annotations

import secrets
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from threading import Lock
from typing import Any

from sqlalchemy import Connection, Engine, Row, bindparam, delete, insert, select, update

from kosti import games
from kosti.engine.errors import KostiError
from kosti.engine.game import Game
from kosti.engine.phrases import phrase
from kosti.tables.database import transaction
from kosti.tables.schema import moves, results, tables
from kosti.tables.table import Draw, Entry, Settings, Table

#: About 30 MB of positions.
REMEMBERED_POSITIONS = 40_000

_THIS_TABLE = tables.c.id == bindparam("table_id")
_REVISION = select(tables.c.revision).where(_THIS_TABLE)
_ADVANCE = update(tables).where(_THIS_TABLE, tables.c.revision == bindparam("after"))


class NoSuchTable(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("there is no such game; it may have been deleted"))


class Stale(KostiError):
    """The change follows a revision that is no longer the last: a double tap, or an old tab."""

    def __init__(self) -> None:
        super().__init__(phrase("the game had already moved on, so nothing was played"))


class Store:
    """Safe to share between threads, and to run in several processes on one database."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._positions = 0
        self._lock = Lock()

    def add(self, table: Table) -> Table:
        """Store a new table, and return it with its id."""
        table = replace(table, id=secrets.token_hex(8), revision=0)
        rules = table.game.rules
        with transaction(self.engine, writing=True) as connection:
            fixed = {
                "id": table.id,
                "game": rules.id,
                "preset": rules.preset,
                "options": rules.options.model_dump(mode="json"),
            }
            connection.execute(insert(tables), fixed | _columns(table))
            _write_entries(connection, table, 0)
            _write_results(connection, table)
        return self._remember(table)

    def get(self, table_id: str) -> Table:
        """Raises `NoSuchTable`."""
        with transaction(self.engine) as connection:
            revision = connection.scalar(_REVISION, {"table_id": table_id})
            if revision is None:
                raise NoSuchTable
            known = self._recent.get(table_id)
            if known and known.revision == revision:
                return known
            row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
            listed = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.number)
            entries = tuple(
                Entry(one.move, _draws(one.draws), one.joined) for one in connection.execute(listed)
            )
        return self._remember(_replay(row, entries))

    def change(self, table_id: str, after: int, step: Callable[[Table], Table]) -> Table:
        """Apply `step` to the table at revision `after`. The result is on disk when this returns.

        Raises `Stale` if the table is at any other revision, and whatever `step` raises.
        """
        old = self.get(table_id)
        if old.revision != after:
            raise Stale
        new = replace(step(old), revision=after + 1)
        with transaction(self.engine, writing=True) as connection:
            values = {"table_id": table_id, "after": after} | _columns(new)
            if not connection.execute(_ADVANCE, values).rowcount:
                raise Stale
            same = _shared_start(old.entries, new.entries)
            if same < len(old.entries):
                connection.execute(
                    delete(moves).where(moves.c.table_id == table_id, moves.c.number > same)
                )
            _write_entries(connection, new, same)
            if _results(old) != _results(new):
                connection.execute(delete(results).where(results.c.table_id == table_id))
                _write_results(connection, new)
        return self._remember(new)

    def delete(self, table_id: str) -> None:
        with transaction(self.engine, writing=True) as connection:
            connection.execute(delete(tables).where(tables.c.id == table_id))
        with self._lock:
            self._forget(table_id)

    def _remember(self, table: Table) -> Table:
        with self._lock:
            self._forget(table.id)
            self._recent[table.id] = table
            self._positions += len(table.positions)
            while self._positions > REMEMBERED_POSITIONS:
                self._forget(next(iter(self._recent)))
        return table

    def _forget(self, table_id: str) -> None:
        if table := self._recent.pop(table_id, None):
            self._positions -= len(table.positions)


def _draws(stored: list[list[int]]) -> tuple[Draw, ...]:
    return tuple(Draw(*draw) for draw in stored)


def _replay(row: Row[Any], entries: tuple[Entry, ...]) -> Table:
    start = Game.start(games.find(row.game).under(row.preset, row.options), row.players)
    game = start.replay(entry.move for entry in entries[: row.played])
    return Table(
        tuple(game.line()),
        entries,
        Settings.read(row.settings),
        _draws(row.owed),
        tuple(map(tuple, row.throw_off)),
        row.id,
        row.revision,
    )


def _columns(table: Table) -> dict[str, object]:
    game = table.game
    return {
        "players": table.positions[0].players,
        "settings": table.settings._asdict(),
        "throw_off": table.throw_off,
        "owed": table.owed,
        "revision": table.revision,
        "played": table.played,
        "summary": {
            "players": game.players,
            "scores": game.scores,
            "winners": _winners(table),
            "round": game.round,
        },
        "over": game.turn is None,
        "updated": time.time(),
    }


def _winners(table: Table) -> list[int]:
    places = table.game.rules.places(table.game.state) if table.settings.announce else {}
    return [seat for seat, place in places.items() if place == 1]


def _results(table: Table) -> list[dict[str, object]]:
    """A game played alone has nobody to win against, and so is not counted."""
    winners, names = _winners(table), table.game.players
    if not winners or len(names) == 1:
        return []
    return [
        {
            "table_id": table.id,
            "name_key": name.casefold(),
            "name": name,
            "won": int(seat in winners),
        }
        for seat, name in enumerate(names)
    ]


def _write_results(connection: Connection, table: Table) -> None:
    if rows := _results(table):
        connection.execute(insert(results), rows)


def _write_entries(connection: Connection, table: Table, start: int) -> None:
    numbered = enumerate(table.entries[start:], start + 1)
    if rows := [{"table_id": table.id, "number": n, **entry._asdict()} for n, entry in numbered]:
        connection.execute(insert(moves), rows)


def _shared_start(old: tuple[Entry, ...], new: tuple[Entry, ...]) -> int:
    if new[: len(old)] == old:
        return len(old)
    differences = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differences, len(new))
