"""Lists of games and of players, read without replaying anything."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Engine, func, select

from kosti.tables.database import transaction
from kosti.tables.schema import results, tables
from kosti.tables.table import Settings, Table


class Listed(NamedTuple):
    id: str
    game: str
    over: bool
    #: Seconds since the epoch.
    updated: float
    settings: Settings
    players: list[str]
    scores: list[int]
    winners: list[int]
    round: int


class Tally(NamedTuple):
    name: str
    wins: int
    games: int


def recent(
    engine: Engine, over: bool, limit: int, offset: int = 0, game: str | None = None
) -> list[Listed]:
    """Past games, or games in progress, the latest first."""
    columns = tables.c
    query = select(*columns["id", "game", "over", "updated", "settings", "summary"])
    query = query.where(columns.over == over, *([columns.game == game] if game else []))
    with transaction(engine) as connection:
        rows = connection.execute(
            query.order_by(columns.updated.desc()).limit(limit).offset(offset)
        )
        return [
            Listed(
                row.id, row.game, row.over, row.updated, Settings.read(row.settings), **row.summary
            )
            for row in rows
        ]


def latest(engine: Engine, limit: int) -> list[Listed]:
    """The games last played, finished or not."""
    both = recent(engine, False, limit) + recent(engine, True, limit)
    return sorted(both, key=lambda listed: listed.updated, reverse=True)[:limit]


def wins(engine: Engine, limit: int) -> list[Tally]:
    """Wins for each player, the most first. Letter case does not tell players apart."""
    won = func.sum(results.c.won)
    query = select(func.min(results.c.name), won, func.count()).group_by(results.c.name_key)
    with transaction(engine) as connection:
        rows = connection.execute(query.order_by(won.desc(), results.c.name_key).limit(limit))
        return [Tally(*row) for row in rows]


def best_score(engine: Engine, table: Table) -> int | None:
    """The best score of the other finished one-player games with this table's rules."""
    rules, columns = table.game.rules, tables.c
    first, second = (columns.summary[("scores", seat)].as_integer() for seat in (0, 1))
    query = select(first, columns.options).order_by(first.desc())
    query = query.where(columns.over, columns.game == rules.id, columns.id != table.id)
    options = rules.options.model_dump(mode="json")
    with transaction(engine) as connection:
        alone = connection.execute(query.where(second.is_(None))).all()
    return next((score for score, theirs in alone if theirs == options), None)
