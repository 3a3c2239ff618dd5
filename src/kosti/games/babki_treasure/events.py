"""What happens in Find the treasure."""

from __future__ import annotations

from dataclasses import dataclass

from kosti.engine.events import ScoreChange, SeatEvent
from kosti.engine.phrases import Phrase, phrase

#: Words: a voice may read a numeral in the wrong gender, and a child could match it to a card.
COUNTS = (
    *(phrase("One bone!"), phrase("Two bones!"), phrase("Three bones!"), phrase("Four bones!")),
    *(phrase("Five bones!"), phrase("Six bones!"), phrase("Seven bones!"), phrase("Eight bones!")),
    *(phrase("Nine bones!"), phrase("Ten bones!")),
)


@dataclass(frozen=True, slots=True)
class OnlySand(SeatEvent):
    says = phrase("There is only sand here.")


@dataclass(frozen=True, slots=True)
class Uncovered(SeatEvent):
    says = phrase("Look, a {thing}!")
    patch: int
    thing: Phrase


@dataclass(frozen=True, slots=True)
class Counted(SeatEvent):
    says = phrase("{count} Into the chest.")
    patch: int
    count: Phrase


@dataclass(frozen=True, slots=True)
class NotABone(SeatEvent):
    says = phrase("A {thing} is not a bone. It can stay in the sand.")
    patch: int
    thing: Phrase


@dataclass(frozen=True, slots=True)
class Hinted(SeatEvent):
    says = phrase("{seat:name} gets a hint")


@dataclass(frozen=True, slots=True)
class Missed(SeatEvent):
    says = phrase("It is not {answer}. Have another go.")
    answer: int


@dataclass(frozen=True, slots=True)
class Filled(ScoreChange):
    says = phrase("{seat:name} is right: the chest holds {bones} {bones:bone|bones}.")
    note = phrase("a chest of {bones} {bones:bone|bones}")
    bones: int
