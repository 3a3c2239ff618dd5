"""Opening the database, bringing it up to date, and saying plainly when it fails."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from kosti.engine.errors import KostiError
from kosti.engine.phrases import phrase
from kosti.folders import data_folder

_CONNECTIONS = 8
_WAIT_SECONDS = 10

# SQLite makes a writer who finds it busy sleep and try again. In a queue, none sleeps too long.
_writers: WeakKeyDictionary[Engine, AbstractContextManager[Any]] = WeakKeyDictionary()


class StorageError(KostiError):
    """The database cannot be opened, read or written. Nothing was changed."""


def connect(url: str | None = None) -> Engine:
    """Open the database at a URL or a file's path, or else the user's own, and migrate it."""
    try:
        located = _locate(url)
        patience = {} if _is_sqlite(located) else {"connect_timeout": _WAIT_SECONDS}
        engine = create_engine(
            located, pool_size=_CONNECTIONS, max_overflow=0, connect_args=patience
        )
    except StorageError:
        raise
    except ModuleNotFoundError as error:
        if error.name != "psycopg":
            raise _failure(error) from None
        raise StorageError(
            phrase("PostgreSQL needs the extra: pip install '.[postgres]'")
        ) from None
    except (ArgumentError, ImportError, ValueError, OSError) as error:
        raise _failure(error) from None
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
        _writers[engine] = Lock()
    config = Config()
    config.set_main_option("script_location", "kosti.tables:migrations")
    with transaction(engine, writing=True) as connection:
        lock(connection)
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise StorageError(phrase("the database is from a newer Kosti; update Kosti")) from None
    return engine


@contextmanager
def transaction(engine: Engine, writing: bool = False) -> Iterator[Connection]:
    """All or nothing, and on disk when the block ends. A reader sees one moment throughout.

    Raises `StorageError`.
    """
    options: dict[str, Any] = {"writing": writing}
    if not writing and engine.dialect.name == "postgresql":
        options["isolation_level"] = "REPEATABLE READ"
    try:
        with (
            _writers.get(engine, nullcontext()) if writing else nullcontext(),
            engine.connect() as connection,
            connection.execution_options(**options).begin(),
        ):
            yield connection
    except DBAPIError as error:
        raise _failure(error.orig or error) from error
    except PoolTimeout as error:
        raise _failure(error) from error


def lock(connection: Connection) -> None:
    """Wait for every other transaction that took this lock. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('kosti'))")


def _is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _locate(url: str | None) -> URL:
    if url and "://" in url:
        located = make_url(url)
        if located.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return located.set(drivername="postgresql+psycopg")
        if not _is_sqlite(located):
            raise StorageError(phrase("the database must be SQLite or PostgreSQL"))
        if located.database in (None, "", ":memory:"):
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
