"""Opening the database, bringing it up to date, and saying plainly when it fails."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from kosti.engine.errors import KostiError
from kosti.engine.phrases import phrase
from kosti.folders import data_folder


class StorageError(KostiError):
    """The database cannot be opened, read or written. Nothing was changed."""


def connect(url: str | None = None) -> Engine:
    """Open the database at a URL or a file's path, or else the user's own, and migrate it."""
    try:
        engine = create_engine(_locate(url))
    except StorageError:
        raise
    except (ArgumentError, ImportError, ValueError, OSError) as error:
        raise _failure(error) from None
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    config = Config()
    config.set_main_option("script_location", "kosti.tables:migrations")
    with transaction(engine, writing=True) as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise StorageError(phrase("the database is from a newer Kosti; update Kosti")) from None
    return engine


@contextmanager
def transaction(engine: Engine, writing: bool = False) -> Iterator[Connection]:
    """All or nothing, and on disk when the block ends. Raises `StorageError`."""
    try:
        with engine.connect() as connection, connection.execution_options(writing=writing).begin():
            yield connection
    except DBAPIError as error:
        raise _failure(error.orig or error) from error


def _locate(url: str | None) -> URL:
    if url and "://" in url:
        located = make_url(url)
        if located.get_backend_name() == "sqlite" and located.database in (None, "", ":memory:"):
            raise StorageError(phrase("the database must be a file, so that games are kept"))
        return located
    path = Path(url).expanduser() if url else data_folder() / "kosti.db"
    path.parent.mkdir(parents=True, exist_ok=True)
    return URL.create("sqlite", database=str(path))


def _failure(error: BaseException) -> StorageError:
    cause = str(error).strip().partition("\n")[0]
    return StorageError(phrase("the database cannot be used: {cause}", cause=cause))


def _prepare_sqlite(connection: Any, _record: object) -> None:
    # The driver would begin transactions late, leaving reads and migrations outside them.
    connection.isolation_level = None
    # FULL syncs the log at each commit, so an acknowledged move survives a power cut.
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A writer takes the lock first: SQLite does not wait for one that began as a reader.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
