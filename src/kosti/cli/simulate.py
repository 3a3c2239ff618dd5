"""`kosti simulate`: throw many times, and set what fell beside the exact chances."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from kosti.cli import flags, odds_flags
from kosti.cli.odds import MAIN_ROWS
from kosti.cli.terminal import say, show, show_columns, show_json
from kosti.engine.phrases import Phrase, phrase

if TYPE_CHECKING:
    from kosti.odds import Exact, Study, Tally

HELP = phrase("Simulate a game or any dice, and compare the result with the exact chances.")

#: A shorter run shows no progress bar.
PATIENCE_SECONDS = 0.5

Games = Annotated[
    int,
    typer.Option(
        "--games", metavar="N", min=1, max=10**12, help=phrase("How many trials to make.").text
    ),
]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed",
        metavar="S",
        min=0,
        max=2**64 - 1,
        help=phrase("The same seed gives the same result. By default, a new one.").text,
    ),
]


def simulate(
    game: odds_flags.Subject,
    games: Games = 100_000,
    seed: Seed = None,
    picks: odds_flags.Picks = None,
    players: flags.Players = None,
    preset: flags.Preset = None,
    sets: flags.Sets = None,
    question: odds_flags.QuestionId = None,
    as_json: flags.AsJson = False,
) -> None:
    from kosti.odds import TooHard

    study, names = odds_flags.read_study(game, picks, players, preset, sets)
    question = study.question(question).id
    seed = secrets.randbelow(10**6) if seed is None else seed
    with progress_bar(games) as progress:
        tally = study.simulate(games, seed, question, progress=progress)
    exact: Exact | Phrase
    try:
        exact = study.exact(question)
    except TooHard as error:
        exact = error.reason
    if as_json:
        asked = {"question": question, "games": games, "seed": seed}
        show_json(odds_flags.described(study) | asked | _figures(tally, exact))
    else:
        _show(study, names, question, seed, tally, exact)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell the count done. The bar needs a terminal on standard error."""
    from rich.console import Console
    from rich.progress import Progress

    errors = Console(stderr=True)
    bar = Progress(console=errors, transient=True, redirect_stdout=False)
    task = bar.add_task(say(phrase("Throwing")), total=total)
    began = time.monotonic()

    def advance(done: int) -> None:
        if errors.is_interactive and time.monotonic() - began >= PATIENCE_SECONDS:
            bar.update(task, completed=done)
            bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def _figures(tally: Tally, exact: Exact | Phrase) -> dict[str, object]:
    from kosti.odds import written

    figures: dict[str, object] = {
        "dice": tally.dice,
        "counts": tally.counts,
        "observed": {key: count / tally.trials for key, count in tally.counts.items()},
    }
    if tally.mean is not None:
        figures["observed_mean"] = float(tally.mean)
    if isinstance(exact, Phrase):
        return figures | {"exact": None, "limit": say(exact)}
    figures["exact"] = {key: written(chance) for key, chance in exact.chances.items()}
    return figures if exact.mean is None else figures | {"exact_mean": written(exact.mean)}


def _show(
    study: Study,
    names: Sequence[str],
    question: str,
    seed: int,
    tally: Tally,
    exact: Exact | Phrase,
) -> None:
    from kosti.cli import odds_chart as chart

    chart.show_setup(study, names)
    show(
        phrase(
            "Trials: {trials} (each is {trial}). Dice thrown: {dice}. Seed: {seed}.",
            trials=tally.trials,
            trial=study.question(question).trial,
            dice=tally.dice,
            seed=seed,
        )
    )
    chart.show_question(study, question)
    observed = {key: Fraction(count, tally.trials) for key, count in tally.counts.items()}
    chances = observed if isinstance(exact, Phrase) else exact.chances
    rows = chart.rows(study.labels(question), names, chances, MAIN_ROWS)
    shares = [row.total(observed) for row in rows]
    table = [
        [row.label, str(share * tally.trials), chart.share(share)]
        for row, share in zip(rows, shares, strict=True)
    ]
    headings = [phrase("Times"), phrase("Observed")]
    if isinstance(exact, Phrase):
        chart.show_bars(table, shares, headings)
        show_columns([[phrase("No exact chances: {reason}.", reason=exact)]])
        return
    for line, row in zip(table, rows, strict=True):
        line.append(chart.share(row.total(chances)))
    chart.show_bars(table, shares, [*headings, phrase("Exact")])
    if tally.mean is not None and exact.mean is not None:
        seen, due = chart.decimal(tally.mean), chart.number(exact.mean)
        show_columns([[phrase("Mean: {seen} observed, {exact} exactly", seen=seen, exact=due)]])
