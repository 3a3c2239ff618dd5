import copy
import tracemalloc
from contextlib import suppress

import pytest

import kosti
from kosti.engine.limits import MAX_MOVES
from tests.playing import refusal

START = kosti.new("thousand")


@pytest.mark.parametrize(
    "typed",
    ["15334", "1,5,3,3,4", " 1  5 3\t3 4\r\n", "DICE 15334", "dice: 1; 5; 3; 3; 4", "1-5-3-3-4"],
)
def test_dice_are_taken_as_people_type_them(typed):
    assert START.play(typed).history == ("dice 1 5 3 3 4",)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("dice 1 2 3 4 7", "a die cannot show 7; its faces are 1 to 6"),
        ("dice 1 2 3 4 12", "a die cannot show 12; its faces are 1 to 6"),
        ("dice 1 2 3", "5 dice are due, not 3"),
        ("dice 1 2 3 4 x", '"x" is not a whole number'),
        ("bnak", 'unknown move "bnak"; did you mean bank?'),
        ("roll", "a throw of 5 dice is due"),
        (" ", "the move is empty"),
        ("1" * 401, "a move has at most 400 characters"),
    ],
)
def test_a_bad_move_gets_one_line_with_the_cause(typed, reason):
    assert refusal(START, typed) == reason


def test_a_throw_read_before_is_still_checked_against_the_dice_due():
    after = START.play("dice 1 5 3 3 4")
    assert refusal(after, "dice 1 5 3 3 4") == "3 dice are due, not 5"
    choosing = START.play("dice 1 1 1 3 4")
    assert refusal(choosing, "dice 1 5 3 3 4") == "no throw is due; choose from roll, bank"


def test_long_junk_is_not_remembered():
    tracemalloc.start()
    for number in range(200):
        with suppress(kosti.IllegalMove):
            START.play(f"dice {number} " + "я " * 190)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 300_000


def test_the_longest_game_can_be_copied_and_saved_but_not_played_on():
    game = START.replay(["burn"] * MAX_MOVES)
    assert copy.deepcopy(game) == game
    assert kosti.loads(kosti.dumps(game)).number == MAX_MOVES
    assert refusal(game, "burn") == "a game has at most 20000 moves"
