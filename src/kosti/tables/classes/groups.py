"""Dealing a class into groups, and keeping every pupil in one."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from random import SystemRandom
from typing import Any

from kosti.engine.errors import BadSetup
from kosti.engine.phrases import phrase
from kosti.engine.rules import Rules
from kosti.tables import seats
from kosti.tables.classes import seating
from kosti.tables.classes.room import WHOLE_CLASS, Group, Pupil, Room, Stage

USUAL_SIZE = 3
#: How many games in a row a group may start for itself.
MOST_REMATCHES = 20


def sizes(rules: Rules[Any, Any]) -> range:
    return range(rules.about.players[0], seating.most_seats(rules) + 1)


def usual_size(rules: Rules[Any, Any]) -> int:
    return min(sizes(rules), key=lambda size: abs(size - USUAL_SIZE))


def how_many(pupils: int, size: int, most: int) -> int:
    """The count of groups that comes nearest to `size`, and leaves nobody alone who need not be."""
    if size == WHOLE_CLASS:
        return 1
    nearest = max(ceil(pupils / size - 0.5), 1)
    with_a_seat_each = ceil(pupils / most)
    return max(nearest, with_a_seat_each) if pupils >= 2 * with_a_seat_each else nearest


def sized(room: Room, size: int) -> Room:
    allowed = sizes(room.lesson.rules)
    if size != WHOLE_CLASS and size not in allowed:
        raise BadSetup(
            phrase("a group for this game has {low} to {high}", low=allowed[0], high=allowed[-1])
        )
    return replace(room, size=size)


def deal(room: Room) -> Room:
    """New groups by lot. The games of the old ones stop where they are, and stay on the chart."""
    lesson, pupils = room.lesson, room.present
    if not pupils:
        raise BadSetup(phrase("there is nobody to deal into groups yet"))
    SystemRandom().shuffle(pupils)
    room = room.with_lesson(deals=(*lesson.deals, ()))
    count = how_many(len(pupils), room.size, seating.most_seats(lesson.rules))
    for group in range(count):
        room = _with_group(room, pupils[group::count])
    return room


def again(room: Room, group: Group, real_dice: bool | None = None) -> Room:
    """The group's next game, in which the next pupil starts."""
    old = group.table
    settings = old.settings if real_dice is None else old.settings._replace(real_dice=real_dice)
    players, rules = old.game.players, old.game.rules
    guests = (guest for name in (*players[1:], players[0]) for guest in old.company.holders(name))
    pupils = [one for guest in guests if (one := room.pupil(guest.visitor)) and not one.away]
    if not pupils:
        return room
    if len(pupils) > len(players) == seating.most_seats(rules):
        table = replace(old.rematch(), settings=settings)
    else:
        table = seating.laid(room, pupils, rules, settings)
    room, table_id = room.with_new_table(table)
    return room.with_table(seats.arranged(old, following=table_id))


def move(room: Room, pupil: Pupil, number: int) -> Room:
    """To another group. One that has finished starts its next game."""
    old, new = room.group_of(pupil), numbered(room, number)
    if old is new:
        return room
    if new.table.game.turn is None:
        room = again(room, new)
    if old:
        room = room.with_table(seating.without(old.table, pupil))
    return room.with_table(seating.in_any_seat(room, numbered(room, number).table, pupil))


def numbered(room: Room, number: int) -> Group:
    for group in room.groups:
        if group.number == number:
            return group
    raise BadSetup(phrase("there is no group {number}", number=number))


def settled(room: Room) -> Room:
    """Bring the tables into line with the class: who has a seat, and whether they may move."""
    for pupil in room.pupils:
        group = room.group_of(pupil)
        if pupil.away and group and group.table.game.turn is not None:
            room = room.with_table(seating.without(group.table, pupil))
        elif not pupil.away and not group and room.stage is Stage.PLAY:
            room = _seated(room, pupil)
    current = {group.table.id for group in room.groups}
    for table in list(room.tables.values()):
        paused = not room.playing if table.id in current else table.game.turn is not None
        if paused != table.company.paused:
            room = room.with_table(seats.arranged(table, paused=paused))
    return room


def _seated(room: Room, pupil: Pupil) -> Room:
    """A latecomer plays at once: in the smallest group that has a seat, or else in a new one."""
    for group in room.dealt:
        if table := seating.back_in_seat(group.table, pupil):
            return room.with_table(table)
    if room.size == WHOLE_CLASS and room.dealt:
        return room.with_table(seating.in_any_seat(room, room.dealt[-1].table, pupil))
    for group in sorted(room.groups, key=lambda group: len(group.seated)):
        has_room = room.size > 1 and len(group.seated) <= room.size
        if has_room and (table := seating.in_own_seat(room, group.table, pupil)):
            return room.with_table(table)
    return _with_group(room, [pupil])


def _with_group(room: Room, pupils: list[Pupil]) -> Room:
    rules, settings, _, (*earlier, latest) = room.lesson
    room, table_id = room.with_new_table(seating.laid(room, pupils, rules, settings))
    return room.with_lesson(deals=(*earlier, (*latest, table_id)))
