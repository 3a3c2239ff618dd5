import pickle
from fractions import Fraction

import pytest

import kosti
from kosti import odds, words
from kosti.games.compare.search import good_row
from tests.playing import play_out


def findings(game):
    return [(str(found.says), found.chance) for found in odds.luck(game).findings]


@pytest.mark.parametrize("game_id", [game for game in odds.games() if game != "compare"])
def test_any_finished_game_has_findings(game_id):
    options = (
        {"target": 150, "barrel": "none", "pits": [], "truck": 0} if game_id == "thousand" else {}
    )
    luck = pickle.loads(pickle.dumps(odds.luck(play_out(kosti.new(game_id, options=options)))))
    assert set(luck.happened) <= luck.study.labels(luck.question).keys()
    assert luck.findings
    for found in luck.findings:
        assert 0 < found.chance <= 1
        assert words.speaker("ru").say(found.says) != str(found.says)


def test_a_total_is_weighed_towards_its_nearer_end():
    game = kosti.new("white-black", options={"rounds": 1}).replay(["6 2", "1 6"])
    assert findings(game) == [
        ("Player 1 scores 4 or more", Fraction(3, 36)),
        ("Player 2 scores -5 or less", Fraction(1, 36)),
    ]
    assert odds.luck(game).happened == ("4", "-5")


def test_a_winner_is_weighed_by_the_picks_of_that_game():
    game = kosti.new("two-sums").replay(["3 18", "10 11", "1 1 1"])
    assert findings(game) == [("Player 1 wins or shares the win", Fraction(2, 56))]
    assert odds.luck(game).study.picks == ((3, 18), (10, 11))


def test_a_race_is_weighed_even_if_nobody_picked_the_lane():
    game = kosti.new("sum-race", 1, options={"length": 1}).replay(["7", "1 1"])
    assert findings(game) == [("Lane 2 wins the race", Fraction(1, 36))]


def test_a_long_game_of_closest_is_weighed_by_its_chips_alone():
    game = kosti.new("closest", 3, options={"rounds": 200}).replay(["6", "7", "9", *["1 1"] * 200])
    assert findings(game)[0] == ("Player 1 scores 200 or more", Fraction(5, 12) ** 200)


def test_thousand_is_weighed_by_the_throws_that_scored_nothing():
    start = kosti.new("school-thousand")
    game = start.replay(["5 2 3 4 4", "2 3 4 6", "6 6 6 6 6"])
    five, four = Fraction(25, 324), Fraction(17, 108)
    assert findings(game) == [
        ("Player 1 scores nothing with 1 or more of 2 throws", 1 - (1 - five) * (1 - four)),
        ("Player 2 scores nothing with at most 0 of 1 throw", 1 - five),
    ]
    assert findings(start.play("total 1000")) == []


@pytest.mark.parametrize(
    ("solvable", "says"), [(True, "With real dice, every"), (False, "Player 1 scores 6 or more")]
)
def test_compare_is_weighed_against_real_dice(solvable, says):
    game = kosti.new("compare", 1, options={"rounds": 1, "solvable": solvable})
    game = game.play("dice 1 1 2 2 3 3 4 4 5 5 6 6 < < > > = =")
    while game.turn is not None:
        game = game.play("lay {} {} {}".format(*good_row(game.state.loose)))
    ((said, chance),) = findings(game)
    assert said.startswith(says)
    assert chance == odds.study("compare").exact().chances["finished"]


def test_an_unfinished_game_is_refused():
    with pytest.raises(kosti.BadSetup, match="once the game is over"):
        odds.luck(kosti.new("craps"))
