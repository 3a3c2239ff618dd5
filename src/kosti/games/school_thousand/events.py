"""What happens only in School Thousand."""

from __future__ import annotations

from dataclasses import dataclass

from kosti.engine.events import ScoreChange, SeatEvent
from kosti.engine.phrases import phrase


@dataclass(frozen=True, slots=True)
class FiveAlike(SeatEvent):
    says = phrase("{seat:name} throws five of a kind")
    note = phrase("five of a kind")


@dataclass(frozen=True, slots=True)
class FellShort(SeatEvent):
    says = phrase("{seat:name} has {points} after three throws, and needed {needed} to open")
    note = phrase("short of {needed}")
    points: int
    needed: int


@dataclass(frozen=True, slots=True)
class Blank(SeatEvent):
    says = phrase("Nothing scores, but nothing burns in a barrel")


@dataclass(frozen=True, slots=True)
class EnteredBarrel(SeatEvent):
    says = phrase("{seat:name} is in a barrel: two more moves to reach {top}")
    note = phrase("in a barrel")
    top: int


@dataclass(frozen=True, slots=True)
class LeftBarrel(SeatEvent):
    says = phrase("{seat:name} gets out of the barrel")
    note = phrase("out of the barrel")


@dataclass(frozen=True, slots=True)
class Stuck(ScoreChange):
    says = phrase("{seat:name} is still in the barrel, and is left with {score}")
    note = phrase("stuck in the barrel: {change:+}")
    score: int
