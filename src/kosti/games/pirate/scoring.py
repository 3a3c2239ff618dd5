"""What five dice are worth in each row. Nothing here knows of turns or players."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from kosti.games.pirate.options import PirateOptions

DICE = 5
THROWS = 3

PARTS = (
    ("ones", "twos", "threes", "fours", "fives", "sixes"),
    ("pair", "three", "four", "two-pairs", "poker"),
    ("small-straight", "big-straight", "full", "sum"),
)
ROWS = tuple(row for part in PARTS for row in part)
#: The face that each row of part 1 collects.
FACES = {row: face for face, row in enumerate(PARTS[0], 1)}

#: Part 1 asks for this many dice of a face, and each one missing costs `PENALTY`.
PAR = 3
PENALTY = 10
POKER_BONUS = 50

_ALIKE = {"pair": 2, "three": 3, "four": 4, "poker": 5}
_STRAIGHTS = {"small-straight": (1, 2, 3, 4, 5), "big-straight": (2, 3, 4, 5, 6)}


class Worth(NamedTuple):
    """What is written in a row. No points is a cross."""

    points: int
    doubled: bool = False


def worth(row: str, dice: tuple[int, ...], first_throw: bool, options: PirateOptions) -> Worth:
    """What five dice, in rising order, write in one of `ROWS`."""
    if face := FACES.get(row):
        count = dice.count(face)
        if count <= PAR:
            return Worth((count - PAR) * PENALTY)
        return Worth(sum(dice) if options.upper_sum == "all" else count * face)
    points = _fitting_sum(row, dice)
    if not points:
        return Worth(0)
    doubled = first_throw and row != "sum"
    bonus = POKER_BONUS if row == "poker" else 0
    return Worth((2 * points if doubled else points) + bonus, doubled)


@cache
def _fitting_sum(row: str, dice: tuple[int, ...]) -> int:
    """The sum of the dice that make a row of part 2 or 3, or 0 if they do not fit it."""
    if count := _ALIKE.get(row):
        return count * max((face for face in dice if dice.count(face) >= count), default=0)
    if row == "two-pairs":
        paired = {face for face in dice if dice.count(face) >= 2}
        return 2 * sum(paired) if len(paired) == 2 else 0
    if row == "full":
        return sum(dice) if {dice.count(face) for face in dice} == {2, 3} else 0
    return sum(dice) if row == "sum" or dice == _STRAIGHTS[row] else 0
