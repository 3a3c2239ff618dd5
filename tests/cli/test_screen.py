import pytest

from kosti.cli import dice, screen


@pytest.mark.parametrize("face", range(1, 7))
def test_a_cube_shows_as_many_pips_as_its_face(face):
    assert dice.draw([face], [6], 80).count("●") == face


def test_other_dice_show_their_number_and_kind():
    assert dice.draw([27, 2], [30, 4], 80, ascii_only=True).splitlines() == [
        "+-------+ +-------+",
        "|       | |       |",
        "|  27   | |   2   |",
        "|       | |       |",
        "+--d30--+ +--d4---+",
    ]


def test_dice_wrap_on_a_narrow_screen():
    lines = dice.draw([6] * 10, [6] * 10, 40).splitlines()
    assert (len(lines), max(map(len, lines))) == (15, 39)


def test_thousands_of_choices_are_shortened_and_no_verb_is_lost():
    said = str(screen.choices([*(f"place {number}" for number in range(5000)), "pass"]))
    assert said.endswith("place 4 | … 4995 more | pass")
    assert len(said) < 100


def test_a_sign_die_shows_its_sign():
    assert (
        dice.draw(["<", "÷"], [6, 4], 80, ascii_only=True).splitlines()[2] == "|   <   | |   /   |"
    )
