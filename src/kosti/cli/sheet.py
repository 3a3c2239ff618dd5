"""`kosti sheet`: list the sheets, or make one as a PDF."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kosti.cli import flags, saved, terminal
from kosti.cli.terminal import say, show, show_columns, show_json
from kosti.engine.errors import BadSetup, KostiError
from kosti.engine.phrases import phrase

if TYPE_CHECKING:
    from kosti.sheets.sheet import Order

HELP = phrase("Make a score sheet, problems or a lesson plan as a PDF, or list the sheets.")

Name = Annotated[
    str | None,
    typer.Argument(help=phrase("A sheet. A game's id names its score sheet or field.").text),
]
Output = Annotated[
    str | None,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE",
        help=phrase("The file to write, or - for standard output. By default, NAME.pdf.").text,
    ),
]
Paper = Annotated[
    str, typer.Option("--paper", metavar="a4|letter", help=phrase("The size of the paper.").text)
]
Level = Annotated[
    str | None,
    typer.Option("--level", metavar="N", help=phrase("How hard the problems are, from 1.").text),
]
Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="N", help=phrase("The same seed gives the same problems.").text),
]
Copies = Annotated[
    str | None,
    typer.Option(
        "--copies", metavar="N", help=phrase("How many copies. Each has problems of its own.").text
    ),
]


def sheet(
    name: Name = None,
    output: Output = None,
    preset: flags.Preset = None,
    sets: flags.Sets = None,
    players: flags.Players = None,
    paper: Paper = "a4",
    level: Level = None,
    seed: Seed = None,
    copies: Copies = None,
    as_json: flags.AsJson = False,
) -> None:
    from kosti.sheets import catalogue, orders

    if name is None:
        if any((output, preset, sets, players, level, seed, copies)):
            raise BadSetup(phrase("name a sheet; kosti sheet lists them"))
        _list(as_json)
        return
    if output == "-" and as_json:
        raise BadSetup(phrase("--json and -o - cannot both use standard output"))
    order = orders.place(
        catalogue.find(name),
        preset=preset,
        options=flags.read_sets(sets),
        players=orders.read_players(re.split("[,;\n]", ",".join(players or ()))),
        level=level,
        seed=seed,
        copies=copies,
        paper=paper,
        language=terminal.language(),
    )
    _make(order, output, as_json)


def _make(order: Order, output: str | None, as_json: bool) -> None:
    from kosti.sheets import pdf

    chosen = order.sheet
    printed = pdf.make(order)
    path = saved.locate(output or f"{chosen.name}.pdf")
    if output == "-":
        sys.stdout.buffer.write(printed.pdf)
    else:
        _write(printed.pdf, path, replace=bool(output))
    if as_json:
        show_json(
            {
                "name": chosen.name,
                "file": str(path),
                "paper": order.paper,
                "language": order.language,
                "copies": order.copies,
                "level": order.level if chosen.levels else None,
                "seed": order.seed if chosen.varied else None,
                "unprinted": printed.unprinted,
            }
        )
        return
    for name in printed.unprinted:
        terminal.complain(
            phrase("the fonts lack part of the name {name:typed}; write it in by hand", name=name)
        )
    if output != "-":
        seeded = phrase("Wrote {path}, with the seed {seed}", path=path, seed=order.seed)
        show(seeded if chosen.varied else phrase("Wrote {path}", path=path))


def _write(content: bytes, path: Path, replace: bool) -> None:
    try:
        with path.open("wb" if replace else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise KostiError(phrase("{path} already exists; name a file with -o", path=path)) from None
    except (OSError, ValueError) as error:
        raise KostiError(
            phrase("cannot write {path}: {cause}", path=path, cause=saved.cause_of(error))
        ) from None


def _list(as_json: bool) -> None:
    from kosti.sheets import catalogue

    sheets = list(catalogue.sheets().values())
    if as_json:
        show_json(
            [
                {
                    "name": one.name,
                    "kind": one.kind.name.lower(),
                    "title": say(one.title),
                    "about": say(one.blurb),
                    "games": one.games,
                    "options": one.options,
                    "levels": [say(level) for level in one.levels],
                }
                for one in sheets
            ]
        )
        return
    for number, (kind, some) in enumerate(catalogue.by_kind(sheets).items()):
        if number:
            show()
        show(kind.value, style="bold")
        rows = []
        for one in some:
            levels = (f"--level {at}: {say(title)}" for at, title in enumerate(one.levels, 1))
            rows.append((one.name, "\n".join([f"{say(one.title)}. {say(one.blurb)}", *levels])))
        show_columns(rows)
