import pytest

import kosti
from kosti import words
from kosti.engine.phrases import phrase


@pytest.mark.parametrize(
    ("count", "word"), [(1, "кубик"), (2, "кубика"), (5, "кубиков"), (11, "кубиков"), (21, "кубик")]
)
def test_russian_picks_one_of_three_plural_forms(count, word):
    said = words.speaker("ru").say(phrase("a throw of {due} {due:die|dice} is due", due=count))
    assert said == f"сейчас нужно бросить {count} {word}"


def test_a_reason_inside_a_reason_is_translated_too():
    with pytest.raises(kosti.IllegalMove) as refusal:
        kosti.new("thousand").replay(["total 40"])
    said = words.speaker("ru").say(refusal.value.reason)
    assert said == "ход 1: до открытия нельзя записать 40; нужно 50"


def test_a_name_with_braces_is_not_a_field():
    said = phrase("{seats:name} wins", seats=(0,))
    assert words.speaker("en", ["{seats}"]).say(said) == "{seats} wins"


@pytest.mark.parametrize(
    ("wishes", "language"),
    [([None, "de", " RU_ru.UTF-8"], "ru"), (["en-GB", "ru"], "en"), (["", "C"], "en")],
)
def test_the_first_known_language_is_chosen(wishes, language):
    assert words.choose_language(wishes) == language
