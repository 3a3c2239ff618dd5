"""A private PostgreSQL on loopback, for tests and benchmarks.

`python -m tests.postgres` checks that one can be started, and says how to get it if not.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg

from tests.serving import steady_port

START_SECONDS = 60
#: Where Debian, Fedora and Homebrew keep the server's programs, which is off the PATH.
FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
ADVICE = """PostgreSQL's server was not found, so what needs it cannot run. Install it:
    sudo apt-get install postgresql       (Debian)
    sudo dnf install postgresql-server    (Fedora)
    brew install postgresql@17            (macOS)
or set KOSTI_POSTGRES to the folder that holds its initdb and postgres.
It need not be running: the tests start their own."""


def find():
    """The folder of the server's programs, or None."""
    if chosen := os.environ.get("KOSTI_POSTGRES"):
        folders = [Path(chosen).expanduser().absolute()]
    else:
        folders = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
        folders += [one for pattern in FOLDERS for one in sorted(Path("/").glob(pattern))[::-1]]
    programs = ("initdb", "postgres")
    return next((one for one in folders if all(shutil.which(one / p) for p in programs)), None)


class Postgres:
    def __init__(self, programs, folder, durable):
        self.port, self.password = steady_port(), secrets.token_hex(12)
        self._programs, self._folder, self._durable = programs, folder, durable
        self._process, self._numbers = None, count(1)
        self._run_as = {"cwd": folder}
        (folder / "password").write_text(self.password)
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            import pwd

            nobody = pwd.getpwnam("nobody")
            self._run_as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (folder, folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        flags = "-D data -U kosti -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        made = subprocess.run(
            [programs / "initdb", *flags.split()], capture_output=True, text=True, **self._run_as
        )
        assert made.returncode == 0, made.stderr

    @property
    def pid(self):
        return self._process.pid

    def url(self, database):
        return f"postgresql://kosti:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of an empty database. `options` are those of CREATE DATABASE."""
        name = f"kosti_{next(self._numbers)}"
        self._run(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_database(self, url):
        self._run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        """Returns once it takes connections, on the same port each time."""
        settings = ["listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories="]
        settings += [] if self._durable else ["fsync=off", "full_page_writes=off"]
        log = self._folder / "log"
        with log.open("w") as written:
            self._process = subprocess.Popen(
                [self._programs / "postgres", "-D", "data", *(f"--{one}" for one in settings)],
                stdout=written,
                stderr=written,
                **self._run_as,
            )
        deadline = time.monotonic() + START_SECONDS
        while True:
            assert self._process.poll() is None and time.monotonic() < deadline, log.read_text()
            # It asks for no connection until this server, and so no other, has the port.
            with suppress(psycopg.OperationalError, OSError):
                if "ready" in (self._folder / "data/postmaster.pid").read_text().split():
                    return self._run("SELECT 1")
            time.sleep(0.02)

    def stop(self, crash=False):
        """With `crash` it saves nothing first, and must recover from its log when it starts."""
        if self._process and self._process.poll() is None:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait()

    def _run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)


@contextmanager
def running(durable=True):
    """A `Postgres` in a scratch folder until the block ends. Unless `durable`, it never syncs."""
    programs = find()
    assert programs, ADVICE
    with tempfile.TemporaryDirectory(prefix="kosti-postgres-") as folder:
        server = Postgres(programs, Path(folder), durable)
        try:
            server.start()
            yield server
        finally:
            server.stop(crash=True)


def main():
    if not find():
        sys.exit(ADVICE)
    with running(durable=False):
        print(f"PostgreSQL starts from {find()}")


if __name__ == "__main__":
    main()
