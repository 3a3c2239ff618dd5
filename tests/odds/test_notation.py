import pytest

import kosti
from kosti import odds


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        (" 3D6 ", "3d6"),
        ("1d20 + d30", "d20+d30"),
        ("2 d 6 − d6", "2d6-d6"),
        ("2к6+1", "2d6+1"),
        ("3Д6", "3d6"),
        ("d%", "d100"),
        ("4d6k3", "4d6kh3"),
        ("4d6 dl1", "4d6kh3"),
        ("4d6dh", "4d6kl3"),
        ("2d20kh", "2d20kh1"),
        ("3d6kh3", "3d6"),
        ("10-d6-3", "-d6+7"),
        ("\ufeff-d6", "-d6"),
    ],
)
def test_dice_are_read_as_players_write_them(typed, dice):
    assert odds.study(typed).subject == dice == odds.study(dice).subject


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "cannot read the dice") for typed in ["3d", "d", "12", "2d6+", "2d6*2", "(d6)"]),
        ("2d6 3", "cannot read the dice"),
        ("d6 d6", "cannot read the dice"),
        ("9" * 50 + "d6", "cannot read the dice"),
        ("d1", "2 to 1000 sides, not 1"),
        ("d1001", "2 to 1000 sides, not 1001"),
        ("0d6", "leaves no dice"),
        ("2d6dl2", "leaves no dice"),
        ("2d6kh3", "keeps more dice than it throws"),
        ("999999999d6", "at most 100 dice, not 999999999"),
        ("60d6+41d6", "at most 100 dice, not 101"),
        ("11d1000", "at most 10000 different totals"),
        ("100d100kh21", "at most 2000 sides in all, not 2100"),
        ("d6+" * 100_000, "at most 200 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_other_text_and_dice_past_the_limits_are_refused(typed, reason):
    with pytest.raises(kosti.BadSetup, match=reason):
        odds.study(typed)


def test_the_most_dice_are_answered():
    exact = odds.study("100d100").exact()
    assert (len(exact.chances), exact.mean) == (9_901, 5_050)
    assert exact.chances["101"] * 100**100 == 100
