"""The columns of numbers in a table, clear of its titles, names, notes and totals."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import Enum
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from kosti.engine.phrases import phrase
from kosti.odds.cells import BadTally, Cell

Row = list[Cell]


class Role(Enum):
    """What a heading says of its column, as a pattern. The first that fits counts."""

    ASIDE = (
        r"%|percent|\b(share|relative|cumulative|expected|exact|chance|probability|mean|average)\b"
        r"|процент|\b(доля|относит|накопл|ожида|точн|шанс|вероятн|средн)"
        r"|\b(date|time|timestamp|дата|время)\b"
    )
    INDEX = r"^(#|(no\.?|id|index|бросок|опыт)$|(throw|roll|trial|try)( ?(#|no\.?|number))?$|номер)"
    COUNT = (
        r"^(?!.*(dots|pips|points|очк|точек)).*"
        r"\b(counts?\b|times\b|freq|how many|number of|сколько|раза?\b|колич|кол-во|частот|число )"
    )
    TOTAL = r"^(grand )?total|^all$|^итог|^всего"
    OUTCOME = (
        r"\b(face|side|sum|score|value|result|outcome|point|dot|pip)s?\b"
        r"|\b(гран|сторон|сумм|очк|точек|значен|результ|исход|выпал)"
    )
    UNKNOWN = r""


def role_of(heading: str) -> Role:
    words = " ".join(heading[:100].lower().replace("_", " ").split())
    return next(role for role in Role if re.search(role.value, words))


class Column(NamedTuple):
    role: Role
    #: By row. Every one holds a whole number.
    cells: dict[int, Cell]

    @property
    def numbers(self) -> list[int]:
        return [cell.number or 0 for cell in self.cells.values()]

    @property
    def runs_on(self) -> bool:
        return _runs_on(self.numbers)


class Table(NamedTuple):
    columns: list[Column]
    #: The rows that are not data, but for the headings.
    left_out: list[Row]


def tabulate(cells: Sequence[Cell], outcomes: Collection[int]) -> Table:
    """A table with the `outcomes` along its top is turned on its side. Raises `BadTally`."""
    rows = _rows(cells)
    if not any(map(_numbers, rows)):
        raise BadTally(phrase("there are no throws here; give whole numbers, such as 3 5 2 6"))
    above: list[Row] = []
    if (top := _top_of_outcomes(rows, outcomes)) is not None:
        above, rows = rows[:top], _turned(rows[top:])
    head, body, foot = _split(rows)
    headings = {cell.column: role_of(cell.text) for cell in head.pop()} if head else {}
    if len(headings) == 1 and Role.UNKNOWN in headings.values():
        head.append(rows[len(head)])
    return Table(_columns(body, headings), [*above, *head, *foot])


def not_whole(cell: Cell) -> BadTally:
    return BadTally(
        phrase("line {line}: {text:typed} is not a whole number", line=cell.line, text=cell.text)
    )


def is_total(row: Row) -> bool:
    label = row[0].text.lower().strip(" :")
    return row[0].number is None and (role_of(label) is Role.TOTAL or label in ("sum", "сумма"))


def _rows(cells: Sequence[Cell]) -> list[Row]:
    return [list(row) for _, row in groupby(cells, attrgetter("row"))]


def _numbers(row: Row) -> list[int]:
    return [cell.number for cell in row if cell.number is not None]


def _runs_on(numbers: list[int]) -> bool:
    return len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _top_of_outcomes(rows: list[Row], outcomes: Collection[int]) -> int | None:
    """The row that lists the outcomes across the table, if one does."""
    numbered = [at for at, row in enumerate(rows) if len(_numbers(row)) >= len(outcomes)]
    if len(numbered) < 2:
        return None
    top, *below = numbered
    across = _numbers(rows[top])
    if (
        not (_runs_on(across) and set(across) >= set(outcomes))
        or _numbers(rows[below[0]]) == across
    ):
        return None
    down = [rows[at][0].number for at in below]
    if down == across and role_of(rows[top][0].text) is Role.OUTCOME:
        return None
    if down == across and role_of(rows[top][0].text) is Role.UNKNOWN:
        raise BadTally(
            phrase("the outcomes run both across and down; head one side with names, not numbers")
        )
    # Two dice may well fall 1 2, and then more throws follow. A coin's table has its labels.
    return top if len(across) > 3 or rows[top][0].number is None else None


def _turned(rows: list[Row]) -> list[Row]:
    cells = [cell._replace(row=cell.column, column=cell.row) for row in rows for cell in row]
    return _rows(sorted(cells, key=attrgetter("row", "column")))


def _split(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The rows above the data, the data, and the rows among and under it that are not data."""
    numbered = [row for row in rows if _numbers(row)]
    filled = Counter(cell.column for row in numbered for cell in row if cell.number is not None)
    fullest = max(filled.values())
    lead = min(column for column, count in filled.items() if 3 * count >= 2 * fullest)

    def is_data(row: Row) -> bool:
        return any(cell.column == lead and cell.number is not None for cell in row)

    places = [at for at, row in enumerate(rows) if is_data(row)]
    first, last = places[0], places[-1]
    # A title may hold a year, but the headings still come after it.
    for at in range(first, min(last, first + 4)):
        roles = {role_of(cell.text) for cell in rows[at]}
        repeated = first and _texts(rows[at]) == _texts(rows[first - 1])
        if not _numbers(rows[at]) and roles - {Role.UNKNOWN} and not repeated:
            first = at + 1
            break
    if first and _spoilt(rows[first - 1], rows[first]):
        first -= 1
    head = rows[:first]
    body: list[Row] = []
    foot: list[Row] = []
    wide = len(_numbers(rows[last])) > 2
    for at, row in enumerate(rows[first:], first):
        if at > last or (body and is_total(row)):
            foot.append(row)
        elif _numbers(row):
            body.append(row)
        elif wide and len(row) == 1:
            foot.append(row)
        elif not (head and _texts(row) == _texts(head[-1])):
            raise not_whole(next((cell for cell in row if cell.column >= lead), row[0]))
    return head, body, foot


def _spoilt(row: Row, data: Row) -> bool:
    """Whether a row just above the data is data too, with a slip in its first number."""
    numbers = _numbers(row)
    headings = role_of(row[0].text) is not Role.UNKNOWN and row[0].text[0] != "#"
    teams = _runs_on(numbers) and numbers[0] == 1
    alike = row[-1].column == data[-1].column and len(numbers) == len(_numbers(data)) - 1
    return bool(numbers) and alike and not headings and not teams


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row]


def _columns(body: list[Row], headings: dict[int, Role]) -> list[Column]:
    found: dict[int, dict[int, Cell]] = defaultdict(dict)
    for row in body:
        for cell in row:
            found[cell.column][cell.row] = cell
    columns: list[Column] = []
    for place, cells in sorted(found.items()):
        role = headings.get(place, Role.UNKNOWN)
        odd = [cell for cell in cells.values() if cell.number is None]
        # Names and notes have columns of their own. One word in a line of throws is a slip.
        words = 2 * len(odd) > len(cells) and (len(body) > 1 or not columns or bool(headings))
        if role is Role.ASIDE or (words and role is not Role.COUNT):
            continue
        if odd:
            raise not_whole(odd[0])
        columns.append(Column(role, cells))
    roles = [column.role for column in columns]
    blank_form = roles == [Role.OUTCOME] and Role.COUNT in headings.values()
    if not columns or blank_form:
        raise BadTally(phrase("there are no throws here; give whole numbers, such as 3 5 2 6"))
    return columns
