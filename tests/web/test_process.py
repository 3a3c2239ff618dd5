"""The server as a real process: started, stopped, and refused its port."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress

import httpx
import pytest

from kosti.web import server as web_server
from tests.serving import serving


def client(server):
    browser = httpx.Client(base_url=server.url, trust_env=False, timeout=30)
    browser.get(server.owners_address)
    return closing(browser)


def kosti(home, *arguments, typed=""):
    return subprocess.run(
        [sys.executable, "-m", "kosti", "--lang", "en", *map(str, arguments)],
        env=os.environ | {"KOSTI_HOME": str(home)},
        input=typed,
        capture_output=True,
        text=True,
        timeout=60,
    )


def refusal(home, *arguments):
    done = kosti(home, "serve", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def test_workers_give_up_the_port_when_their_parent_is_killed(tmp_path):
    with serving(tmp_path, "--workers", 2) as server:
        with client(server) as browser:
            assert browser.get("/").status_code == 200
        os.kill(server.pid, signal.SIGKILL)
        deadline = time.monotonic() + 30
        while True:
            with suppress(web_server.CannotListen):
                web_server.listen("127.0.0.1", int(server.url.rpartition(":")[2])).close()
                break
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_a_game_begun_in_the_terminal_is_listed_and_ctrl_c_stops_quietly(tmp_path, capsys):
    kosti(tmp_path, "play", "thousand", "--real-dice", "--players", "Zelda,Bo", typed="85\n")
    with serving(tmp_path) as server, client(server) as browser:
        assert server.url.startswith("http://127.0.0.1:")
        assert "Zelda" in browser.get("/").text
        os.kill(server.pid, signal.SIGINT)
        assert server.process.wait(30) == 0
    assert capsys.readouterr().err == ""


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in refusal(tmp_path, "--port", port)


def test_a_file_that_is_no_database_gets_one_line_and_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 100)
    assert "database cannot be used" in refusal(tmp_path, "--port", 0, "--db", notes)
    assert notes.read_text() == "Not a database. " * 100


def test_a_malformed_host_is_refused():
    with pytest.raises(web_server.CannotListen, match="not an address of this machine"):
        web_server.listen("two..dots", 0)


def test_the_machines_name_is_accepted_only_off_loopback():
    assert web_server.host_names("Localhost", "127.0.0.1") == ["localhost"]
    assert socket.gethostname().lower() in web_server.host_names("0.0.0.0", "0.0.0.0")


def test_an_ipv6_address_is_printed_in_brackets():
    assert web_server.addresses("::1", 8000) == ("http://[::1]:8000", [])
