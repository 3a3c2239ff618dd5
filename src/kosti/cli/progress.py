"""A progress bar for long work."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer

from kosti.cli.terminal import say
from kosti.engine.phrases import Phrase

#: A shorter run shows no progress bar.
PATIENCE_SECONDS = 0.5


@contextmanager
def progress_bar(title: Phrase, total: float = 1) -> Iterator[Callable[[float], None]]:
    """Gives a function to tell how much is done. The bar needs a terminal on standard error."""
    from rich.console import Console
    from rich.progress import Progress

    errors = Console(stderr=True)
    bar = Progress(console=errors, transient=True, redirect_stdout=False, redirect_stderr=False)
    # It only pulses until it is first told: a solver says nothing while it is being compiled.
    task = bar.add_task(say(title), total=None)
    starter = Timer(PATIENCE_SECONDS, bar.start)
    try:
        if errors.is_interactive:
            starter.start()
        yield lambda done: bar.update(task, total=total, completed=done)
    finally:
        starter.cancel()
        if starter.ident:
            starter.join()
        if bar.live.is_started:
            bar.stop()
