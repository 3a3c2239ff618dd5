"""A class's results for a spreadsheet: a row for each pupil in each game that they played."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator

from kosti.engine.phrases import Phrase, Speaker, phrase
from kosti.tables.classes.questions import question_for
from kosti.tables.classes.room import Lesson, Pupil, Room
from kosti.tables.score_sheet import as_text
from kosti.tables.table import Table

_HEADINGS = (
    phrase("Lesson"),
    phrase("Game"),
    phrase("Pupil"),
    phrase("Guess"),
    phrase("Game no."),
    phrase("Group"),
    phrase("Played as"),
    phrase("Score"),
    phrase("Finished"),
    phrase("Won"),
)


def as_csv(room: Room, speaker: Speaker, separator: str = ",") -> bytes:
    """The BOM is for Excel."""

    def cell(value: object) -> object:
        if isinstance(value, bool):
            value = phrase("yes") if value else phrase("no")
        if isinstance(value, Phrase):
            value = speaker.say(value)
        return as_text(value) if isinstance(value, str) else value

    rows: list[list[object]] = [[*_HEADINGS]]
    for number, lesson in enumerate(room.lessons, 1):
        rows += ([number, lesson.rules.about.title, *row] for row in _rows(room, lesson))
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(map(cell, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _rows(room: Room, lesson: Lesson) -> Iterator[list[object]]:
    question = question_for(lesson.rules)
    games = [
        (group.number, table)
        for deal in lesson.deals
        for group in room.groups_of(deal)
        for table in group.games
        if table.played
    ]
    for pupil in room.pupils:
        guess = question and question.labels.get(lesson.guesses.get(pupil.id, ""))
        played = [[group, *row] for group, table in games if (row := _result(table, pupil))]
        for number, row in enumerate(played, 1):
            yield [pupil.name, guess, number, *row]
        if not played:
            yield [pupil.name, guess, *[None] * 6]


def _result(table: Table, pupil: Pupil) -> list[object]:
    """A pupil who left in the middle of a game keeps what their seat scored."""
    game, guest = table.game, table.company.guest(pupil.visitor)
    player = guest and (guest.seat or guest.name)
    if player not in game.players:
        return []
    seat, over = game.players.index(player), game.turn is None
    decided = over and table.settings.announce and len(game.players) > 1
    return [player, game.scores[seat], over, seat in game.winners if decided else None]
