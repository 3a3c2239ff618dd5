import tracemalloc
from fractions import Fraction
from math import sqrt

import pytest

import kosti
from kosti import odds
from tests.odds.agreement import strays

TWELVE_HANDS = [[2 + (seat * 3 + board * board) % 11 for board in range(8)] for seat in range(12)]
STUDIES = [
    *(odds.study(game) for game in odds.games()),
    odds.study("craps", players=4, options={"rounds": 5}),
    odds.study("two-sums", ["7 13", "10 11", "7 10", "9 12", "10 11"], options={"goal": 6}),
    odds.study("five-boards", ["5 6 7 7 8", "7 7 7 7 7", "5 6 7 8 9"]),
    odds.study("five-boards", TWELVE_HANDS, options={"boards": 8}),
    odds.study("closest", [2, 4, 6, 8, 9, 9, 11], options={"rounds": 30}),
    odds.study("sum-race", [6, 3], options={"lanes": (1, 6), "length": 3}),
    *map(odds.study, ["d6", "d20+d30", "4d6kh3", "7-5d8kl2+2d1000", "6d6kh3-2d4kl1"]),
]
QUESTIONS = [
    pytest.param(study, question, id=f"{study.subject}-{question.id}")
    for study in STUDIES
    for question in study.questions
]


@pytest.mark.parametrize(("study", "question"), QUESTIONS)
def test_a_simulation_agrees_with_the_exact_chances(study, question):
    trials = min(200_000, 3_000_000 // question.dice)
    tally, exact = study.simulate(trials, 1, question.id), study.exact(question.id)
    assert list(tally.counts) == list(exact.chances) == list(study.labels(question.id))
    assert strays(tally.counts, trials, exact.chances) == {}
    assert question.dice / 3 < tally.dice / trials < question.dice * 3
    if question.exclusive:
        assert sum(exact.chances.values()) == 1
        assert sum(tally.counts.values()) == trials
    if question.numeric:
        squares = [p * (int(key) - exact.mean) ** 2 for key, p in numbers(exact.chances)]
        assert abs(tally.mean - exact.mean) < 5 * sqrt(sum(squares) / trials)
    else:
        assert tally.mean is exact.mean is None


def numbers(chances):
    return [(key, chance) for key, chance in chances.items() if key[-1].isdigit()]


@pytest.mark.parametrize(("game", "question"), [("craps", "length"), ("thousand", "burn")])
def test_a_longer_run_with_the_same_seed_begins_with_the_shorter_one(game, question):
    study, stops = odds.study(game), [1, 10, 1_024, 1_025, 5_000]
    long = study.simulate(5_000, 7, question, checkpoints=[*stops, 0, 5_001])
    assert long.checkpoints == {stop: study.simulate(stop, 7, question).counts for stop in stops}
    assert long.counts != study.simulate(5_000, 8, question).counts


@pytest.mark.parametrize("subject", ["white-black", "lucky", "compare", "thousand", "9-4d6kl2+d8"])
def test_the_last_trial_has_the_outcome_that_the_rules_give_its_dice(subject):
    study = odds.study(subject)
    for trials in (1, 2, 1_500):
        tally = study.simulate(trials, trials, study.one_throw.id)
        assert len(tally.faces) == len(study.one_throw.throw)
        assert tally.last == (study.worth(tally.faces),)


def test_a_simulated_throw_of_white_and_black_scores_as_in_the_game():
    tally = odds.study("white-black").simulate(5, 1)
    game = kosti.new("white-black").play("dice {} {}".format(*tally.faces))
    assert tally.last == (str(game.scores[0]),) != ("0",)


def test_the_mean_length_of_craps_counts_long_rounds_in_full():
    tally = odds.study("craps").simulate(5_000, 1, "length")
    assert tally.counts["15+"]
    assert tally.mean == Fraction(tally.dice, 2 * 5_000)


def test_progress_is_told_up_to_the_last_trial():
    told = []
    odds.study("d6").simulate(100_000, 1, progress=told.append)
    assert told == sorted(set(told))
    assert (len(told) > 3, told[-1]) == (True, 100_000)


def test_a_longer_run_takes_no_more_memory():
    def peak(trials):
        tracemalloc.start()
        try:
            odds.study("craps").simulate(trials, 1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(2_000_000) < 1.2 * peak(200_000)


@pytest.mark.parametrize(("trials", "seed"), [(0, 1), (10**13, 1), (1.5, 1), (1, -1), (1, "1")])
def test_a_bad_count_or_seed_is_refused(trials, seed):
    with pytest.raises(kosti.BadSetup, match="must be a whole number from"):
        odds.study("d6").simulate(trials, seed)
