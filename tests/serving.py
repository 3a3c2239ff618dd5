"""A real `kosti serve` process, on a free port, for tests and benchmarks."""

import os
import random
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Timer

START_SECONDS = 60


@dataclass(frozen=True)
class Server:
    url: str
    owners_address: str
    process: subprocess.Popen

    @property
    def pid(self):
        return self.process.pid

    def kill(self):
        """Stop the server and its workers with no warning, as `kill -9` does."""
        _kill(self.process)


def steady_port():
    """A free port below those that the system deals out, so it stays free across a restart."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


@contextmanager
def serving(home, *args, command=(sys.executable, "-m", "kosti"), cwd=None):
    """Serve the games kept in the folder `home` until the block ends."""
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            [*command, "serve", "--port", "0", *map(str, args)],
            env=os.environ | {"KOSTI_HOME": str(home)},
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        patience = Timer(START_SECONDS, _kill, [process])
        try:
            patience.start()
            address = re.search(r"http://\S+:\d+", process.stdout.readline())
            owners = re.search(r"http://\S+", process.stdout.readline())
            patience.cancel()
            assert address and owners, "the server printed no address"
            yield Server(address[0], owners[0], process)
        finally:
            patience.cancel()
            _kill(process)
            # Pytest shows this beside a test that failed.
            errors.seek(0)
            sys.stderr.write(errors.read())


def _kill(process):
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
