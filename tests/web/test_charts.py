"""The geometry of the charts, and numbers as each language writes them."""

import pytest

from kosti.web import numerals
from kosti.web.charts import Bar, BarChart, Settling, checkpoints


def chart_of(labels):
    return BarChart("", [Bar(str(label), str(label)) for label in labels])


def test_bars_and_their_exact_marks_share_one_scale():
    chart = BarChart("", [Bar("a", "a", 30, 0.5), Bar("b", "b", 70, 0.5)], trials=100)
    assert chart.ticks == [0, 20, 40, 60, 80]
    assert [chart.length(bar) for bar in chart.bars] == [30 / 80, 70 / 80]
    assert chart.mark(chart.bars[0]) == 50 / 80


def test_the_first_throw_leaves_its_bar_room_to_grow():
    chart = BarChart("", [Bar("a", "a", 1)], trials=1)
    assert chart.length(chart.bars[0]) == 0.2


def test_crowded_labels_thin_out_evenly_from_zero():
    chart = chart_of(range(-12, 13))
    pairs = zip(chart.labels, chart.label_rooms, strict=True)
    assert [int(label) for label, room in pairs if room == 18] == [-12, -8, -4, 0, 4, 8, 12]


def test_long_names_get_rows_but_one_among_numbers_gets_a_footnote():
    assert not chart_of(["Small straight", "Big straight", "Full house"]).upright
    chart = chart_of([*range(1, 15), "15 or more"])
    assert (chart.upright, chart.labels[-1], chart.footnote) == (True, "*", "15 or more")


def test_each_tenfold_of_trials_takes_the_same_width():
    line = Settling("", [(1, 1), (10, 5), (100, 25)]).line
    assert line == [(0, 0), (0.5, 0.5), (1, 0.75)]


@pytest.mark.parametrize("trials", [1, 7, 111, 10**6])
def test_checkpoints_run_from_the_first_trial_to_the_last(trials):
    points = checkpoints(trials)
    assert (points[0], points[-1]) == (1, trials)
    assert len(points) <= 120


@pytest.mark.parametrize(
    ("share", "english", "russian"),
    [
        (0, "0%", "0%"),
        (1e-9, "<0.1%", "<0,1%"),
        (1 / 6, "16.7%", "16,7%"),
        (0.9999, ">99.9%", ">99,9%"),
    ],
)
def test_only_the_impossible_is_0_percent_and_only_the_certain_100(share, english, russian):
    assert numerals.percent(share, language="en") == english
    assert numerals.percent(share, language="ru") == russian
