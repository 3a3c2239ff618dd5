"""Small cases against a search of every position, played through the engine."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import icepool
import pytest

import kosti
from kosti import odds
from kosti.games.compare.search import most_true


@cache
def throws_by_sum(dice):
    """One throw for each sum, with the sum's chance."""
    every = list(product(range(1, 7), repeat=dice))
    ways, example = Counter(map(sum, every)), {sum(faces): faces for faces in every}
    return [
        ("dice " + " ".join(map(str, example[total])), Fraction(count, len(every)))
        for total, count in ways.items()
    ]


def searched(start, position, outcomes):
    """The chances of each outcome. A throw that leaves the position as it was is thrown again."""
    known = {}

    def chances(game):
        if game.turn is None:
            return dict.fromkeys(map(str, outcomes(game)), 1)
        here = position(game)
        if here not in known:
            found, moving = Counter(), 0
            for move, chance in throws_by_sum(len(game.dice)):
                after = game.play(move)
                if position(after) != here:
                    moving += chance
                    for key, later in chances(after).items():
                        found[key] += chance * later
            known[here] = {key: chance / moving for key, chance in found.items()}
        return known[here]

    return chances(start)


def possible(exact):
    return {key: chance for key, chance in exact.chances.items() if chance}


def agree(game_id, picks, position, **options):
    game = kosti.new(game_id, len(picks), options=options)
    game = game.replay(" ".join(map(str, pick)) for pick in picks)
    exact = odds.study(game_id, picks, options=options).exact("win")
    assert possible(exact) == searched(game, position, lambda game: game.winners)


@pytest.mark.parametrize("seed", range(12))
def test_two_sums_with_picks_that_overlap(seed):
    rng = random.Random(seed)
    pairs = list(combinations(rng.sample(range(3, 19), rng.randint(3, 6)), 2))
    picks = rng.choices(pairs, k=rng.randint(1, 6))
    agree("two-sums", picks, lambda game: game.scores, goal=rng.randint(1, 3))


def test_two_sums_with_picks_in_a_ring_and_one_apart():
    picks = [(8, 9), (9, 10), (10, 11), (8, 11), (3, 12)]
    agree("two-sums", picks, lambda game: game.scores, goal=4)


@pytest.mark.parametrize("seed", range(12))
def test_five_boards(seed):
    rng = random.Random(seed)
    numbers, boards = rng.sample(range(2, 13), rng.randint(2, 6)), rng.randint(1, 5)
    picks = [rng.choices(numbers, k=boards) for _ in range(rng.randint(1, 6))]
    agree("five-boards", picks, lambda game: game.state.hands, boards=boards)


@pytest.mark.parametrize(
    ("picks", "rounds"),
    [
        ([7], 3),
        ([7, 7], 2),
        ([6, 8], 6),
        ([5, 8, 5], 5),
        ([6, 7, 9], 7),
        ([9, 5, 7, 7], 6),
        ([2, 4, 6, 8, 10, 12], 3),
        ([3, 6, 8, 10, 11], 4),
        (range(2, 13), 1),
    ],
)
def test_closest(picks, rounds):
    picks = [(pick,) for pick in picks]
    agree("closest", picks, lambda game: (game.scores, game.round), rounds=rounds)


@pytest.mark.parametrize(
    ("lanes", "length"), [((1, 14), 1), ((1, 8), 2), ((5, 8), 4), ((12, 14), 9)]
)
def test_the_sum_race(lanes, length):
    options = {"lanes": lanes, "length": length}
    game = kosti.new("sum-race", 1, options=options).play(f"pick {lanes[1]}")
    found = searched(game, lambda game: game.state.cells, lambda game: [game.state.finished])
    assert possible(odds.study("sum-race", options=options).exact()) == found


def result(game):
    return ["loss" if 0 not in game.winners else "win" if len(game.winners) == 1 else "tie"]


def test_a_whole_game_of_craps():
    game = kosti.new("craps", 3, options={"rounds": 2})
    study = odds.study("craps", players=3, options={"rounds": 2})
    assert study.exact("game").chances == searched(game, lambda game: game.state, result)
    totals = searched(game, lambda game: game.state, lambda game: game.scores[:1])
    assert study.exact("total").chances == totals


WHITE_BLACK = icepool.d6 - icepool.d6
ROUNDS = {
    "white-black": WHITE_BLACK,
    "four-dice": icepool.Die([2 @ icepool.d6, WHITE_BLACK, -(2 @ icepool.d6)], times=[1, 4, 1]),
    "drop-highest": icepool.d6.lowest(3, 2),
    "lucky": (icepool.d6 > icepool.d6).if_else(1, 0),
}


def as_exact(die):
    chances = {str(outcome): die.probability(outcome) for outcome in die.outcomes()}
    return odds.Exact(chances, die.mean())


@pytest.mark.parametrize("game", ROUNDS)
def test_the_round_games_agree_with_icepool(game):
    study, total = odds.study(game, players=4, options={"rounds": 7}), 7 @ ROUNDS[game]
    assert study.exact("round") == as_exact(ROUNDS[game])
    assert study.exact("total") == as_exact(total)
    rival = total.highest(3)
    assert study.exact("game").chances == {
        "win": (total > rival).probability(True),
        "tie": (total == rival).probability(True),
        "loss": (total < rival).probability(True),
    }


@pytest.mark.parametrize(
    ("dice", "die"),
    [
        ("3d6", 3 @ icepool.d6),
        ("d20+d30", icepool.d20 + icepool.d(30)),
        ("2d6-d6", 2 @ icepool.d6 - icepool.d6),
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("2d20kl1+5", icepool.d20.lowest(2) + 5),
        ("9d10kh5-7d4kl6-2", icepool.d10.highest(9, 5) - icepool.d4.lowest(7, 6) - 2),
        ("3-5d8kh2+d2", 3 - icepool.d8.highest(5, 2) + icepool.d2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_free_dice_agree_with_icepool(dice, die):
    assert odds.study(dice).exact() == as_exact(die)


def test_compare_agrees_with_a_count_of_every_handful():
    signs = icepool.Die(list("<<>>==")).pool(6).expand()
    numbers = icepool.d6.pool(12).expand()
    ways = Counter()
    # Which way an unequal sign points is left out, only to keep this quick.
    mixes = signs.map(lambda mix: mix.count("="), star=False)
    for (faces, some), (equal, times) in product(numbers.items(), mixes.items()):
        ways[most_true((*faces, *"=" * equal, *"<" * (6 - equal)))] += some * times
    assert possible(odds.study("compare").exact("rows")) == as_exact(icepool.Die(ways)).chances


@pytest.mark.parametrize("game", ["thousand", "school-thousand"])
def test_the_first_throw_of_a_thousand_agrees_with_all_7776(game):
    start, ways = kosti.new(game), Counter()
    for faces in product("123456", repeat=5):
        after = start.play("dice " + " ".join(faces))
        points = sum(event.points for event in after.events if event.kind == "Scored")
        ways["five-alike" if after.winners else str(points)] += Fraction(1, 6**5)
    assert odds.study(game).exact().chances == ways
