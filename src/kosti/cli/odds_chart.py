"""Chances drawn as bars in the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from kosti.cli.terminal import console, say, show, show_columns
from kosti.engine.phrases import Phrase, phrase
from kosti.odds import Study, percent, written

#: A longer fraction is shown only in JSON.
_LONGEST_FRACTION = 10**12
#: The ends of a long scale are gathered into one row each, as far as they are this unlikely.
_TAIL = 0.0005
_LONGEST_BAR, _SHORTEST_BAR = 40, 5
_EIGHTHS = " ▏▎▍▌▋▊▉"


class Row(NamedTuple):
    label: str
    keys: Sequence[str]

    def total(self, values: Mapping[str, Fraction]) -> Fraction:
        return sum((values[key] for key in self.keys), Fraction(0))


def show_setup(study: Study, names: Sequence[str]) -> None:
    show(study.title, style="bold")
    for seat, pick in enumerate(study.picks):
        show(phrase("{seat:name} picks {sums}", seat=seat, sums=pick), names)


def show_question(study: Study, question: str | None) -> None:
    asked = study.question(question)
    show()
    show(f"{say(asked.title)} [{asked.id}]", style="bold")


def rows(
    labels: Mapping[str, Phrase], names: Sequence[str], chances: Mapping[str, Fraction], most: int
) -> list[Row]:
    """A row for each outcome. A scale of more than `most` numbers is gathered into ranges."""
    keys = list(labels)
    if len(keys) <= most or not _is_scale(keys):
        return [Row(say(label, names), [key]) for key, label in labels.items()]
    shares = [float(chances[key]) for key in keys]
    low = sum(share < _TAIL for share in accumulate(shares))
    high = len(keys) - sum(share < _TAIL for share in accumulate(reversed(shares)))
    step = -(-(high - low) // (most - 2))
    # Ranges are of one width, or their bars could not be compared.
    cuts = sorted({0, *range(low, min(high + step, len(keys)), step), len(keys)})
    parts = [keys[start:end] for start, end in pairwise(cuts)]
    return [Row(part[0] if len(part) == 1 else f"{part[0]}..{part[-1]}", part) for part in parts]


def _is_scale(keys: Sequence[str]) -> bool:
    ends = keys[0], keys[-1]
    if not all(key.removeprefix("-").isdigit() for key in ends):
        return False
    return int(ends[1]) - int(ends[0]) == len(keys) - 1


def show_bars(
    table: Sequence[Sequence[str]], shares: Sequence[Fraction], headings: Sequence[Phrase] = ()
) -> None:
    """Each row is a label and some figures, and ends in a bar. The longest fills the room."""
    lines = [["", *map(say, headings)], *table] if headings else table
    used = sum(max(map(len, column)) + 2 for column in zip(*lines, strict=True)) + 3
    screen, top = console(), float(max(shares)) or 1
    room = max(_SHORTEST_BAR, min(_LONGEST_BAR, screen.width - used))
    bars = [_bar(float(share) / top * room, screen.options.ascii_only) for share in shares]
    bars = [""] * (len(lines) - len(bars)) + bars
    show_columns(
        ([*line, bar] for line, bar in zip(lines, bars, strict=True)), range(len(table[0]))
    )


def _bar(length: float, ascii_only: bool) -> str:
    if ascii_only:
        return "#" * round(length)
    whole, part = divmod(round(length * 8), 8)
    return ("█" * whole + _EIGHTHS[part]).rstrip()


def share(chance: Fraction) -> str:
    return _local(percent(chance))


def fraction(value: Fraction) -> str:
    """Empty if it is too long to read."""
    return written(value) if value.denominator < _LONGEST_FRACTION else ""


def decimal(value: Fraction) -> str:
    return _local(f"{float(value):z.3f}".rstrip("0").rstrip("."))


def number(value: Fraction) -> str:
    """As a decimal, and as a fraction too if that says more."""
    exact = fraction(value) if value.denominator > 1 else ""
    return f"{decimal(value)} ({exact})" if exact else decimal(value)


def _local(text: str) -> str:
    whole, point, part = text.partition(".")
    return say(phrase("{whole}.{part}", whole=whole, part=part)) if point else text
