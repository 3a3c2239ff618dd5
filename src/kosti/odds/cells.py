"""The cells of a table of numbers, however it was saved or typed."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from kosti.engine.decoding import decode
from kosti.engine.errors import KostiError
from kosti.engine.phrases import phrase

MOST_CELLS = 100_000

_SEPARATORS = "\t;,"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PLAIN = str.maketrans("−–—‒’", "----'", "\ufeff\u200b\u200e\u200f\x1a")
_WHOLE = re.compile(r"'?([+-]?[0-9]{1,15})(?:[.,]0{1,2}|[.,]0{4,})?")
_POWER = re.compile(r"-?[0-9](?:[.,][0-9]{1,18})?[eE]\+0?[0-9]")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ ',.])[0-9]{3}(?:\1[0-9]{3}){0,3}(?:[.,]00?)?")
_SPACED = re.compile(r"[+-]?[0-9]+(?:,? +[+-]?[0-9]+)+")
#: Between an outcome and its count, as in `6: 12` or `6 - 12`. A minus before a digit is a sign.
_JOINER = re.compile(r":(?!\d\d:)|=|->|→|(?<!\S)-(?!\S)|(?<=\d)-(?=\d)")
_PAIR = r"(-?[0-9]+) *(?:[:=]|- ) *([0-9]+)"
_PAIRS = re.compile(rf"{_PAIR}(?:[\s,;]++{_PAIR})+\.?")
_DATE_OR_TIME = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d{2,4}(?:[ T]\d\d?:[\d:]+)?")


class BadTally(KostiError):
    """Throws or counts that cannot be read, or could be read in two ways."""


class Cell(NamedTuple):
    line: int
    row: int
    column: int
    text: str
    #: None for anything but a whole number.
    number: int | None


def read_cells(data: str | bytes) -> list[Cell]:
    """Every cell that is not blank, row by row. Raises `BadTally`."""
    text = unicodedata.normalize("NFKC", _text(data).replace("№", "#")).translate(_PLAIN)
    text = re.sub(r"\r+\n?", "\n", text)
    if sum(1 for _ in re.finditer(r'[^\s;,|:="-]+', text)) > MOST_CELLS:
        raise BadTally(phrase("a table has at most {limit} cells", limit=MOST_CELLS))
    cells: list[Cell] = []
    for row, (line, texts) in enumerate(_rows(text)):
        for column, written in enumerate(texts):
            if written:
                cells.append(Cell(line, row, column, written, _number(written)))
    return cells


def _text(data: str | bytes) -> str:
    if isinstance(data, str):
        return data
    if data.startswith(_WORKBOOKS):
        raise BadTally(phrase("this is a workbook; save it as CSV, or copy its cells and paste"))
    try:
        text = decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadTally(phrase("this file is not text; save the table as CSV"))
    return text


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the number of its line."""
    if named := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        text = text[named.end() - 1 :]
    lines = text.split("\n")
    separator = named[1] if named and named[1] in _SEPARATORS else _separator(lines)
    if _PAIRS.fullmatch(text.strip()):
        for line, typed in enumerate(lines, 1):
            yield from ((line, list(pair)) for pair in re.findall(_PAIR, typed))
    elif separator:
        yield from _separated(text, separator)
    else:
        yield from enumerate(_typed(lines), 1)


def _separated(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            texts = [cell.strip() for cell in row]
            if any(cell.count("\n") > 1 and separator in cell for cell in texts):
                raise csv.Error
            yield line, [part for cell in texts for part in _parts(cell)]
            line = reader.line_num + 1
    except csv.Error:
        raise BadTally(phrase("line {line}: a quotation mark is not closed", line=line)) from None


def _separator(lines: list[str]) -> str:
    """The first sign that splits the lines with numbers. Commas may be decimal, so come last."""
    numbered = [line for line in lines if re.search(r"\d", line)]
    for sign in _SEPARATORS:
        bare = (re.sub(r'"[^"]*"', "", line) for line in numbered)
        if 2 * sum(sign in line for line in bare) > len(numbered):
            return sign
    return ""


def _typed(lines: list[str]) -> list[list[str]]:
    """The rows of lines that have only spaces, or stray signs, to divide them."""
    rows = [_words(line) if line else [] for line in lines]
    numbered = [row for row in rows if any(_number(text) is not None for text in row)]
    if 2 * sum(_number(row[-1]) is None for row in numbered) > len(numbered):
        return rows
    # Among lines of bare numbers, "5 May" is a title, and not a throw of 5.
    return [
        [line.strip()] if row and _number(row[0]) is not None and _number(row[-1]) is None else row
        for line, row in zip(lines, rows, strict=True)
    ]


def _words(line: str) -> list[str]:
    line = _JOINER.sub(" ", _DATE_OR_TIME.sub("date", line))
    words = re.findall(r'"([^"]*)"|((?:[^\s;,|"]|,(?=00?\b))+)', line)
    texts = [(quoted or bare).strip().rstrip(".)") for quoted, bare in words]
    # A name of several words is one cell, so that the numbers after it stay in their columns.
    first = next((at for at, text in enumerate(texts) if _number(text) is not None), 0)
    return [" ".join(texts[:first]), *texts[first:]] if first else texts


def _parts(cell: str) -> list[str]:
    """A cell may hold the dice of a whole throw, as `3 5`."""
    spaced = _number(cell) is None and _SPACED.fullmatch(cell)
    return re.split("[ ,]+", cell) if spaced else [cell]


def _number(text: str) -> int | None:
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    if _POWER.fullmatch(text) and (exact := Fraction(text.replace(",", "."))).denominator == 1:
        return int(exact)
    if _GROUPED.fullmatch(text):
        return int(re.sub(r"[.,]00?$|\D", "", text))
    return None
