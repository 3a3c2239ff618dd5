import pytest


def test_json_has_the_observed_figures_beside_the_exact_ones(kosti):
    answer = kosti("simulate", "craps", "--games", 20_000, "--seed", 3, "--json").json
    assert (answer["games"], answer["seed"], answer["exact"]["win"]) == (20_000, 3, "244/495")
    assert answer["observed"]["win"] == answer["counts"]["win"] / 20_000
    assert answer["observed"]["win"] == pytest.approx(244 / 495, abs=0.015)


def test_free_dice_have_both_means(kosti):
    answer = kosti("simulate", "3d6", "--seed", 1, "--json").json
    assert (answer["exact_mean"], answer["dice"]) == ("21/2", 300_000)
    assert answer["observed_mean"] == pytest.approx(10.5, abs=0.05)


def test_a_run_with_no_seed_tells_the_one_that_repeats_it(kosti):
    first = kosti("simulate", "sum-race", "--games", 500, "--json").json
    again = kosti("simulate", "sum-race", "--games", 500, "--seed", first["seed"], "--json").json
    assert first == again


def test_the_table_shows_what_the_json_holds(kosti):
    asked = "simulate", "d2", "--games", 100, "--seed", 1
    ones = kosti(*asked, "--json").json["counts"]["1"]
    lines = [line.split() for line in kosti(*asked).out.splitlines()]
    assert lines[4] == ["Times", "Observed", "Exact"]
    assert lines[5][:4] == ["1", str(ones), f"{ones}.00%", "50.00%"]


def test_past_the_limit_of_the_exact_chances_the_observed_ones_stand_alone(kosti):
    asked = "simulate closest --pick 6 --pick 7 --pick 9 --set rounds=500 --question win --games 50"
    answer = kosti(*asked.split(), "--json").json
    assert (answer["exact"], list(answer["counts"])) == (None, ["0", "1", "2"])
    assert "No exact chances: with these picks" in kosti(*asked.split()).out


@pytest.mark.parametrize("flag", ["--games=0", "--games=many", "--seed=-1"])
def test_a_bad_number_is_refused_by_its_flag(kosti, flag):
    name = flag.partition("=")[0]
    assert f"{name} must be a whole number from" in kosti("simulate", "craps", flag).refusal
