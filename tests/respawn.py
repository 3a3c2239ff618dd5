"""`kosti`, killed with no warning and started again at each SIGUSR1.

Loading code and templates takes most of a start. That is done once, here, by a rehearsal on a
scratch database. Each server is a fork of this process, which never opens the real one.
"""

import gc
import os
import signal
import sys
import warnings
from importlib import import_module
from tempfile import TemporaryDirectory

from kosti import cli
from kosti.web.app import create_app

LOADED_LATE = (
    *("kosti.web.server", "rich.console", "uvicorn.loops.uvloop", "uvicorn.lifespan.on"),
    *("uvicorn.protocols.http.httptools_impl", "psycopg", "sqlalchemy.dialects.postgresql"),
)


def rehearse():
    with warnings.catch_warnings(action="ignore"), TemporaryDirectory() as folder:
        from tests.web.people import TestClient, change, shared_table

        app = create_app(f"{folder}/kosti.db")
        with TestClient(app, base_url="http://localhost") as host:
            table, _ = shared_table(host, players=("Ann", "Bo"), dice="real")
            host.post(f"{table}/start")
            assert change(host, table, move="85").status_code == 200
        app.state.store.engine.dispose()
    for module in LOADED_LATE:
        import_module(module)
    gc.collect()
    gc.freeze()


def main():
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    rehearse()
    while child := os.fork():
        signal.sigwait([signal.SIGUSR1])
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "the server had stopped by itself"
    sys.exit(cli.run(sys.argv[1:]))


if __name__ == "__main__":
    main()
