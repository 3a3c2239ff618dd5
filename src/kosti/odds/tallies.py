"""Throws of real dice, from a table of counts or a list of throws, as how often each outcome fell.

A table is read in every way that fits the dice. If two ways fit and no heading tells them apart,
the reader is asked rather than guessed for.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum

from kosti.engine.phrases import Phrase, phrase
from kosti.odds.cells import BadTally, Cell, read_cells
from kosti.odds.columns import Column, Role, Row, Table, is_total, not_whole, tabulate

MOST_THROWS = 10**9
_ROWS_NAMED = 3


class Layout(Enum):
    COUNTS = "counts"
    THROWS = "throws"


@dataclass(frozen=True, slots=True)
class Thrown:
    """The dice that a tally is of."""

    name: str
    #: Empty if a throw cannot be told from its faces alone.
    sides: tuple[int, ...]
    #: Everything that they can make, in rising order.
    outcomes: Sequence[int]
    worth: Callable[[tuple[int, ...]], int]


@dataclass(frozen=True, slots=True)
class Tally:
    #: For every outcome, in rising order.
    counts: dict[int, int]
    #: How the table was understood, and what was left out of it.
    notes: tuple[Phrase, ...]


def read(data: str | bytes, dice: Thrown, layout: Layout | None = None) -> Tally:
    """Raises `BadTally`, naming the line and the cell."""
    table = tabulate(read_cells(data), dice.outcomes)
    readers = {Layout.COUNTS: _as_counts, Layout.THROWS: _as_throws}
    likely, sure = (layout, True) if layout else _likely(table.columns, dice)
    readings, refusals = [], []
    for way in [likely] if sure else sorted(Layout, key=lambda way: way is not likely):
        try:
            readings.append(readers[way](table, dice))
        except BadTally as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    if len(readings) > 1:
        raise BadTally(
            phrase("these numbers could be counts or single throws; choose which they are")
        )
    counts, notes = readings[0]
    return Tally(checked(counts, dice.outcomes), (*notes, *_left_out(table.left_out)))


def checked(counts: Counter[int], outcomes: Collection[int]) -> dict[int, int]:
    if counts.total() > MOST_THROWS:
        raise BadTally(phrase("a tally has at most {limit} throws", limit=MOST_THROWS))
    return {outcome: counts[outcome] for outcome in outcomes}


def _likely(columns: list[Column], dice: Thrown) -> tuple[Layout, bool]:
    """The likelier layout, and whether the other need not even be tried."""
    first, roles = columns[0], [column.role for column in columns]
    keys, outcomes = first.numbers, list(dice.outcomes)
    if Role.COUNT in roles:
        return Layout.COUNTS, True
    if len(columns) == 1 or len(keys) == 1:
        listed = sum(len(column.cells) for column in columns)
        return Layout.THROWS, listed != len(outcomes) or first.role is not Role.UNKNOWN
    if first.role is Role.INDEX and (Role.OUTCOME in roles or keys != outcomes):
        return Layout.THROWS, True
    distinct = len(set(keys)) == len(keys)
    if outcomes in (keys, keys[::-1]) or (first.role is Role.OUTCOME and distinct):
        return Layout.COUNTS, True
    if _keys_come_last(columns, dice):
        return Layout.COUNTS, True
    if len(keys) > len(outcomes) + 3 or first.role is Role.OUTCOME:
        return Layout.THROWS, True
    # Counts that skip outcomes may look like pairs of dice, but hardly like longer rows of throws.
    if distinct and (len(columns) == 2 or (keys == sorted(keys) and 2 * len(keys) > len(outcomes))):
        return Layout.COUNTS, False
    return Layout.THROWS, True


def _keys_come_last(columns: list[Column], dice: Thrown) -> bool:
    last, outcomes = columns[-1].numbers, list(dice.outcomes)
    return len(columns) > 1 and last == outcomes and not columns[0].runs_on


def _as_counts(table: Table, dice: Thrown) -> tuple[Counter[int], list[Phrase]]:
    columns = table.columns
    one_row = len(columns[0].cells) == 1 and columns[0].role is Role.UNKNOWN and len(columns) > 2
    if len(columns) == 1 or one_row:
        return _bare_counts([cell for column in columns for cell in column.cells.values()], dice)
    keys = _keys(columns, dice)
    others = [column for column in columns if column is not keys]
    counted = [column for column in others if column.role is Role.COUNT] or [
        column for column in others if column.role is not Role.INDEX
    ]
    counted = _without_total(counted or others)
    counts: Counter[int] = Counter()
    for column in counted:
        _refuse_decimals(list(column.cells.values()))
        for row, cell in column.cells.items():
            if row not in keys.cells:
                raise BadTally(phrase("line {line}: a count has no outcome", line=cell.line))
            if count := _count(cell):
                counts[_outcome(keys.cells[row], dice)] += count
            else:
                counts[keys.cells[row].number or 0] += 0
    notes = [phrase("Read as counts: {throws} {throws:throw|throws}.", throws=counts.total())]
    if len(counted) > 1:
        notes.append(phrase("Sets of counts added together: {sets}.", sets=len(counted)))
    if missing := [outcome for outcome in dice.outcomes if outcome not in counts]:
        # A mistyped first or last outcome looks like a title or a footer.
        for dropped in table.left_out:
            if len(dropped) == len(columns) and dropped[-1].number and not is_total(dropped):
                raise not_whole(dropped[0])
        notes.append(phrase("No count is given for {outcomes}: taken as 0.", outcomes=missing))
    return counts, notes


def _keys(columns: list[Column], dice: Thrown) -> Column:
    """The column of outcomes."""
    free = [column for column in columns if column.role is not Role.COUNT] or columns
    named = [column for column in free if column.role is Role.OUTCOME]
    if named and (named[0] is free[0] or free[0].role is Role.INDEX or len(free) < len(columns)):
        return named[0]
    return columns[-1] if _keys_come_last(columns, dice) else free[0]


def _bare_counts(cells: list[Cell], dice: Thrown) -> tuple[Counter[int], list[Phrase]]:
    if len(cells) != len(dice.outcomes):
        raise BadTally(
            phrase(
                "{dice} needs {needed} counts, not {given}; or write each outcome beside its count",
                dice=dice.name,
                needed=len(dice.outcomes),
                given=len(cells),
            )
        )
    _refuse_decimals(cells)
    counts = Counter(dict(zip(dice.outcomes, map(_count, cells), strict=True)))
    note = phrase(
        "Read as the counts of {low} to {high}, in that order: {throws} {throws:throw|throws}.",
        low=dice.outcomes[0],
        high=dice.outcomes[-1],
        throws=counts.total(),
    )
    return counts, [note]


def _refuse_decimals(cells: list[Cell]) -> None:
    """12.000 is twelve thousand beside 11.873. Among others like it, it may well be twelve."""
    if all(re.fullmatch(r"\d+[.,]000|0", cell.text) for cell in cells):
        for cell in cells:
            if cell.number:
                raise BadTally(
                    phrase(
                        "line {line}: {text:typed} could be {small} or {large}; write digits only",
                        line=cell.line,
                        text=cell.text,
                        small=cell.number // 1000,
                        large=cell.number,
                    )
                )


def _as_throws(table: Table, dice: Thrown) -> tuple[Counter[int], list[Phrase]]:
    columns = [column for column in table.columns if column.role is not Role.INDEX] or table.columns
    if len(columns) > 1 and _numbers_the_rows(columns[0], dice):
        columns = columns[1:]
    if len(dice.sides) < 2:
        columns = _without_total(columns)
    elif _are_faces(columns[: len(dice.sides)], dice) and len(columns) <= len(dice.sides) + 1:
        counts = Counter(_worths(columns, dice))
        note = phrase(
            "Read as the dice of one throw in each row: {throws} {throws:throw|throws}.",
            throws=counts.total(),
        )
        return counts, [note]
    columns = [column for column in columns if column.role is Role.OUTCOME] or columns
    cells = sorted(cell for column in columns for cell in column.cells.values())
    counts = Counter(_outcome(cell, dice) for cell in cells)
    return counts, [phrase("Read as a list: {throws} {throws:throw|throws}.", throws=len(cells))]


def _numbers_the_rows(column: Column, dice: Thrown) -> bool:
    """Three throws may rise one by one. Hardly five, and none rises past the dice."""
    numbers, faces = column.numbers, range(1, max(dice.sides, default=0) + 1)
    unlikely = len(numbers) > 4 or not set(numbers) <= {*dice.outcomes, *faces}
    return column.runs_on and numbers[0] < 2 and unlikely


def _are_faces(columns: list[Column], dice: Thrown) -> bool:
    """Whether there is a column for each die. A few slips are allowed, so as to be named later."""
    if len(columns) != len(dice.sides):
        return False
    pairs = zip(columns, dice.sides, strict=True)
    fits = [1 <= number <= sides for column, sides in pairs for number in column.numbers]
    return sum(fits) >= 0.85 * len(fits)


def _worths(columns: list[Column], dice: Thrown) -> list[int]:
    """A further column must hold what each throw made."""
    worths = []
    for row in sorted({row for column in columns for row in column.cells}):
        cells = [column.cells.get(row) for column in columns]
        line = next(cell.line for cell in cells if cell)
        faces = []
        for cell, sides in zip(cells, dice.sides, strict=False):
            if cell is None:
                raise BadTally(phrase("line {line}: a die is missing", line=line))
            if cell.number is None or not 1 <= cell.number <= sides:
                raise _impossible(cell, f"d{sides}")
            faces.append(cell.number)
        worths.append(dice.worth(tuple(faces)))
        if len(cells) > len(faces) and (written := cells[-1]) and written.number != worths[-1]:
            raise BadTally(
                phrase(
                    "line {line}: {faces:spaced} make {worth} with {dice}, not {text:typed}",
                    line=line,
                    faces=faces,
                    worth=worths[-1],
                    dice=dice.name,
                    text=written.text,
                )
            )
    return worths


def _without_total(columns: list[Column]) -> list[Column]:
    """A column that adds up the others must not be counted again."""
    if len(columns) < 2:
        return columns
    *parts, last = columns
    sums: Counter[int] = Counter()
    for part in parts:
        sums.update({row: cell.number or 0 for row, cell in part.cells.items()})
    adds_up = len(parts) > 1 and all(cell.number == sums[row] for row, cell in last.cells.items())
    if adds_up and len(last.cells) == len(sums) > 1:
        return parts
    return [column for column in columns if column.role is not Role.TOTAL] or columns


def _count(cell: Cell) -> int:
    if cell.number is None or cell.number < 0:
        raise BadTally(
            phrase("line {line}: a count cannot be {text:typed}", line=cell.line, text=cell.text)
        )
    return cell.number


def _outcome(cell: Cell, dice: Thrown) -> int:
    if cell.number is None or cell.number not in dice.outcomes:
        raise _impossible(cell, dice.name)
    return cell.number


def _impossible(cell: Cell, name: str) -> BadTally:
    return BadTally(
        phrase(
            "line {line}: {text:typed} cannot be thrown with {dice}; mend it, or choose other dice",
            line=cell.line,
            text=cell.text,
            dice=name,
        )
    )


def _left_out(rows: list[Row]) -> list[Phrase]:
    if not rows:
        return []
    named = [
        phrase("{text:typed}", text=" ".join(cell.text for cell in row[:20]))
        for row in rows[:_ROWS_NAMED]
    ]
    if more := len(rows) - len(named):
        named.append(phrase("and {more} more", more=more))
    return [phrase("Left out: {rows}.", rows=named)]
