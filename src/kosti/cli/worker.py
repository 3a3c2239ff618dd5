"""A solver's work, done on another thread so that Ctrl-C is answered at once.

Python sees Ctrl-C only between calls of a compiled kernel, and the compiler can lose it altogether.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from kosti.cli.progress import progress_bar
from kosti.engine.phrases import phrase

T = TypeVar("T")

#: One thread, since stopped work goes on to the end of its sweep, and kernels must not overlap.
_worker = ThreadPoolExecutor(1)
_stopped = Event()


def solved(work: Callable[[Callable[[float], None]], T]) -> T:
    """What the work gives. It is passed a function to tell the share that is done."""
    stop = Event()
    with progress_bar(phrase("Solving")) as show:

        def progress(done: float) -> None:
            if stop.is_set():
                raise CancelledError
            show(done)

        try:
            future = _worker.submit(work, progress)
            # On Windows, a wait with no limit cannot be interrupted.
            while not wait([future], timeout=0.2).done:
                pass
        except KeyboardInterrupt:
            stop.set()
            _stopped.set()
            raise
    return future.result()


def leave(status: int) -> None:
    """Exit, without waiting for work that was stopped."""
    if _stopped.is_set():
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)
    sys.exit(status)
