"""The best player of a game that has a coach."""

from __future__ import annotations

from random import Random

from kosti.engine.game import Game
from kosti.solve.games import coach_for


def best(game: Game, rng: Random) -> str:
    """Exact from a solved table, and by the coach's estimate until there is one."""
    coach = coach_for(game.rules)
    return coach.best(game, coach.weigh(game))
