"""The test of fairness: its p-values, its false alarms and its power."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from kosti.odds import fairness
from kosti.odds.fairness import Verdict, judge


def chances(count, sides):
    ways = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    return {total: Fraction(number, sides**count) for total, number in ways.items()}


D6, TWO, THREE = chances(1, 6), chances(2, 6), chances(3, 6)
COIN, D20 = chances(1, 2), chances(1, 20)
CLASSES = 1000


def faces(*counts):
    return dict(enumerate(counts, 1))


@pytest.fixture
def quick(monkeypatch):
    """Fewer simulations leave the test's size as it is, and cost it very little power."""
    monkeypatch.setattr(fairness, "SIMULATIONS", 199)


def verdicts(exact, true, throws):
    """The share of each verdict, among many classes that throw dice with the `true` chances."""
    samples = np.random.default_rng(7).multinomial(throws, [*map(float, true.values())], CLASSES)
    found = Counter(
        judge(dict(zip(true, row.tolist(), strict=True)), exact).verdict for row in samples
    )
    return {verdict: found[verdict] / CLASSES for verdict in Verdict}


def loaded(exact, outcome, chance):
    rest = (1 - chance) / (1 - exact[outcome])
    return {one: chance if one == outcome else own * rest for one, own in exact.items()}


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        (faces(), Verdict.TOO_FEW),
        (faces(0, 0, 0, 0, 0, 3), Verdict.TOO_FEW),
        (faces(3, 4, 2, 5, 3, 3), Verdict.TOO_FEW),
        (faces(0, 0, 0, 0, 0, 10), Verdict.UNFAIR),
        (faces(18, 23, 16, 21, 18, 24), Verdict.FAIR),
        (faces(15, 17, 16, 20, 18, 34), Verdict.DOUBTFUL),
        (faces(15, 16, 14, 17, 16, 42), Verdict.UNFAIR),
        (faces(*[10**8] * 5, 10**8 + 10**5), Verdict.UNFAIR),
    ],
)
def test_the_verdict_on_one_die(counts, verdict):
    assert judge(counts, D6).verdict is verdict


def test_the_oddest_outcome_is_weighed_by_its_chance():
    counts = {total: int(chance * 360) for total, chance in TWO.items()} | {7: 75, 12: 22}
    assert judge(counts, TWO).oddest == 12


def test_with_few_throws_the_p_value_is_that_of_counting_every_case():
    def strays(throws):
        return sum(count**2 for count in Counter(throws).values())

    seen = (1, 1, 1, 1, 1, 2, 3)
    cases = [strays(throws) >= strays(seen) for throws in product(range(4), repeat=len(seen))]
    assert judge(Counter(seen), chances(1, 4)).p == pytest.approx(np.mean(cases), abs=0.012)


def test_with_many_throws_the_p_value_is_that_of_the_printed_tables():
    # Chi-square is 11.07, the 5% point for five degrees of freedom.
    counts = faces(10_235, 9_765, 10_011, 9_989, 10_000, 10_000)
    assert judge(counts, D6).p == pytest.approx(0.05, abs=0.007)


def test_the_same_counts_get_the_same_answer():
    assert judge(faces(9, 14, 7, 12, 8, 16), D6) == judge(faces(9, 14, 7, 12, 8, 16), D6)


@pytest.mark.parametrize(
    ("exact", "throws"), [(D6, 12), (D6, 600), (TWO, 20), (TWO, 200), (THREE, 30), (D20, 25)]
)
def test_fair_dice_are_seldom_accused_however_few_the_throws(quick, exact, throws):
    shares = verdicts(exact, exact, throws)
    # 1% and 5%, with room for three standard errors.
    assert shares[Verdict.UNFAIR] <= 0.02
    assert 0.015 <= shares[Verdict.UNFAIR] + shares[Verdict.DOUBTFUL] <= 0.071


@pytest.mark.parametrize("exact", [COIN, D6, TWO, D20])
@pytest.mark.parametrize("times", [1, 10])
def test_the_crooked_dice_that_a_pass_rules_out_are_caught_four_times_in_five(quick, exact, times):
    throws = judge({}, exact).enough * times
    promise = judge({min(exact): throws}, exact)
    shares = verdicts(exact, loaded(exact, promise.yardstick, promise.caught), throws)
    assert shares[Verdict.TOO_FEW] == 0
    assert 0.78 <= shares[Verdict.UNFAIR] + shares[Verdict.DOUBTFUL] <= 0.95


def test_dice_are_not_called_fair_until_a_doubled_face_would_show(quick):
    enough = judge({}, D6).enough
    crooked = loaded(D6, 6, Fraction(1, 3))
    assert verdicts(D6, crooked, enough - 1)[Verdict.FAIR] == 0
    assert verdicts(D6, crooked, enough)[Verdict.FAIR] < 0.2
