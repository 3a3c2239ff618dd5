"""A race in which each player has a pair of sums, and the pairs may overlap."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, reduce
from math import comb

from kosti.odds.counting.runs import Runs, at_most, chance, mix_in, shuffled

Pair = tuple[int, ...]
Sums = tuple[int, ...]


def first_to_goal(ways: Mapping[int, int], pairs: Sequence[Pair], goal: int) -> list[Fraction]:
    """Each pair's chance that no other has `goal` hits before it has.

    Before the last throw that pair has exactly `goal` − 1 hits and every other at most as many.
    Sums are the points of a graph, and pairs its edges. Fixing how often one sum fell caps its
    neighbours and cuts the graph, whose pieces are then counted apart, and remembered.
    """
    most = goal - 1
    linked = {
        total: {other for pair in pairs if total in pair for other in pair} - {total}
        for pair in pairs
        for total in pair
    }

    @cache
    def pieces(sums: Sums) -> list[Sums]:
        if not sums:
            return []
        piece = {sums[0]}
        while more := {other for total in piece for other in linked[total]} & {*sums} - piece:
            piece |= more
        return [tuple(sorted(piece)), *pieces(_without(sums, *piece))]

    @cache
    def cut(piece: Sums) -> int:
        """The sum that leaves the fewest links in any one piece."""

        def tangle(total: int) -> int:
            rest = pieces(_without(piece, total))
            return max(sum(len(linked[other] & {*part}) for other in part) for part in rest)

        return min(piece, key=tangle)

    def rest(caps: Mapping[int, int], fell: Mapping[int, int]) -> Runs:
        """The runs of the other sums, once it is fixed how often some fell."""
        left = {total: cap for total, cap in caps.items() if total not in fell}
        for total, times in fell.items():
            for other in linked[total] & left.keys():
                left[other] = min(left[other], most - times)
        parts = [within(part, tuple([left[total] for total in part])) for part in pieces((*left,))]
        return reduce(shuffled, parts) if parts else [1]

    @cache
    def within(piece: Sums, limits: tuple[int, ...]) -> Runs:
        if len(piece) == 1:
            return at_most(ways[piece[0]], limits[0])
        caps, total = dict(zip(piece, limits, strict=True)), cut(piece)
        runs: list[int] = []
        for times in range(caps[total] + 1):
            mix_in(runs, rest(caps, {total: times}), times, ways[total] ** times)
        return runs

    @cache
    def wins(pair: Pair) -> Fraction:
        first, second = pair
        everything = pieces(tuple(sorted(linked)))
        own = next(dict.fromkeys(piece, most) for piece in everything if first in piece)
        runs: list[int] = []
        for times in range(goal):
            count = comb(most, times) * ways[first] ** times * ways[second] ** (most - times)
            mix_in(runs, rest(own, {first: times, second: most - times}), most, count)
        others = [within(piece, (most,) * len(piece)) for piece in everything if first not in piece]
        every = sum(ways[total] for total in linked)
        return chance(reduce(shuffled, others, runs), ways[first] + ways[second], every)

    return [wins(pair) for pair in pairs]


def _without(sums: Sums, *gone: int) -> Sums:
    return tuple(total for total in sums if total not in gone)
