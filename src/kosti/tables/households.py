"""The machine's owner: their key, and the games that become theirs when they show it."""

from __future__ import annotations

import secrets

from sqlalchemy import Engine, exists, insert, select, update

from kosti.tables.company import OWNER
from kosti.tables.database import lock, transaction
from kosti.tables.schema import house_rules, keys, metadata


def owner_key(engine: Engine) -> str:
    """The same for every process on this database, and made by the first that asks."""
    with transaction(engine, writing=True) as connection:
        lock(connection)
        key: str | None = connection.scalar(select(keys.c.value).where(keys.c.name == "owner"))
        if key is None:
            key = secrets.token_urlsafe(18)
            connection.execute(insert(keys).values(name="owner", value=key))
    return key


def give_to_owner(engine: Engine, household: str) -> None:
    """Where both have house rules of one name, the owner's stand."""
    theirs, mine = house_rules.c, house_rules.alias().c
    clash = exists().where(
        mine.household == OWNER, mine.game == theirs.game, mine.name_key == theirs.name_key
    )
    with transaction(engine, writing=True) as connection:
        lock(connection)
        for table in metadata.sorted_tables:
            if "household" in table.c:
                moved = update(table).where(table.c.household == household).values(household=OWNER)
                if "version" in table.c:
                    moved = moved.values(version=table.c.version + 1)
                connection.execute(moved.where(~clash) if table is house_rules else moved)
