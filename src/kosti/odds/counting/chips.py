"""Who has the most chips, when players stand in a line and only neighbours gain from one throw."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from operator import add, mul

from kosti.odds.counting.runs import Runs, places
from kosti.odds.counting.sums import repeated, tails


def most_chips(alone: Sequence[int], shared: Sequence[int], rounds: int) -> list[Fraction]:
    """Each player's chance that nobody has more chips after so many throws.

    `alone` is the ways that give a chip to each player only, and `shared` those that give one to
    each player and the next. For each count of chips that a winner may have, the throws that miss
    the winner are split between the players to the left and those to the right, of whom none may
    pass that count. Each side is counted from its far end, and serves every winner.
    """
    if len(alone) == 1:
        return [Fraction(1)]
    if len(alone) == 2:
        return list(tails(repeated({1: alone[0], 0: shared[0], -1: alone[1]}, rounds), 0))
    links = [0, *shared, 0]
    wins = [0] * len(alone)
    for chips in range(-(-rounds // len(alone)), rounds + 1):
        missed = rounds - chips
        lefts = _sides(alone, links, chips, missed)
        rights = _sides(alone[::-1], links[::-1], chips, missed)[::-1]
        splits = [comb(missed, count) for count in range(missed + 1)]
        for place, own in enumerate(alone):
            ways = 0
            for first, first_ways in enumerate(_link(links[place], chips)):
                left = list(map(mul, splits, lefts[place][first]))[::-1]
                ways += first_ways * sum(
                    second_ways
                    * own ** (chips - first - second)
                    * sum(map(mul, left, rights[place][second]))
                    for second, second_ways in enumerate(_link(links[place + 1], chips - first))
                )
            wins[place] += comb(rounds, chips) * ways
    every = (sum(alone) + sum(shared)) ** rounds
    return [Fraction(ways, every) for ways in wins]


def _link(ways: int, chips: int) -> list[int]:
    """For each count: the ways that so many of a player's chips are shared with one neighbour."""
    return [comb(chips, count) * ways**count for count in range(chips + 1)] if ways else [1]


def _sides(alone: Sequence[int], links: Sequence[int], chips: int, missed: int) -> list[list[Runs]]:
    """By player, and by the chips shared with the one before: the runs for all those before.

    Those runs leave the shared throws out, and give nobody more than `chips`.
    """
    sides: list[list[Runs]] = [[[1] + [0] * missed]]
    for own, link in zip(alone[:-1], links, strict=False):
        by_length = list(zip(*sides[-1], strict=True))
        runs = [0] * (missed + 1)
        up_to: list[Runs] = []
        for had in range(chips + 1):
            if had <= missed:
                ways = [count * own ** (had - some) for some, count in enumerate(_link(link, had))]
                before = [sum(map(mul, ways, row)) for row in by_length[: missed + 1 - had]]
                mixed = map(mul, places(had, len(before)), before)
                runs = [*runs[:had], *map(add, runs[had:], mixed)]
            up_to.append(runs)
        sides.append(up_to[::-1] if links[len(sides)] else up_to[-1:])
    return sides
