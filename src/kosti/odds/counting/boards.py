"""A race in which each player needs some sums to fall, each so many times.

Let throws come at random moments, so that a sum with w ways falls at the rate w. That changes no
winner, and makes the sums independent: by the time t, one has fallen k times with the chance
e^(−wt)·(wt)^k/k!. A condition on all the counts then has the chance e^(−Wt)·Σ c·t^k·e^(at), where
W is the ways of all the sums, and each term integrates to c·k!/(W − a)^(k+1).
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import factorial, prod
from operator import le

#: How many times each sum must fall.
Needs = tuple[int, ...]


def first_out(ways: Sequence[int], players: Sequence[Needs]) -> list[Fraction]:
    """Each player's chance that nobody has all they need sooner.

    Just before the last throw the winner lacks one fall of one sum, and no rival is out. The sums
    are taken one by one, keeping the rivals who could still be out.
    """
    caps = [max(column) for column in zip(*players, strict=True)]
    terms = _Terms(ways, caps)

    @cache
    def count(own: Needs, last: int, rivals: frozenset[Needs]) -> int:
        """Over the sums that are left, of which the one at `last` ends the game; -1 if none."""
        if not all(map(any, rivals)):
            return 0
        if not own:
            return 1
        place, need = len(ways) - len(own), own[0]

        def after(fell: int) -> int:
            still = _nearest({rival[1:] for rival in rivals if rival[0] <= fell})
            return count(own[1:], max(last - 1, -1), still)

        if last == 0:
            return ways[place] * terms.exactly(place, need - 1, after(need - 1))
        plenty = max([need, *[rival[0] for rival in rivals]])
        top = after(plenty)
        # Every count is first taken as plenty; then the few smaller ones are put right.
        return terms.any_count(place, top) + sum(
            terms.exactly(place, fell, (after(fell) if fell >= need else 0) - top)
            for fell in range(plenty)
        )

    @cache
    def wins(own: Needs) -> Fraction:
        def rivals(last: int) -> frozenset[Needs]:
            return _nearest(
                tuple([need if need > had else 0 for need, had in zip(rival, own, strict=True)])
                for rival in players
                if rival[last] < own[last]
            )

        lasts = [last for last, need in enumerate(own) if need]
        chance = terms.integral(sum(count(own, last, rivals(last)) for last in lasts))
        count.cache_clear()
        return chance

    return [wins(own) for own in players]


def _nearest(rivals: Iterable[Needs]) -> frozenset[Needs]:
    """A rival who needs all that another does, and more, cannot be the only one out."""
    kept: list[Needs] = []
    for rival in sorted(rivals):
        if not any(all(map(le, other, rival)) for other in kept):
            kept.append(rival)
    return frozenset(kept)


class _Terms:
    """A sum of terms c·t^k·e^(at), kept as one integer with c as its digit at the place (a, k).

    Adding two sums, or multiplying by a term, is then one operation on integers. Each sum's factor
    is scaled by the factorial of its cap, to keep c whole.
    """

    def __init__(self, ways: Sequence[int], caps: Sequence[int]) -> None:
        self.ways = ways
        self.scales = [factorial(cap) for cap in caps]
        self.factors: list[list[int]] = [
            [rate**fell * factorial(cap) // factorial(fell) for fell in range(cap)]
            for rate, cap in zip(ways, caps, strict=True)
        ]
        bound = sum(ways) * prod(
            scale + 2 * sum(row) for scale, row in zip(self.scales, self.factors, strict=True)
        )
        self.digit_bytes = bound.bit_length() // 8 + 1
        self.powers = sum(caps) - len(caps) + 1

    def exactly(self, place: int, fell: int, terms: int) -> int:
        return terms * self.factors[place][fell] << 8 * self.digit_bytes * fell

    def any_count(self, place: int, terms: int) -> int:
        return terms * self.scales[place] << 8 * self.digit_bytes * self.powers * self.ways[place]

    def integral(self, terms: int) -> Fraction:
        size, every = self.digit_bytes, sum(self.ways)
        # Half a digit is added at each place, so that the negative ones borrow from no other.
        half = 1 << 8 * size - 1
        halves = half.to_bytes(size, "little") * (every * self.powers)
        data = (terms + int.from_bytes(halves, "little")).to_bytes(len(halves), "little")
        digits = (
            int.from_bytes(data[start : start + size], "little") - half
            for start in range(0, len(data), size)
        )
        total = Fraction(0)
        for rate in range(every, 0, -1):
            top = 0
            for power in range(self.powers):
                top = top * rate + next(digits) * factorial(power)
            if top:
                total += Fraction(top, rate**self.powers)
        return total / prod(self.scales)
