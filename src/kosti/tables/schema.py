"""The database as the code reads it. Every change here needs a migration beside it."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(40), nullable=False),
    Column("preset", String(40)),
    Column("options", JSON, nullable=False),
    Column("players", JSON, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("throw_off", JSON, nullable=False),
    Column("owed", JSON, nullable=False),
    Column("revision", Integer, nullable=False),
    # Rows of `moves` past this number are undone, and wait for redo.
    Column("played", Integer, nullable=False),
    # The rest repeats what a replay would give, so that lists need none.
    Column("summary", JSON, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Index("tables_by_recency", "over", "updated"),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    Column("draws", JSON, nullable=False),
    Column("joined", Boolean, nullable=False),
)

# A row for each player of a game that has an announced winner.
results = Table(
    "results",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("won", Integer, nullable=False),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("game", String(40), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("preset", String(40)),
    Column("options", JSON, nullable=False),
)
