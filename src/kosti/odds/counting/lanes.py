"""A race in which each throw moves at most one runner."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from kosti.odds.counting.runs import Runs, at_most, chance, mix_in, shuffled


def first_home(ways: Mapping[int, int], length: int) -> dict[int, Fraction]:
    """Each lane's chance to be the first to move `length` cells, given the ways that move it.

    Before the last throw the winner has moved exactly `length` − 1 cells, and each other lane at
    most as many.
    """

    @cache
    def short_of_home(lanes: tuple[int, ...]) -> Runs:
        if not lanes:
            return [1]
        return shuffled(short_of_home(lanes[:-1]), at_most(lanes[-1], length - 1))

    moving = sorted(filter(None, ways.values()))
    chances = {0: Fraction(0)}
    for own in set(moving):
        others = moving.copy()
        others.remove(own)
        runs: list[int] = []
        mix_in(runs, short_of_home(tuple(others)), length - 1, own ** (length - 1))
        chances[own] = chance(runs, own, sum(moving))
    return {lane: chances[own] for lane, own in ways.items()}
