"""Counting runs of throws.

`Runs[n]` is how many runs of n throws meet some condition, where only throws of certain sums are
counted and each sum falls in so many ways. Conditions on different sums are independent, so their
runs combine by `shuffled`. That replaces a search of positions by a product of short lists.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from operator import add, mul

Runs = Sequence[int]


def at_most(ways: int, count: int) -> list[int]:
    """The runs in which one sum falls no more than `count` times."""
    return [ways**times for times in range(count + 1)]


def places(throws: int, length: int) -> Sequence[int]:
    """For each n, at least up to `length`: the ways to place so many throws among n others."""
    return _places(throws, 1 << length.bit_length())


@lru_cache(maxsize=1_024)
def _places(throws: int, length: int) -> Sequence[int]:
    return [comb(throws + others, throws) for others in range(length)]


def mix_in(total: list[int], runs: Runs, throws: int, ways: int) -> None:
    """Add to `total` the `runs` with so many more throws among them, which fall in `ways` ways."""
    end = throws + len(runs)
    total += [0] * (end - len(total))
    mixed = map(mul, map(ways.__mul__, places(throws, len(runs))), runs)
    total[throws:end] = map(add, total[throws:end], mixed)


def shuffled(first: Runs, second: Runs) -> list[int]:
    """The runs that meet both conditions."""
    if len(first) > len(second):
        first, second = second, first
    total: list[int] = []
    for throws, ways in enumerate(first):
        if ways:
            mix_in(total, second, throws, ways)
    return total


def chance(runs: Runs, last: int, every: int) -> Fraction:
    """The chance that play starts with one of the runs and then one of `last` ways.

    `every` is the ways of all the sums that are counted. Other throws change nothing.
    """
    ways = 0
    for count in runs:
        ways = ways * every + count
    return Fraction(ways * last, every ** len(runs))
