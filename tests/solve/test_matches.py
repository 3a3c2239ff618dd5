"""Matches, and through them the solutions: each is played out by the real engine."""

import sys
from math import sqrt
from random import Random

import pytest
from scipy.stats import binomtest

import kosti
from kosti import solve
from kosti.solve import bots, matches
from kosti.solve.intervals import Sample
from tests.playing import at, random_move

SMALL = {"target": 300, "barrel_at": 200, "pits": [[100, 150]], "truck": 155, "falls": 0}
SCHOOL = {"target": 200, "barrels": [[100, 150]], "barrel_reset": 20}
#: Whoever climbs the barrel is all but sure to be sent back before they can win.
STANDOFF = {"target": 900, "barrel_at": 150, "opening": 20}


def first_choice(game):
    return game.moves[0]


@pytest.mark.parametrize(
    ("start", "count"),
    [
        (kosti.new("roll-to-25"), 600),
        (kosti.new("pirate", 1), 50),
        (kosti.new("thousand", 1, options=SMALL), 200),
        (kosti.new("school-thousand", 1, options=SCHOOL), 200),
        (at(200, 20, **SMALL), 250),
        (at(160, 0, game="school-thousand", **SCHOOL), 250),
    ],
    ids=repr,
)
def test_best_play_does_as_well_as_its_value_says(start, count):
    solution = solve.solve(start)
    played = solve.match(start, ["best"] * len(start.players), count, rotate=False)
    first = played.records[0]
    seen = {"win": first.wins, "points": first.score, "turns": played.rounds}[solution.measure]
    assert (played.estimated, played.endless) == (0, 0)
    # Twice the interval is about four standard errors.
    assert solution.value == pytest.approx(seen.value, abs=seen.high - seen.low)
    assert solution.measure != "win" or seen.low > 0.5


@pytest.mark.parametrize("start", [at(0, 0, **SMALL), kosti.new("school-thousand", options=SCHOOL)])
def test_every_fixed_rule_of_banking_gives_chances_away_to_the_best_player(start):
    def given_away(rival):
        ends = [solve.play_out(start, ["best", rival], seed) for seed in range(4)]
        accounts = [solve.review(end).accounts for end in ends]
        assert [own.errors for own, _ in accounts] == pytest.approx([0] * len(ends), abs=1e-5)
        return -sum(other.errors for _, other in accounts) / len(ends)

    assert min(given_away(f"bank-at-{points}") for points in (5, 20, 30, 40, 60, 100, 300)) > 0.001


def test_a_seed_repeats_a_match_and_its_first_game():
    start, players = kosti.new("pirate"), ["beginner", first_choice]
    once = solve.match(start, players, 1, seed=7)
    assert once == solve.match(start, players, 1, seed=7) != solve.match(start, players, 1, seed=8)
    assert [record.name for record in once.records] == ["beginner", "first_choice"]
    scores = solve.play_out(start, players, seed=7).scores
    assert tuple(record.score.value for record in once.records) == scores


def test_everybody_takes_every_seat_in_turn_and_keeps_their_own_wins():
    def picks(lane):
        return lambda game: f"pick {lane}"

    start = kosti.new("sum-race", 3, options={"lanes": [1, 3], "length": 30})
    *others, third = solve.match(start, [picks(1), picks(2), picks(3)], 3).records
    assert [one.value for one in third.by_seat] == [1, 1, 1]
    assert [record.wins.value for record in others] == [0, 0]


def test_a_shared_win_counts_as_its_part():
    played = solve.match(kosti.new("closest", 3), [first_choice] * 3, 2)
    assert [record.wins.value for record in played.records] == pytest.approx([1 / 3] * 3)


def test_a_standoff_is_endless_in_a_match_but_not_at_a_table(monkeypatch):
    monkeypatch.setattr(matches, "ENDLESS_ROUNDS", 20)
    game = at(100, 100, preset="permit", **STANDOFF)
    played = solve.match(game, ["best", "best"], 2)
    assert (played.endless, played.rounds, played.records[0].wins.value) == (2, None, 0.5)
    rng = Random(0)
    while 150 not in game.scores:
        assert game.round < 40
        game = game.play(random_move(game, rng) if game.dice else bots.choose(game, "best", rng))


def test_a_player_that_never_gets_anywhere_is_cut_off():
    played = solve.match(kosti.new("lucky", 1), [lambda game: "hint"], 1)
    assert (played.endless, played.records[0].score) == (1, None)


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda game: 1 / 0, r"it raised ZeroDivisionError: division by zero \(test_matches.py"),
        (lambda game: sys.exit(3), "it raised SystemExit"),
        (lambda game: None, 'a move is text, not "None"'),
        (lambda game: "total 500", 'it gave "total 500", but this turn has begun'),
        (lambda game: "leave 1", "that changes the table"),
    ],
)
def test_a_failing_player_is_reported_with_its_position(player, cause):
    with pytest.raises(solve.BadPlayer, match=cause) as caught:
        solve.match(kosti.new("thousand"), [player, "steady"])
    assert "bank" in caught.value.game.moves


@pytest.mark.parametrize(
    ("players", "count", "cause"),
    [(["best"], 1, "for each seat"), ("be", 1, "for each seat"), (["best"] * 2, 0, "at least one")],
)
def test_a_match_that_cannot_be_played_is_refused(players, count, cause):
    with pytest.raises(kosti.BadSetup, match=cause):
        solve.match(kosti.new("pirate"), players, count)


def test_a_bot_is_a_function_of_a_position_with_a_choice():
    game = at(100, 100).play("dice 1 1 5 3 2")
    assert [solve.bot(name)(game) for name in ("bank-at-25", "Bank at 30")] == ["bank", "roll"]
    assert solve.bot("bank-at-500")(at(990, 0, preset="no-barrel").play(game.move)) == "bank"
    with pytest.raises(kosti.IllegalMove, match="a throw is due"):
        solve.bot("steady")(kosti.new("thousand"))


@pytest.mark.parametrize(("wins", "count"), [(0, 10), (7, 20), (999, 1_000)])
def test_the_intervals_are_the_textbook_ones(wins, count):
    sample = Sample()
    for number in range(count):
        sample.add(number < wins)
    wilson, share, mean = (
        binomtest(wins, count).proportion_ci(method="wilson"),
        sample.share(),
        sample.mean(),
    )
    assert (share.low, share.high) == pytest.approx(wilson)
    spread = sqrt(share.value * (1 - share.value) / (count - 1))
    assert mean.high - mean.value == pytest.approx(1.96 * spread, rel=1e-4)
