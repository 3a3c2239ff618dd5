import sys

import pytest

OWN = """
import random

def whim(game):
    print("thinking")
    return random.choice(game.moves)

def broken(game):
    return random.choice([])

def lost(game):
    return "tip 9"
"""


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "own_player.py").write_text(OWN)
    yield
    sys.modules.pop("own_player", None)


def test_a_match_gives_each_players_share_with_its_interval(kosti):
    asked = "simulate roll-to-25 --bots best,beginner --games 100 --seed 1"
    answer = kosti(*asked.split(), "--json").json
    best, beginner = (record["wins"] for record in answer["records"])
    assert (answer["games"], answer["endless"], answer["estimated"]) == (100, 0, 0)
    assert best["value"] + beginner["value"] == pytest.approx(1)
    assert 0.8 < best["low"] < best["value"]
    shown = f"{best['value']:.1%} ({best['low']:.1%} to {best['high']:.1%})"
    assert shown in kosti(*asked.split()).out
    assert shown.replace(".", ",").split()[0] in kosti(*asked.split(), "--lang=ru").out


def test_one_bot_fills_every_seat_for_a_thousand_games(kosti):
    answer = kosti("simulate", "two-sums", "--bots", "Steady", "--players", 3, "--json").json
    assert (answer["games"], len(answer["records"])) == (1_000, 3)


def test_fixed_seats_are_kept(kosti):
    asked = "simulate roll-to-25 --bots steady --bots beginner --games 4 --fixed-seats --json"
    steady, beginner = kosti(*asked.split()).json["records"]
    assert (steady["by_seat"][1], beginner["by_seat"][0]) == (None, None)


def test_a_best_player_that_had_no_solution_is_owned_up_to(kosti):
    out = kosti("simulate", "pirate", "--bots", "best", "--games", 1, "--quick").out
    assert "Choices that best made without a solution" in out
    assert "leave out --quick" in out


@pytest.mark.parametrize("name", ["own_player:whim", "own_player.py:whim"])
def test_a_users_function_plays_the_same_for_a_seed_and_keeps_out_of_the_json(kosti, own, name):
    asked = "simulate", "closest", "--bots", f"{name}, steady", "--games", 9, "--seed", 4, "--json"
    first, again = kosti(*asked), kosti(*asked)
    assert first == again
    assert "thinking" in first.err
    assert first._replace(err="").json["records"][0]["name"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("broken", "it raised IndexError: Cannot choose from an empty sequence"),
        ("broken", "(own_player.py, line 9)"),
        ("lost", 'with seed 5, lost failed in game 1 at move 1: it gave "tip 9", but the die'),
    ],
)
def test_a_users_function_that_fails_gets_one_line(kosti, own, name, cause):
    asked = "simulate", "roll-to-25", "--bots", f"own_player.py:{name},best", "--seed", 5
    assert cause in kosti(*asked).refusal


def test_a_file_that_does_not_run_gets_one_line(kosti, own, tmp_path):
    (tmp_path / "typo.py").write_text("def play(game:\n")
    refusal = kosti("simulate", "pirate", "--bots", "typo.py:play").refusal
    assert refusal.startswith("kosti: cannot load typo.py: SyntaxError")
    assert refusal.count("line 1") == 1
