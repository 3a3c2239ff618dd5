import json
from pathlib import Path

import pytest

from kosti.engine.limits import MAX_FILE_BYTES

RECORD = {
    "format": 1,
    "game": "thousand",
    "players": ["Аня", "[red]<b>=1+1:smile:"],
    "moves": ["dice 1 1 1 3 4", "bank", "dice 5 5 5 2 3"],
}


def written(encoding="utf-8", **changes):
    text = json.dumps(RECORD | changes, indent=1, ensure_ascii=False)
    Path("game.json").write_text(text, encoding=encoding, newline="\r\n")
    return "game.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_json_gives_the_position_however_the_file_was_saved(kosti, encoding):
    assert kosti("replay", written(encoding), "--json").json == {
        "game": "thousand",
        "players": RECORD["players"],
        "scores": [100, 0],
        "turn": 1,
        "dice": [],
        "moves": ["roll", "bank"],
        "winners": [],
    }


def test_a_game_can_come_on_standard_input(kosti):
    assert kosti("replay", "-", "--json", typed=[json.dumps(RECORD)]).json["scores"] == [100, 0]


def test_the_moves_are_told_and_names_stay_text(kosti):
    shown = kosti("replay", written()).out
    assert "Аня banks 100" in shown
    assert ">  [red]<b>=1+1:smile:" in shown
    assert "[red]<b>=1+1:smile:: choose: roll | bank" in shown


def test_a_move_that_does_not_fit_is_named_by_its_number(kosti):
    file = written(moves=["total 100", "dice 1 2 3 4 7"])
    assert "move 2: a die cannot show 7" in kosti("replay", file, "--json").refusal


def test_a_newer_format_is_refused(kosti):
    assert "format 2" in kosti("replay", written(format=2)).refusal


def test_a_file_past_the_limit_is_refused(kosti):
    Path("big.json").write_bytes(b" " * (MAX_FILE_BYTES + 1))
    assert "larger than" in kosti("replay", "big.json").refusal
