import json
import threading

import pytest

from kosti.cli import progress


@pytest.fixture
def on_a_terminal(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("TTY_INTERACTIVE", raising=False)


@pytest.fixture
def patience_spent(monkeypatch):
    class Spent(threading.Timer):
        def start(self):
            self.interval = 0
            super().start()
            self.join()

    monkeypatch.setattr(progress, "Timer", Spent)


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("simulate d6", "Throwing"),
        ("simulate closest --bots steady,beginner --games 5", "Playing"),
        ("solve roll-to-25", "Solving"),
    ],
)
def test_a_long_run_has_a_bar_beside_its_json(kosti, on_a_terminal, patience_spent, line, title):
    result = kosti(*line.split(), "--json")
    assert title in result.err
    assert json.loads(result.out)["game"] == line.split()[1]


def test_a_short_run_has_none(kosti, on_a_terminal, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 1_000)
    assert kosti("simulate", "d6", "--json").err == ""


def test_there_is_none_off_a_terminal(kosti, patience_spent):
    assert kosti("simulate", "d6", "--json").err == ""
