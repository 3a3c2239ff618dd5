"""The players of School Thousand."""

from __future__ import annotations

from random import Random

from kosti.engine.game import Game
from kosti.games._race.bands import band_at
from kosti.games._race.values import DICE
from kosti.solve.bots._coached import best
from kosti.solve.bots._race import bank_at, beginner, standoff

__all__ = ["bank_at", "beginner", "best", "standoff", "steady"]

#: The points worth banking, by the dice left to throw.
_ENOUGH = {1: 10, 2: 15, 3: 30, 4: 70, 5: 150}
#: Two moves in a barrel mostly make this much.
_WITHIN_REACH = 60


def steady(game: Game, rng: Random) -> str:
    """Never step into the deep end of a barrel; from its foot, try to jump well in or over."""
    state, barrels = game.state, game.rules.options.barrels
    score = state.player.score + state.worth
    if barrel := band_at(score, barrels):
        return "bank" if barrel[1] - score <= _WITHIN_REACH else "roll"
    enough = _ENOUGH[DICE - len(state.aside)]
    if any(0 < low - score <= _ENOUGH[3] for low, _ in barrels):
        return "bank"
    return "bank" if state.worth >= enough else "roll"
