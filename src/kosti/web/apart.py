"""Slow work, done in other processes so that it never holds up a game.

The processes start when they are first needed, run at a low priority, and end once idle. The
libraries that a job loads stay out of the server's own memory.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TypeVar

import anyio
from anyio import to_process
from anyio.lowlevel import RunVar

from kosti.engine.errors import KostiError
from kosti.engine.phrases import phrase

AT_ONCE = 2
#: Several classes could all ask in the same second.
MOST_WAITING = 200
#: From the request to the answer, the wait for a free process included.
MOST_SECONDS = 30
_NICENESS = 10

_limiter: RunVar[anyio.CapacityLimiter] = RunVar("apart")

T = TypeVar("T")


class Busy(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("Kosti is too busy to work that out now; try again in a moment"))


async def apart(job: Callable[[], T]) -> T:
    """The result of `job`: a module's function, or a `partial` of one, with values that pickle.

    Raises what the job raises, or `Busy`. A job that runs out of time is killed.
    """
    limiter = _limiter.get(None)
    if limiter is None:
        _limiter.set(limiter := anyio.CapacityLimiter(AT_ONCE))
    if limiter.statistics().tasks_waiting < MOST_WAITING:
        with anyio.move_on_after(MOST_SECONDS):
            return await to_process.run_sync(_humbly, job, cancellable=True, limiter=limiter)
    raise Busy


def _humbly(job: Callable[[], T]) -> T:
    if hasattr(os, "nice"):
        os.nice(max(_NICENESS - os.nice(0), 0))
    return job()
