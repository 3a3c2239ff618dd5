"""Sums of independent numbers. `Ways` gives how many equally likely ways lead to each number."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import mul, sub

Ways = Mapping[int, int]


def with_die(ways: Sequence[int], sides: int) -> list[int]:
    """The ways to each total, from the lowest, once one more die is added."""
    padding = [0] * sides
    running = list(accumulate([*padding, *ways, *padding[1:]]))
    return list(map(sub, running[sides:], running))


def together(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """The ways to each sum of two numbers, from the lowest."""
    if len(first) > len(second):
        first, second = second, first
    ways = [0] * (len(first) + len(second) - 1)
    for low, times in enumerate(first):
        high = low + len(second)
        ways[low:high] = [
            had + times * count for had, count in zip(ways[low:high], second, strict=True)
        ]
    return ways


def keeping_highest(dice: int, sides: int, kept: int) -> list[int]:
    """The ways to each sum of the highest `kept` dice, from the lowest.

    Throws are sorted by the lowest face that is kept, and by how many dice lie above it. Those
    are plain dice with fewer sides. Of the others, enough show that face and the rest show less.
    """
    ways = [0] * (kept * (sides - 1) + 1)
    for face in range(1, sides + 1):
        excess = [1]
        for above in range(kept if face < sides else 1):
            rest = dice - above
            times = comb(dice, above) * sum(
                [comb(rest, below) * (face - 1) ** below for below in range(dice - kept + 1)]
            )
            for place, count in enumerate(excess, kept * (face - 1) + above):
                ways[place] += times * count
            if face < sides and above + 1 < kept:
                excess = with_die(excess, sides - face)
    return ways


def repeated(ways: Ways, times: int) -> dict[int, int]:
    """The ways to each total of so many like numbers, in rising order.

    With p the polynomial of one number and q its n-th power, p·q' = n·p'·q. So each coefficient
    follows from the few before it: k·p[0]·q[k] = Σ ((n + 1)·i − k)·p[i]·q[k − i].
    """
    possible = [number for number, count in ways.items() if count]
    low, high = min(possible), max(possible)
    first, *rest = [ways.get(number, 0) for number in range(low, high + 1)]
    rising = [(times + 1) * step * count for step, count in enumerate(rest, 1)]
    power = [first**times]
    for place in range(1, times * (high - low) + 1):
        rising = list(map(sub, rising, rest))
        power.append(sum(map(mul, rising, reversed(power))) // (place * first))
    return dict(enumerate(power, times * low))


def tails(ways: Ways, number: int) -> tuple[Fraction, Fraction]:
    """The chances of this number or more, and of this number or less."""
    every = sum(ways.values())
    above = sum(count for other, count in ways.items() if other >= number)
    return Fraction(above, every), Fraction(every - above + ways.get(number, 0), every)


def highest(ways: Ways, players: int) -> tuple[Fraction, Fraction]:
    """The chances that one player's number is above all the others', and that none is above it.

    `ways` is in rising order.
    """
    counts = list(ways.values())
    alone = at_least = 0
    for up_to, count, after in zip(accumulate(counts), counts, [*counts[1:], 0], strict=True):
        others = up_to ** (players - 1)
        at_least += count * others
        alone += after * others
    every = sum(counts) ** players
    return Fraction(alone, every), Fraction(at_least, every)
