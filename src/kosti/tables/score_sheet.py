"""The score sheet of any game, read off its events: a row a round, a column a player."""

from __future__ import annotations

import csv
import io
from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kosti.engine.events import SeatEvent
from kosti.engine.game import Game
from kosti.engine.phrases import Speaker, phrase


class Cell(NamedTuple):
    #: The score at the end of the round; None if the round has nothing to say of this player.
    score: int | None
    events: list[SeatEvent]


class Row(NamedTuple):
    round: int
    cells: list[Cell]


def rows(positions: Sequence[Game], last: int | None = None) -> list[Row]:
    """The rounds in which something was noted, or only the `last` few rounds."""
    seats = range(len(positions[-1].players))
    start = 0
    if last is not None:
        start = bisect_left(positions, positions[-1].round - last, key=lambda game: game.round)
    sheet = []
    moves = range(start + 1, len(positions))
    for number, group in groupby(moves, key=lambda move: positions[move - 1].round):
        games = [positions[move] for move in group]
        noted: list[list[SeatEvent]] = [[] for _ in seats]
        for game in games:
            for event in game.events:
                if isinstance(event, SeatEvent) and event.note:
                    noted[event.seat].append(event)
        if any(noted):
            scores = games[-1].scores
            cells = [Cell(scores[seat] if noted[seat] else None, noted[seat]) for seat in seats]
            sheet.append(Row(number, cells))
    return sheet


def as_csv(positions: Sequence[Game], speaker: Speaker, separator: str = ",") -> bytes:
    """Two columns a player: the score after each round, and why. The BOM is for Excel."""
    names = positions[-1].players
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    header = [speaker.say(phrase("Round"))]
    for name in names:
        header += [name, speaker.say(phrase("{name}: notes", name=name))]
    writer.writerow(map(as_text, header))
    scores: list[int | None] = [*positions[0].scores, *[None] * len(names)]
    for row in rows(positions):
        line: list[object] = [row.round]
        for seat, cell in enumerate(row.cells):
            scores[seat] = scores[seat] if cell.score is None else cell.score
            notes = ", ".join(speaker.say(event.short) for event in cell.events if event.short)
            line += [scores[seat], as_text(notes)]
        writer.writerow(line)
    return out.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from taking a cell for a formula. A signed number is harmless."""
    formula = cell.startswith(("=", "@")) or (
        cell.startswith(("+", "-")) and not cell[1:].isdigit()
    )
    return f"'{cell}" if formula else cell
