"""Correcting earlier entries. Either every later entry still fits, or nothing changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from kosti.engine.errors import IllegalMove
from kosti.engine.game import Game
from kosti.engine.moves import parse
from kosti.engine.phrases import Phrase, phrase
from kosti.tables.table import Entry, Table


class Misfit(IllegalMove):
    """Entry `number` cannot be played once the corrections are made."""

    def __init__(self, number: int, reason: Phrase) -> None:
        super().__init__(reason)
        self.number = number


def correct(table: Table, edits: Mapping[int, str]) -> Table:
    """Replace entries, which count from 1, each by the moves in its text, split at `|`.

    An empty text removes the entry. Raises `Misfit` for the first entry that cannot be played.
    """
    if not table.settings.real_dice:
        raise IllegalMove(phrase("entries can be corrected only with real dice"))
    for number in edits:
        if not 1 <= number <= table.played:
            raise IllegalMove(phrase("there is no entry {number}", number=number))
    first = min(edits, default=table.played + 1)
    positions, entries = list(table.positions[:first]), list(table.entries[: first - 1])
    # Adding or removing an entry is how people mend turns that went to the wrong players.
    may_shift = False
    for number in range(first, table.played + 1):
        if number in edits:
            moves = [move for move in edits[number].split("|") if move.strip()]
            may_shift = may_shift or len(moves) != 1
            for move in moves:
                positions.append(_play_edit(positions[-1], number, move))
                entries.append(Entry(positions[-1].move))
        else:
            positions.append(_play_again(table, positions[-1], number, may_shift))
            entries.append(table.entries[number - 1]._replace(move=positions[-1].move))
    undone = table.entries[table.played :]
    return replace(table, positions=tuple(positions), entries=(*entries, *undone))


def _play_edit(game: Game, number: int, move: str) -> Game:
    try:
        return game.play(move)
    except IllegalMove as error:
        reason = phrase("entry {number}: {reason}", number=number, reason=error.reason)
        raise Misfit(number, reason) from None


def _play_again(table: Table, game: Game, number: int, may_shift: bool) -> Game:
    move = table.entries[number - 1].move
    try:
        after = game.play(move)
    except IllegalMove as error:
        why = error.reason
    else:
        anybodys = parse(move).verb in game.rules.table_verbs
        if may_shift or anybodys or game.turn == table.positions[number - 1].turn:
            return after
        why = phrase("it would now be played by {name}", name=game.players[game.turn or 0])
    raise Misfit(
        number,
        phrase(
            "entry {number} ({move}) no longer fits: {reason}", number=number, move=move, reason=why
        ),
    )
