"""The mathematics of Compare: what is true, and how many true rows some dice allow."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

NUMBERS = range(1, 7)
SIGNS = ("<", ">", "=")

#: What a die shows: a number or a sign.
Face = int | str


class Row(NamedTuple):
    left: int
    sign: str
    right: int

    @property
    def true(self) -> bool:
        left, sign, right = self
        return sign == ("<" if left < right else ">" if left > right else "=")


def without(dice: tuple[Face, ...], row: Row) -> tuple[Face, ...]:
    """The dice that are left once `row` is laid. Raises `ValueError` if they cannot make it."""
    rest = list(dice)
    for face in row:
        rest.remove(face)
    return tuple(rest)


def rows_from(dice: tuple[Face, ...]) -> list[Row]:
    """Every different row that can be laid, true or not."""
    numbers = [number for number in NUMBERS if number in dice]
    return [
        Row(left, sign, right)
        for left in numbers
        for sign in SIGNS
        if sign in dice
        for right in numbers
        if left != right or dice.count(left) > 1
    ]


def most_true(dice: tuple[Face, ...]) -> int:
    """The most true rows that can be laid at once."""
    heaps = tuple(sorted(map(dice.count, NUMBERS)))
    return _most(heaps, dice.count("="), dice.count("<") + dice.count(">"))


@lru_cache(maxsize=16_384)
def _most(heaps: tuple[int, ...], equal: int, unequal: int) -> int:
    """`heaps` counts the dice of each number, in rising order.

    Two different numbers suit either `<` or `>`, and each such pair needs a die from outside the
    largest heap. So an equal pair, if one is laid, is best taken from that heap.
    """
    *others, largest = heaps
    most = min(unequal, sum(heaps) // 2, sum(others))
    if equal and largest > 1:
        return max(most, 1 + _most(tuple(sorted((*others, largest - 2))), equal - 1, unequal))
    return most


def good_row(dice: tuple[Face, ...]) -> Row | None:
    """A true row that leads on to the most. Equal pairs come first, as they are the scarcest."""
    rest = most_true(dice) - 1
    rows = sorted(rows_from(dice), key=lambda row: row.sign != "=")
    return next((row for row in rows if row.true and most_true(without(dice, row)) == rest), None)


def row_in_the_way(dice: tuple[Face, ...], rows: tuple[Row, ...]) -> int:
    """The index of the laid row whose dice help most when put back; the latest of equals."""
    return max(range(len(rows)), key=lambda index: (most_true((*dice, *rows[index])), index))
