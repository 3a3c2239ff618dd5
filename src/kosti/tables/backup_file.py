"""The backup file, format 1: lines of JSON in gzip, whose checksum shows damage or a lost end.

    {"kosti-backup": 1, "schema": "2"}
    {"table": "keys", "columns": ["name", "value"]}
    ["owner", "..."]
    {"end": true}

`schema` is the last migration that the database had had. A table's rows follow its heading, and it
follows the tables that it refers to. A JSON column is written as its text.
"""

from __future__ import annotations

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

from kosti.engine.errors import KostiError
from kosti.engine.phrases import phrase

FORMAT = 1
#: Far more than any row has.
MAX_LINE_BYTES = 16_000_000

_END = {"end": True}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Damaged(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("the backup is damaged or cut short; use another copy"))


class Foreign(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("that file was not made by kosti backup"))


class Newer(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("the backup is from a newer Kosti; update Kosti"))


class Section(NamedTuple):
    table: str
    columns: list[str]
    rows: Iterable[Sequence[object]]


def write(file: IO[bytes], schema: str, sections: Iterable[Section]) -> None:
    with (
        gzip.GzipFile("", "wb", 4, file) as packed,
        io.TextIOWrapper(packed, "utf-8", newline="\n") as text,
    ):
        print(_encode({"kosti-backup": FORMAT, "schema": schema}), file=text)
        for table, columns, rows in sections:
            print(_encode({"table": table, "columns": columns}), file=text)
            text.writelines(f"{_encode(tuple(row))}\n" for row in rows)
        print(_encode(_END), file=text)


def check(file: IO[bytes]) -> str:
    """Read the file to its end, and give its schema. Raises `Damaged`, `Foreign` or `Newer`."""
    with _unpacked(file) as packed:
        schema = _schema(packed)
        while packed.read(1 << 20):
            pass
    return schema


def is_backup(file: IO[bytes]) -> bool:
    """Whether it begins as one."""
    try:
        with _unpacked(file) as packed:
            _schema(packed)
    except KostiError as error:
        return isinstance(error, Newer)
    return True


def sections(file: IO[bytes]) -> Iterator[Section]:
    """The rows of each must be read before the next is asked for. Raises as `check` does."""
    line: Any

    def rows() -> Iterator[list[object]]:
        nonlocal line
        while isinstance(line := _line(packed), list):
            yield line

    with _unpacked(file) as packed:
        _schema(packed)
        line = _line(packed)
        while True:
            match line:
                case {"table": str(table), "columns": list(columns)}:
                    yield Section(table, columns, rows())
                case _ if line == _END and not packed.read(1):
                    return
                case _:
                    raise Damaged


@contextmanager
def _unpacked(file: IO[bytes]) -> Iterator[gzip.GzipFile]:
    file.seek(0)
    if file.read(2) != b"\x1f\x8b":
        raise Foreign
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as packed:
            yield packed
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Damaged from None


def _schema(packed: gzip.GzipFile) -> str:
    try:
        heading = _line(packed)
    except Damaged:
        raise Foreign from None
    match heading:
        case {"kosti-backup": int(number)} if number > FORMAT:
            raise Newer
        case {"kosti-backup": 1, "schema": str(schema)} if re.fullmatch("[0-9]{1,9}", schema):
            return schema
    raise Foreign


def _line(packed: gzip.GzipFile) -> Any:
    try:
        return json.loads(packed.readline(MAX_LINE_BYTES).decode())
    except (ValueError, RecursionError):
        raise Damaged from None
