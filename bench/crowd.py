"""Shared tables under load: how long a move takes to reach the other screens.

Every player keeps an event stream open to one server process. Moves come at random moments, 0.8 a
second at each table of four. The players, the server and the database share this machine's cores.
"""

from __future__ import annotations

import asyncio
import gc
import random
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import uvloop

from bench import Figure
from bench._crowd import Connection, CrowdedTable
from bench.server import memory
from kosti.web.server import allow_many_connections
from tests import postgres
from tests.serving import serving

SECONDS = 30
#: At one table, on average and at the least.
SECONDS_A_MOVE, QUICKEST = 1.24, 0.3
#: Played before the timing, so that each table has a score sheet and a chart to draw.
MOVES_BEFORE = 40

Act = Callable[[float], Awaitable[object]]


async def at_random_moments(acts: Sequence[Act]) -> int:
    """Call each of `acts` as often as a table moves, and return the count of calls."""
    start = time.perf_counter()

    async def repeat(act: Act, rng: random.Random) -> int:
        count, due = 0, start + rng.uniform(0, SECONDS_A_MOVE)
        while due < start + SECONDS:
            await asyncio.sleep(due - time.perf_counter())
            await act(due)
            count += 1
            due += QUICKEST + rng.expovariate(1 / (SECONDS_A_MOVE - QUICKEST))
        return count

    return sum(await asyncio.gather(*(repeat(act, random.Random(n)) for n, act in enumerate(acts))))


async def play(url: str, count: int) -> tuple[int, list[float]]:
    delays: list[float] = []
    tables = [CrowdedTable(url, delays) for _ in range(count)]
    for table in tables:
        await table.gather()
    for _ in range(MOVES_BEFORE):
        await asyncio.gather(*(table.move(time.perf_counter()) for table in tables))
    await asyncio.sleep(1)
    delays.clear()
    moves = await at_random_moments([table.move for table in tables])
    await asyncio.sleep(1)
    assert len(delays) == 3 * moves, "a screen missed a move"
    return moves, delays


async def commit_rows(url: str, count: int) -> list[float]:
    delays: list[float] = []

    def act(connection: Connection) -> Act:
        async def commit(due: float) -> None:
            assert (await connection.ask("/row", {}))[0] == 200
            delays.append(time.perf_counter() - due)

        return commit

    await at_random_moments([act(await Connection.open(url, "")) for _ in range(count)])
    return delays


def bare(database: str, count: int) -> list[float]:
    command = [sys.executable, "-m", "bench._bare", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            return uvloop.run(commit_rows(process.stdout.readline().strip(), count))
        finally:
            process.kill()


def one_database(name: str, new_database: Callable[[], str]) -> Iterator[Figure]:
    for count in (25, 250):
        label, full = f"{name}, {4 * count:,} players", count == 250
        with TemporaryDirectory() as home, serving(Path(home), "--db", new_database()) as server:
            moves, delays = uvloop.run(play(server.url, count))
            peak = memory(server.pid).value
        yield Figure(f"{label}: moves a second", moves / SECONDS, "", "200" * full)
        yield Figure(f"{label}: median delay", 1000 * median(delays), "ms")
        slow = 1000 * quantiles(delays, n=100)[-1]
        yield Figure(f"{label}: 99% within", slow, "ms", "under 100" * full)
        yield Figure(f"{label}: server memory", peak, "MB", "under 400" * full)
    rows = bare(new_database(), count)
    yield Figure(f"{name}, bare route: median", 1000 * median(rows), "ms")
    yield Figure(f"{name}, bare route: 99% within", 1000 * quantiles(rows, n=100)[-1], "ms")
    yield Figure(f"{label}: median against bare", median(delays) / median(rows), "times")


def run() -> Iterator[Figure]:
    allow_many_connections()
    # A pause of the players' process would count as the server's delay.
    gc.disable()
    with TemporaryDirectory() as folder:
        files = (str(Path(folder, f"{number}.db")) for number in range(3))
        yield from one_database("SQLite", files.__next__)
    if not postgres.find():
        print(postgres.ADVICE)
        return
    with postgres.running() as server:
        yield from one_database("PostgreSQL", server.new_database)
