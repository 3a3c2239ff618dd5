"""Thirty different worksheets and their key, by the whole command, from its start to the file."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import Figure
from kosti.sheets import catalogue

COPIES = 30
_CLASS_AFTER_CLASS = f"""
from kosti.sheets import catalogue, orders, pdf
for seed in range(12):
    pdf.make(orders.place(catalogue.find("compare-problems"), level=3, copies={COPIES}, seed=seed))
"""


def run() -> Iterator[Figure]:
    memory = 0.0
    for sheet in catalogue.sheets().values():
        if sheet.varied:
            runs = [_make(sheet.name, level) for level in range(1, len(sheet.levels) + 1)]
            seconds, megabytes = map(max, zip(*runs, strict=True))
            memory = max(memory, megabytes)
            yield Figure(
                f"{sheet.name}: {COPIES} sheets, slowest level", seconds, "s of CPU", "under 3"
            )
    yield Figure(f"most memory for {COPIES} sheets", memory, "MB")
    _, megabytes = _measure([sys.executable, "-c", _CLASS_AFTER_CLASS])
    yield Figure("memory after twelve classes in one process", megabytes, "MB", "about the same")


def _make(name: str, level: int) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        flags = f"--level {level} --copies {COPIES} --seed 1 --lang ru".split()
        file = str(Path(folder, "a.pdf"))
        return _measure([sys.executable, "-m", "kosti", "sheet", name, *flags, "-o", file])


def _measure(command: list[str]) -> tuple[float, float]:
    """Seconds of processor time, and the most megabytes held."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / megabyte
