"""Rolls in a real browser."""

from itertools import pairwise

import pytest

from kosti.games._routes import poses
from tests.web.screen import PROJECTOR
from tests.web.solid_die import watched


def test_a_game_is_played_by_touch_with_a_real_die(screen):
    table = screen(language="ru").sit("rolls", ["Аня"], real_dice=True, options={"rounds": 2})
    table.enter_dice(2)
    table.tap("#answer-3")
    assert table.page.locator(".seven circle:not(.filled)").count() == 5
    table.check("rolls-hidden")
    assert table.fits("#hint")
    assert table.smallest_target >= 48
    table.tap("#answer-5")
    assert watched(table)[1].top == 5
    table.enter_dice(1)
    table.tap("#starts summary")
    table.tap("[value='start 1 2']")
    table.tap("#starts summary")
    table.tap("#draw")
    for control in ("step-right", "step-front", "erase", "step-back"):
        table.tap(f"#{control}")
    table.check("rolls-drawing")
    assert table.smallest_target >= 48
    table.tap("#ready")
    table.tap("#answer-2")
    assert table.over
    table.tap(".tools a")
    table.check("rolls-rules")


def test_a_game_is_played_by_keyboard_with_the_screen_die(screen):
    table = screen(size=PROJECTOR).sit("rolls", ["W" * 20], options={"rounds": 1, "level": 7})
    table.reach("#throw")
    table.press("Enter", "ArrowUp", "ArrowUp", "ArrowUp")
    assert "off the paper" in table.text("#notice")
    table.press("ArrowRight", "ArrowRight", "ArrowDown")
    table.reach("#ready")
    table.press("Enter")
    table.check("rolls-route")
    assert table.page.evaluate("document.documentElement.scrollHeight") <= PROJECTOR["height"]
    table.press(str(table.game.state.puzzle.answer))
    assert table.over


@pytest.mark.parametrize("handed", ["right", "left"])
def test_the_drawn_die_agrees_with_the_rules_after_every_tip(screen, handed):
    table = screen(size={"width": 820, "height": 1180}, reduced_motion="no-preference")
    table.sit("rolls", moves=["dice 2"], options={"level": 6, "handed": handed})
    puzzle = table.game.state.puzzle
    table.page.evaluate("document.documentElement.style.setProperty('--slide', '60000ms')")
    table.tap(f"#answer-{puzzle.answer}")
    lain = poses(puzzle.cube, puzzle.route)
    assert [watched(table) for _ in puzzle.route] == list(pairwise(lain))
    if handed == "left":
        table.check("rolls-solved")


def test_the_die_is_seen_from_every_side_but_the_bottom(screen):
    table = screen().sit("rolls", moves=["dice 1"], options={"level": 4})
    cube, faces = table.game.state.puzzle.cube, set()
    table.check("rolls-letter")
    for _ in range(4):
        table.tap("#look-right")
        faces |= set(watched(table)[1])
    assert faces == set(range(1, 7)) - {cube.bottom}
