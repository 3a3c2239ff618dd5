"""A class as it stands: its pupils, its lessons and all its tables. It is an immutable value."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from kosti.engine.errors import BadSetup, KostiError
from kosti.engine.phrases import phrase
from kosti.engine.rules import Rules
from kosti.tables.company import Visitor
from kosti.tables.table import Settings, Table

#: The size of group that seats everybody at one table, in teams.
WHOLE_CLASS = 0
MOST_TABLES = 1_000


class NoSuchClass(KostiError):
    def __init__(self) -> None:
        super().__init__(phrase("you are not in this class, or it has been deleted"))


class Stage(Enum):
    JOIN = "join"
    GUESS = "guess"
    PLAY = "play"
    EXPLAIN = "explain"


class Pupil(NamedTuple):
    id: str
    visitor: str
    name: str
    away: bool = False
    #: A visitor who says that they are this pupil, on another phone. The teacher decides.
    asking: str | None = None


class Lesson(NamedTuple):
    """One game under one set of rules, with its own guesses and its own chart."""

    rules: Rules[Any, Any]
    settings: Settings
    #: By the pupil's id.
    guesses: Mapping[str, str]
    #: The first table of each group, for each time that groups were dealt.
    deals: tuple[tuple[str, ...], ...] = ()


class Group(NamedTuple):
    number: int
    #: Each is the rematch of the one before.
    games: tuple[Table, ...]

    @property
    def table(self) -> Table:
        return self.games[-1]

    @property
    def seated(self) -> list[str]:
        """The visitors who have a seat."""
        return [guest.visitor for guest in self.table.company.guests if guest.seat]


@dataclass(frozen=True)
class Room:
    household: str
    #: The teacher's, in which teams and spare seats are named.
    language: str
    lessons: tuple[Lesson, ...]
    #: How many pupils a group is meant to have, or `WHOLE_CLASS`.
    size: int
    title: str = ""
    pupils: tuple[Pupil, ...] = ()
    stage: Stage = Stage.JOIN
    paused: bool = False
    #: Seconds since the epoch. Until then, the code lets pupils in.
    open_until: float = 0
    revealed: bool = False
    #: The outcome that the teacher is explaining.
    lit: str = ""
    tables: Mapping[str, Table] = field(default_factory=dict, hash=False)
    id: str = ""
    code: str = ""
    #: Counts every change but those to a table alone.
    version: int = 0

    @property
    def lesson(self) -> Lesson:
        return self.lessons[-1]

    @property
    def locked(self) -> bool:
        return time.time() >= self.open_until

    @property
    def playing(self) -> bool:
        return self.stage is Stage.PLAY and not self.paused

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.away]

    def taught_by(self, visitor: Visitor) -> bool:
        return visitor.household == self.household

    def pupil(self, visitor_id: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils if pupil.visitor == visitor_id), None)

    def asked_for(self, visitor_id: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils if pupil.asking == visitor_id), None)

    def admits(self, visitor: Visitor) -> bool:
        return self.taught_by(visitor) or bool(self.pupil(visitor.id) or self.asked_for(visitor.id))

    @cached_property
    def dealt(self) -> list[Group]:
        """The groups of the latest deal, those that everybody has left included."""
        return list(self.groups_of(self.lesson.deals[-1])) if self.lesson.deals else []

    @cached_property
    def groups(self) -> list[Group]:
        return [group for group in self.dealt if group.seated]

    def group_of(self, pupil: Pupil) -> Group | None:
        return self._by_visitor.get(pupil.visitor)

    @cached_property
    def _by_visitor(self) -> dict[str, Group]:
        return {visitor: group for group in self.groups for visitor in group.seated}

    def groups_of(self, deal: tuple[str, ...]) -> Iterator[Group]:
        for number, first in enumerate(deal, 1):
            games, table = [], self.tables.get(first)
            while table:
                games.append(table)
                table = self.tables.get(table.company.following or "")
            if games:
                yield Group(number, tuple(games))

    def games_of(self, lesson: Lesson) -> list[Table]:
        groups = (group for deal in lesson.deals for group in self.groups_of(deal))
        return [table for group in groups for table in group.games]

    def with_lesson(self, **changes: Any) -> Room:
        return replace(self, lessons=(*self.lessons[:-1], self.lesson._replace(**changes)))

    def with_pupil(self, pupil: Pupil) -> Room:
        others = (one for one in self.pupils if one.id != pupil.id)
        return replace(self, pupils=in_order([*others, pupil]))

    def with_table(self, table: Table) -> Room:
        return replace(self, tables={**self.tables, table.id: table})

    def with_new_table(self, table: Table) -> tuple[Room, str]:
        """Its id serves until the class is stored. Raises `BadSetup`."""
        if len(self.tables) >= MOST_TABLES:
            raise BadSetup(
                phrase("a class plays at most {limit} games; open a new one", limit=MOST_TABLES)
            )
        table_id = f"new-{len(self.tables)}"
        return self.with_table(replace(table, id=table_id)), table_id


def in_order(pupils: list[Pupil]) -> tuple[Pupil, ...]:
    return tuple(sorted(pupils, key=lambda pupil: pupil.name.casefold().replace("ё", "е")))
