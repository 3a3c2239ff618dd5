"""Opening a database: migrations, URLs, and what is said when it cannot be used."""

import sqlite3
import stat
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import Queue
from threading import Barrier, Timer

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kosti.tables import drivers, house_rules, households, listing, notices, schema
from kosti.tables.company import OWNER
from kosti.tables.database import StorageError, connect, transaction
from kosti.tables.store import Store
from tests.tables.databases import fill_as_version_1, run_sql

pytestmark = pytest.mark.both_databases


@pytest.mark.parametrize("old", [False, True], ids=["from nothing", "from version 1"])
def test_the_migrations_build_the_schema_that_the_code_reads(database, old):
    if old:
        fill_as_version_1(database)
    with transaction(connect(database)) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_of_version_1_opens_for_ever(database):
    fill_as_version_1(database)
    engine = connect(database)
    (past,), (going,) = (
        listing.recent(engine, OWNER, True, 9),
        listing.recent(engine, OWNER, False, 9),
    )
    assert Store(engine).get(past.id).game.scores == (1000, 0)
    table = Store(engine).get(going.id)
    assert (table.game.players, table.redo().game.move) == (("B", "Анна"), "dice 5 2")
    assert listing.wins(engine, OWNER, 9) == [("Анна", 1, 1), ("B", 0, 1)]
    assert house_rules.saved(engine, OWNER, "thousand")["Дача"].options.truck == 0


@pytest.mark.parametrize("old", [False, True], ids=["from nothing", "from version 1"])
def test_hosts_that_start_at_once_migrate_once_and_agree_on_the_owners_key(database, old):
    if old:
        fill_as_version_1(database)
    together = Barrier(4)

    def start(_):
        together.wait(30)
        engine = connect(database)
        together.wait(30)
        return households.owner_key(engine)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, range(4)))) == 1


def test_a_new_file_that_another_process_is_opening_is_waited_for(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        finishing = Timer(0.2, other.rollback)
        finishing.start()
        assert listing.wins(connect(str(tmp_path / "new.db")), OWNER, 9) == []
        finishing.join()


def test_a_new_file_is_private(tmp_path):
    engine = connect(str(tmp_path / "new folder" / "kosti.db"))
    assert [stat.S_IMODE(one.stat().st_mode) for one in tmp_path.glob("*/*")] == [0o600] * 3
    engine.dispose()


def test_a_notice_is_heard_only_if_its_change_is_kept(database):
    engine, heard = connect(database), Queue()
    listener = notices.Listener(engine, lambda *notice: heard.put(notice))
    listener.start()
    assert heard.get(timeout=30) == (None, 0)
    with pytest.raises(ZeroDivisionError), transaction(engine, writing=True) as connection:
        notices.announce(connection, "undone", 1)
        raise ZeroDivisionError
    with transaction(engine, writing=True) as connection:
        notices.announce(connection, "kept", 2)
    assert heard.get(timeout=30) == ("kept", 2)
    listener.stop()
    listener.join()


def test_a_listener_outlasts_a_moment_when_every_connection_is_taken(database, monkeypatch):
    monkeypatch.setattr(drivers, "_CONNECTIONS", 1)
    monkeypatch.setattr(drivers, "_WAIT_SECONDS", 0)
    monkeypatch.setattr(notices, "_RETRY_SECONDS", 0.01)
    engine, heard = connect(database), Queue()
    listener = notices.Listener(engine, lambda *notice: heard.put(notice))
    with transaction(engine):
        listener.start()
        listener.join(0.1)
    assert heard.get(timeout=30) == (None, 0)
    listener.stop()
    listener.join()


def test_no_request_fails_for_a_restart_that_is_over(postgres_server, postgres_url):
    engine = connect(postgres_url)
    for crash in (False, True):
        postgres_server.stop(crash)
        postgres_server.start()
        assert listing.wins(engine, OWNER, 9) == []


def test_a_newer_database_is_refused(database):
    connect(database).dispose()
    run_sql(database, "UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(StorageError, match="newer Kosti"):
        connect(database)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping " * 100)
    with pytest.raises(StorageError, match="not a database"):
        connect(str(notes))
    assert notes.read_text() == "shopping " * 100


def test_an_encoding_that_cannot_hold_every_name_is_refused(postgres_server):
    def encoded(name):
        return postgres_server.new_database(f"ENCODING {name} TEMPLATE template0")

    with pytest.raises(StorageError, match="UTF8, not WIN1251"):
        connect(encoded("WIN1251"))
    fill_as_version_1(bytewise := encoded("SQL_ASCII"))
    assert listing.wins(connect(bytewise), OWNER, 1) == [("Анна", 1, 1)]


@pytest.mark.parametrize(
    ("url", "reason"), [("sqlite://", "must be a file"), ("nonsense://", "must be SQLite or")]
)
def test_an_unusable_url_is_refused(url, reason):
    with pytest.raises(StorageError, match=f"^the database {reason}"):
        connect(url)


@pytest.mark.parametrize("scheme", [" postgres", "PostgreSQL", "postgresql+psycopg2"])
def test_a_url_is_taken_as_other_programs_write_it(postgres_url, scheme):
    assert connect(postgres_url.replace("postgresql", scheme) + "\n").dialect.name == "postgresql"


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("postgresql://kosti:sesame@{server}/postgres", "password authentication failed"),
        ("postgresql://kosti@{server}/postgres?password=sesame", "password authentication failed"),
        ("postgresql://kosti:sesame@{server}/postgres?colour=red", "colour"),
        ("postgresql://kosti:x@{server}/sesame@{server}/postgres", "%40"),
        ("postgresql://127.0.0.1:sesame/postgres", "cannot be read"),
        ("postgresql:/kosti:sesame@{server}/postgres", "cannot be read"),
        ("postgresql ://kosti:sesame@{server}/postgres", "cannot be read"),
        ("user=kosti password=sesame", "cannot be read"),
        ("postgersql://kosti:sesame@{server}/postgres", "SQLite or PostgreSQL"),
    ],
)
def test_no_error_shows_a_password(postgres_server, tmp_path, monkeypatch, url, reason):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StorageError, match=reason) as raised:
        connect(url.format(server=f"127.0.0.1:{postgres_server.port}"))
    assert "sesame" not in "".join(traceback.format_exception(raised.value))
    assert list(tmp_path.iterdir()) == []
