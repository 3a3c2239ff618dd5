"""Classes on disk. A change to a class and to its tables is one transaction.

It begins by writing to the class's row, so that changes to one class wait for one another in
whichever processes they are made.
"""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from kosti import games
from kosti.tables import codes, notices, rows, seats
from kosti.tables.classes import groups
from kosti.tables.classes.room import Lesson, NoSuchClass, Pupil, Room, Stage, in_order
from kosti.tables.database import transaction
from kosti.tables.schema import classes, pupils, tables
from kosti.tables.store import Store
from kosti.tables.table import Settings, Table

_STATE = ("language", "size", "paused", "open_until", "revealed", "lit")


def add(store: Store, room: Room) -> Room:
    """Store a new class, and return it with its id and its code."""
    with transaction(store.engine, writing=True) as connection:
        while _with_code(connection, code := codes.new(codes.CLASS_LENGTH)):
            pass
        room = replace(room, id=secrets.token_hex(8), code=code, version=1)
        fixed = {"id": room.id, "household": room.household, "code": code, "version": 1}
        connection.execute(insert(classes), fixed | _columns(room))
    return room


def get(store: Store, class_id: str, known: Room | None = None) -> Room:
    """The tables that are still as in `known` are not read again. Raises `NoSuchClass`."""
    with transaction(store.engine) as connection:
        return _read(store, connection, _checked(class_id), known.tables if known else {})


def with_code(store: Store, code: str) -> Room | None:
    with transaction(store.engine) as connection:
        class_id = _with_code(connection, code)
        return _read(store, connection, class_id, {}) if class_id else None


def change(store: Store, class_id: str, step: Callable[[Room], Room]) -> Room:
    """Apply `step` to the class as it stands. Raises `NoSuchClass`, and whatever `step` raises."""
    with transaction(store.engine, writing=True) as connection:
        old = _hold(store, connection, class_id)
        new = _write_tables(store, connection, old, groups.settled(step(old)))
        connection.execute(update(classes).where(classes.c.id == class_id), _columns(new))
        if gone := [pupil.id for pupil in old.pupils if pupil not in new.pupils]:
            connection.execute(
                delete(pupils).where(pupils.c.class_id == class_id, pupils.c.id.in_(gone))
            )
        if come := [pupil._asdict() for pupil in new.pupils if pupil not in old.pupils]:
            connection.execute(insert(pupils), [{"class_id": class_id, **row} for row in come])
        notices.announce(connection, class_id)
    return new


def remove(store: Store, class_id: str) -> None:
    """The class, its pupils, and its tables with all their moves. Raises `NoSuchClass`."""
    with transaction(store.engine, writing=True) as connection:
        room = _hold(store, connection, class_id)
        connection.execute(delete(tables).where(tables.c.class_id == class_id))
        connection.execute(delete(classes).where(classes.c.id == class_id))
        for topic in (class_id, *room.tables):
            notices.announce(connection, topic)
    for table_id in room.tables:
        store.memory.forget(table_id)


def _checked(class_id: str) -> str:
    if not class_id.isalnum():
        raise NoSuchClass
    return class_id


def _with_code(connection: Connection, code: str) -> str | None:
    class_id: str | None = connection.scalar(select(classes.c.id).where(classes.c.code == code))
    return class_id


def _hold(store: Store, connection: Connection, class_id: str) -> Room:
    """The class, which nobody else can change until the transaction ends, nor move in."""
    this = classes.c.id == _checked(class_id)
    connection.execute(update(classes).where(this).values(version=classes.c.version + 1))
    return _read(store, connection, class_id, {}, holding=True)


def _read(
    store: Store,
    connection: Connection,
    class_id: str,
    known: Mapping[str, Table],
    holding: bool = False,
) -> Room:
    row = connection.execute(select(classes).where(classes.c.id == class_id)).first()
    if row is None:
        raise NoSuchClass
    listed = select(*pupils.c[Pupil._fields]).where(pupils.c.class_id == class_id)
    versions = select(tables.c.id, tables.c.version).where(tables.c.class_id == class_id)
    found = connection.execute(
        versions.order_by(tables.c.id).with_for_update() if holding else versions
    ).all()
    return Room(
        row.household,
        lessons=tuple(map(_lesson, row.lessons)),
        title=row.title,
        pupils=in_order([Pupil(*pupil) for pupil in connection.execute(listed)]),
        stage=Stage(row.state["stage"]),
        tables={
            table_id: _table(store, connection, table_id, version, known.get(table_id))
            for table_id, version in found
        },
        id=row.id,
        code=row.code,
        version=row.version,
        **{name: row.state[name] for name in _STATE},
    )


def _table(
    store: Store, connection: Connection, table_id: str, version: int, known: Table | None
) -> Table:
    for table in (known, remembered := store.memory.find(table_id)):
        if table and table.version == version:
            return table
    row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
    earlier = remembered if remembered and remembered.version < version else None
    return store.memory.keep(rows.read(connection, row, earlier))


def _lesson(saved: Mapping[str, Any]) -> Lesson:
    return Lesson(
        games.find(saved["game"]).under(saved["preset"], saved["options"]),
        Settings.read(saved["settings"]),
        saved["guesses"],
        tuple(map(tuple, saved["deals"])),
    )


def _columns(room: Room) -> dict[str, object]:
    lessons = [
        {
            "game": lesson.rules.id,
            "preset": lesson.rules.preset,
            "options": lesson.rules.options.model_dump(mode="json"),
            "settings": lesson.settings._asdict(),
            "guesses": lesson.guesses,
            "deals": lesson.deals,
        }
        for lesson in room.lessons
    ]
    state = {name: getattr(room, name) for name in _STATE} | {"stage": room.stage.value}
    return {"title": room.title, "lessons": lessons, "state": state, "updated": time.time()}


def _write_tables(store: Store, connection: Connection, old: Room, new: Room) -> Room:
    """Returns the class with the ids that its new tables were given."""
    added = {
        key: store.insert(connection, table)
        for key, table in new.tables.items()
        if key not in old.tables
    }
    stored = {table.id: table for table in added.values()}
    for key, before in old.tables.items():
        table = new.tables[key]
        if following := added.get(table.company.following or ""):
            table = seats.arranged(table, following=following.id)
        stored[key] = table if table is before else store.update(connection, [(before, table)])[0]
    deals = tuple(
        tuple(added[key].id if key in added else key for key in deal) for deal in new.lesson.deals
    )
    return replace(new.with_lesson(deals=deals), tables=stored)
