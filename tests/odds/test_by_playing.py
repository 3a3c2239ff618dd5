"""Every exact figure against seeded games, played through the engine."""

import random
from collections import Counter
from functools import cache

import pytest

import kosti
from kosti import odds
from kosti.games.pirate.scoring import FACES, ROWS
from tests.odds.agreement import strays


def thrown(game, rng):
    return game.play(game.rules.chance(game.state, lambda sides: int(rng.random() * sides) + 1))


def finished(game, rng):
    """The only choices left in these games are a child's answers."""
    while game.turn is not None:
        game = thrown(game, rng) if game.by_chance else game.play(f"answer {game.state.left}")
    return game


def agree(study, trials, observe):
    """`observe` plays one trial, and gives its outcomes for each question of the study."""
    rng = random.Random(1)
    counts = {question.id: Counter() for question in study.questions}
    for _ in range(trials):
        seen = observe(rng)
        assert seen.keys() == counts.keys()
        for question, outcomes in seen.items():
            counts[question].update(map(str, outcomes))
    for question, seen in counts.items():
        assert strays(seen, trials, study.exact(question).chances) == {}, question


def result(game):
    return ["loss" if 0 not in game.winners else "win" if len(game.winners) == 1 else "tie"]


def test_the_check_notices_a_chance_that_is_a_little_out():
    assert strays({"a": 1_000, "b": 1_000}, 2_000, {"a": 0.44, "b": 0.5}).keys() == {"a"}
    assert strays({"a": 1}, 2_000, {"a": 0}).keys() == {"a"}


def test_craps():
    start, alone = kosti.new("craps", options={"rounds": 2}), kosti.new("craps", 1)
    points = {4: "1 3", 5: "2 3", 6: "3 3", 8: "4 4", 9: "4 5", 10: "5 5"}

    def observe(rng):
        one, game = finished(alone, rng), finished(start, rng)
        return {
            "win": ["win" if one.winners else "loss"],
            "point": [p for p, dice in points.items() if finished(alone.play(dice), rng).winners],
            "length": [one.number if one.number < 15 else "15+"],
            "throw": [sum(one.line()[1].events[0].faces)],
            "total": game.scores[:1],
            "game": result(game),
        }

    agree(odds.study("craps", options={"rounds": 2}), 2_000, observe)


@pytest.mark.parametrize(
    ("game", "picks", "options"),
    [
        ("two-sums", ["7 13", "10 11", "7 10", "9 12"], {"goal": 4}),
        ("five-boards", ["5 6 7 7 8", "5 6 7 8 9", "6 6 7 8 8", "4 6 7 7 10"], {}),
        ("closest", ["6", "7", "9", "4"], {}),
    ],
)
def test_the_games_with_picked_sums(game, picks, options):
    start = kosti.new(game, len(picks), options=options).replay(picks)

    def observe(rng):
        first = thrown(start, rng)
        seen = {"throw": [sum(first.events[0].faces)], "win": finished(first, rng).winners}
        if game == "closest":
            seen["chip"] = [seat for seat, chips in enumerate(first.scores) if chips]
        return seen

    agree(odds.study(game, picks, options=options), 2_000, observe)


def test_the_full_sum_race():
    start = kosti.new("sum-race").replay(["pick 6", "pick 9"])

    def observe(rng):
        first = thrown(start, rng)
        game = finished(first, rng)
        return {
            "throw": [sum(first.events[0].faces)],
            "lane": [game.state.finished],
            "win": game.winners or ["nobody"],
        }

    agree(odds.study("sum-race", [6, 9]), 1_500, observe)


@pytest.mark.parametrize("game", ["white-black", "four-dice", "drop-highest", "lucky"])
def test_the_round_games(game):
    start = kosti.new(game, 3, options={"rounds": 3})

    def observe(rng):
        end = finished(start, rng)
        first = next(position for position in end.line() if position.turn == 1)
        seen = {"round": first.scores[:1], "total": end.scores[:1], "game": result(end)}
        return seen | {"left": [first.state.left]} if game == "lucky" else seen

    agree(odds.study(game, players=3, options={"rounds": 3}), 2_000, observe)


def test_compare():
    start = kosti.new("compare", options={"solvable": False})

    def observe(rng):
        rows = thrown(start, rng).state.aim
        return {"rows": [rows], "finish": ["finished" if rows == 6 else "unfinished"]}

    agree(odds.study("compare"), 8_000, observe)


@pytest.mark.parametrize("game", ["thousand", "school-thousand"])
def test_the_thousands(game):
    start = kosti.new(game, options={"opening": 0})
    firsts = {4: "5 2 3 4 4", 3: "5 5 3 4 4", 2: "1 5 5 4 4", 1: "1 1 5 5 4"}
    due = {5: start} | {count: start.replay([dice, "roll"]) for count, dice in firsts.items()}

    def observe(rng):
        seen = {"burn": []}
        for count, position in due.items():
            after = thrown(position, rng)
            points = sum(event.points for event in after.events if event.kind == "Scored")
            score = "five-alike" if after.winners else points
            seen["score" if count == 5 else f"score-{count}"] = [score]
            if "Burned" in [event.kind for event in after.events]:
                seen["burn"].append(count)
        return seen

    agree(odds.study(game), 3_000, observe)


def plain_pirate(row):
    """A slow player for one row, who weighs every legal hold by every way the dice may fall."""
    start = kosti.new("pirate", 1)

    @cache
    def made(dice):
        points = start.play("dice " + " ".join(map(str, dice))).play(f"score {row}").scores[0]
        return points >= 0 if row in FACES else points > 0

    @cache
    def holds(dice):
        moves = start.play("dice " + " ".join(map(str, dice))).moves
        return [tuple(map(int, move.split()[1:])) for move in moves if move.startswith("keep")]

    @cache
    def after(held, throws):
        if len(held) < 5:
            return sum(after(tuple(sorted((*held, face))), throws) for face in range(1, 7)) / 6
        return 1 if made(held) else after(hold(held, throws - 1), throws - 1) if throws > 1 else 0

    @cache
    def hold(dice, throws):
        return max(holds(dice), key=lambda held: after(held, throws))

    return made, hold, after((), 3)


def test_pirate():
    start, players = kosti.new("pirate", 1), {row: plain_pirate(row) for row in ROWS}
    exact = odds.study("pirate").exact().chances
    assert {row: chance for row, (_, _, chance) in players.items()} == pytest.approx(exact)

    def observe(rng):
        first = thrown(start, rng)
        seen = {"throw": [sum(first.state.dice)], "first": [], "rows": []}
        for row, (made, hold, _) in players.items():
            game = first
            seen["first"] += [row] * made(game.state.dice)
            for throws in (2, 1):
                if not made(game.state.dice):
                    held = " ".join(map(str, hold(game.state.dice, throws)))
                    game = thrown(game.play(f"keep {held}"), rng)
            seen["rows"] += [row] * made(game.state.dice)
        return seen

    agree(odds.study("pirate"), 1_000, observe)
