"""Backing up and restoring: the memory should not grow with the database."""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import kosti
from bench import Figure
from bench.server import memory
from kosti.tables import schema
from kosti.tables.database import connect, transaction
from kosti.tables.store import Store
from kosti.tables.table import Table
from tests import postgres

# It waits to have its memory read.
_COMMAND = "import sys, kosti.cli.backup as b; getattr(b, sys.argv[1])(*sys.argv[2:]); input()"


def fill(database: str, games: int) -> None:
    """Copies of one game of 20 moves, under ids as scattered as real ones."""
    engine, rng = connect(database), Random(0)
    Store(engine).add(
        Table.of(kosti.new("thousand").replay(["total 100", "burn", "burn", "burn"] * 5))
    )
    ids = sorted(f"{rng.getrandbits(64):016x}" for _ in range(games - 1))
    with transaction(engine, writing=True) as connection:
        for table, key in ((schema.tables, "id"), (schema.moves, "table_id")):
            rows = [row._asdict() for row in connection.execute(table.select())]
            for start in range(0, len(ids), 1_000):
                copies = [row | {key: one} for one in ids[start : start + 1_000] for row in rows]
                connection.execute(table.insert(), copies)
    engine.dispose()


def measure(label: str, command: str, file: Path, database: str) -> Iterator[Figure]:
    line = [sys.executable, "-c", _COMMAND, command, file, database]
    start = time.perf_counter()
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline(), "the command failed"
        seconds, peak = time.perf_counter() - start, memory(process.pid).value
        process.communicate(b"\n")
    yield Figure(f"{label}: {command}", seconds, "s")
    yield Figure(f"{label}: {command}, memory", peak, "MB")


def run() -> Iterator[Figure]:
    for games in (10_000, 100_000):
        with TemporaryDirectory() as name:
            folder, label = Path(name), f"{games:,} games, SQLite"
            fill(f"{folder}/first.db", games)
            yield from measure(label, "backup", folder / "one", f"{folder}/first.db")
            yield from measure(label, "restore", folder / "one", f"{folder}/second.db")
            if postgres.find():
                with postgres.running() as server:
                    url, label = server.new_database(), f"{games:,} games, PostgreSQL"
                    yield from measure(label, "restore", folder / "one", url)
                    yield from measure(label, "backup", folder / "other", url)
