"""The slowest hint and the slowest new field of Count and find, with nothing cached."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from itertools import combinations

import kosti
from bench import Figure
from kosti.games.count_find.calculation import SIGNS
from kosti.games.count_find.search import reachable

THROWS = 50


def hints(sign_dice: bool) -> Iterator[float]:
    rng = random.Random(1)
    start = kosti.new("count-find", options={"dice": [30] * 4, "sign_dice": sign_dice})
    for _ in range(THROWS):
        throw = " ".join(str(rng.randint(1, sides)) for sides in start.dice)
        began = time.process_time()
        start.play(f"dice {throw}").play("hint")
        yield time.process_time() - began


def fields() -> Iterator[float]:
    for dice in ([30] * 4, [10, 12, 20, 30], [12, 20, 30, 30]):
        for count in range(1, len(SIGNS) + 1):
            for operations in combinations(SIGNS, count):
                reachable.cache_clear()
                began = time.process_time()
                kosti.new("count-find", options={"dice": dice, "operations": operations})
                yield time.process_time() - began


def run() -> Iterator[Figure]:
    slowest = max(*hints(False), *hints(True))
    yield Figure("count-find: slowest hint, four d30", round(slowest * 1000, 1), "ms", "under 50")
    yield Figure("count-find: slowest new field", round(max(fields()) * 1000), "ms", "under 1,000")
