"""The slowest hint in Compare, with nothing remembered from the one before."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator

import kosti
from bench import Figure
from kosti.games.compare import search

POSITIONS = 2_000


def run() -> Iterator[Figure]:
    rng = random.Random(1)
    game = start = kosti.new("compare", options={"solvable": False})
    slowest = 0.0
    for _ in range(POSITIONS):
        while not game.moves:
            game = start.play(start.rules.chance(start.state, lambda sides: rng.randint(1, sides)))
        search._most.cache_clear()
        began = time.process_time()
        game.rules.prompt(game.play("hint").state)
        slowest = max(slowest, time.process_time() - began)
        game = game.play(rng.choice(game.moves))
    yield Figure("compare: slowest hint", slowest * 1000, "ms", "under 50")
