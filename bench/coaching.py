"""What coaching costs a real server: a move during a solve beside one with none, and memory.

Spells of moves with and without a solve take turns, so that other load falls on both alike.
"""

import random
import re
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx

import kosti
from bench import Figure
from bench.server import RemoteTable, memory, random_move
from tests.playing import play_out
from tests.serving import serving

SPELLS, MOVES_A_SPELL, HINTS = 3, 150, 50
THROW = "dice 1 1 1 3 2"


def moves(browser: httpx.Client) -> list[float]:
    chance, times = random.Random(1), []
    while len(times) < MOVES_A_SPELL:
        table = RemoteTable(browser, kosti.new("thousand"))
        while table.game.turn is not None and len(times) < MOVES_A_SPELL:
            times.append(table.play(random_move(table.game, chance)))
    return times


def wait_for(browser: httpx.Client, page: str, part: str, present: bool = True) -> None:
    while bool(re.search(part, browser.get(page).raise_for_status().text)) != present:
        time.sleep(1)


def timed(browser: httpx.Client, page: str) -> float:
    start = time.perf_counter()
    browser.get(page).raise_for_status()
    return (time.perf_counter() - start) * 1000


def during_a_solve(browser: httpx.Client) -> Iterator[Figure]:
    hint = f"{RemoteTable(browser, kosti.new('thousand', 2, 'open-barrel').play(THROW)).path}/hint"
    idle, busy = [], []
    for _ in range(SPELLS):
        idle += moves(browser)
        browser.post(hint, data={"work": "solve"})
        wait_for(browser, hint, r"<progress[^>]* value=[^>]*></progress>\s*<data[^>]*-duel-")
        busy += moves(browser)
        assert 'data-stage="running"' in browser.get(hint).text, "the solve ended too soon"
        browser.post(hint, data={"work": "cancel"})
        time.sleep(1)
    yield Figure("median move, idle", median(idle), "ms")
    yield Figure("median move, during a solve", median(busy), "ms")
    yield Figure("median move: solving against idle", median(busy) / median(idle), "times")
    slow = quantiles(busy, n=20)[-1] / quantiles(idle, n=20)[-1]
    yield Figure("95th percentile: solving against idle", slow, "times")


def advice(browser: httpx.Client) -> Iterator[Figure]:
    start = kosti.new("thousand", 2, "no-barrel")
    hint = f"{RemoteTable(browser, start.play(THROW)).path}/hint"
    wait_for(browser, hint, 'class="estimate"', present=False)
    yield Figure("median exact hint", median(timed(browser, hint) for _ in range(HINTS)), "ms")
    for name, game in (("2 players", start), ("12 players", kosti.new("thousand", 12))):
        played = play_out(game, limit=3_000)
        review = f"{RemoteTable(browser, played).path}/review"
        yield Figure(f"review of {played.number:,} moves, {name}", timed(browser, review), "ms")


def run() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as home,
        serving(Path(home)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser,
    ):
        yield from during_a_solve(browser)
        yield from advice(browser)
        yield memory(server.pid)
