def test_outdoors_a_game_of_wall_is_two_words_a_throw(kosti):
    typed = ["thrown", "farthest 1", "t", "miss", "t", "near", "t", "miss"]
    flags = ("--real-dice", "--players", "Ann, Bo", "--set", "rounds=1")
    result = kosti("play", "babki-wall", *flags, typed=typed)
    assert (result.status, result.err) == (0, "")
    assert "It is 0 for Ann, 1 for Bo." in result.out
    assert "Ann wins" in result.out


def test_two_numbers_throw_the_cue_and_the_row_is_told_in_words(kosti):
    result = kosti("play", "babki-kon", "--players", "Ann", typed=["0 1", "nan 5", "aim 0 99"])
    assert "135 cm ahead and 60 cm left, 135 cm ahead and 60 cm right" in result.out
    assert "Ann knocks nothing out. The cue stops" in result.out
    assert len(result.err.splitlines()) == 2


def test_a_game_with_no_dice_never_offers_them(kosti):
    result = kosti("play", "babki-kon", typed=["xyzzy"])
    assert "aim" in result.err and "dice" not in result.err
    assert "dice 3 5" not in kosti("games", "babki-kon").out
