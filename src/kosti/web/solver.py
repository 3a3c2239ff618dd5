"""Long work, and the process that does one piece of it.

The process reads its pickled job from standard input, prints how far it has come, and ends the
moment that input closes, which it does when the server dies.
"""

from __future__ import annotations

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable
from functools import partial
from threading import Thread
from typing import NamedTuple

from kosti.engine.game import Game
from kosti.solve.problem import Problem
from kosti.solve.progress import Progress
from kosti.solve.solutions import PATIENCE_SECONDS, unsolved

#: Below that of `apart`, whose hints somebody is waiting for.
_NICENESS = 15


class Work(NamedTuple):
    """A `Problem` in a form that the server can hold without loading a solver."""

    key: str
    seconds: float
    #: Lists the problem, among others, for as long as it is unsolved. It must pickle.
    source: Callable[[], Iterable[Problem]]

    @property
    def quick(self) -> bool:
        """Whether it may start without being asked for."""
        return self.seconds <= PATIENCE_SECONDS


def work_of(source: Callable[[], Iterable[Problem]]) -> list[Work]:
    return [Work(problem.key, float(problem.seconds), source) for problem in source()]


def lacking(positions: Iterable[Game]) -> list[Work]:
    """What would better the advice in these positions. Loads NumPy, so call it apart."""
    found: dict[str, Work] = {}
    for game in positions:
        for work in work_of(partial(unsolved, [bare(game)])):
            found.setdefault(work.key, work)
    return list(found.values())


def bare(game: Game) -> Game:
    """The position without the moves that led to it, and so quick to send to another process."""
    return Game(game.rules, game.players, game.state)


def _do(work: Work, progress: Progress) -> None:
    from kosti.solve import cache

    for problem in work.source():
        if problem.key == work.key:
            cache.obtain(problem, progress)
            if not cache.path_of(problem).is_file():
                sys.exit(f"kosti: cannot write {cache.path_of(problem)}")


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    # Ctrl-C is for the server, which then ends this process without calling it a failure.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    work = pickle.load(sys.stdin.buffer)
    Thread(target=_end_with_input, daemon=True).start()
    _do(work, lambda done: print(f"{done:.4f}", flush=True))


if __name__ == "__main__":
    main()
