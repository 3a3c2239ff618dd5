"""The server as a real process: killed, raced, and refused its port."""

import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from threading import Barrier, Event

import httpx
import pytest

from kosti.web import server as web_server
from tests.serving import serving

FRAGMENT = {"Kosti-Fragment": "1"}


def client(server):
    browser = httpx.Client(base_url=server.url, trust_env=False, timeout=30)
    browser.get(server.owners_address)
    return closing(browser)


def new_table(browser):
    form = {"game": "thousand", "player": ["Ann", "Bo"], "dice": "real"}
    response = browser.post("/tables", data=form)
    assert response.status_code == 303
    return response.headers["location"]


def move(browser, table, after, text="burn"):
    return browser.post(f"{table}/moves", data={"after": after, "move": text}, headers=FRAGMENT)


def moves(browser, table):
    return browser.get(f"{table}/record.json").json()["moves"]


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


def test_a_server_killed_in_mid_game_loses_no_acknowledged_move(tmp_path):
    acknowledged, under_way = [], Event()

    def play_until_cut_off(browser, table):
        with suppress(httpx.TransportError):
            while move(browser, table, len(acknowledged)).status_code == 200:
                acknowledged.append("burn")
                if len(acknowledged) == 25:
                    under_way.set()

    with serving(tmp_path) as server, client(server) as browser, ThreadPoolExecutor() as pool:
        table = new_table(browser)
        playing = pool.submit(play_until_cut_off, browser, table)
        under_way.wait(30)
        server.kill()
        playing.result()
    assert len(acknowledged) >= 25

    port = server.url.rpartition(":")[2]
    with serving(tmp_path, "--port", port) as server, client(server) as browser:
        kept = moves(browser, table)
        # The move that was in flight may be on disk with its answer lost.
        assert kept in (acknowledged, [*acknowledged, "burn"])
        assert move(browser, table, len(acknowledged) - 1).status_code == 409
        assert move(browser, table, len(kept), "85").status_code == 200


def race(servers, table, rounds):
    """Send each move through every one of `servers` at once."""
    start = Barrier(len(servers))

    def racer(server):
        statuses = []
        with client(server) as browser:
            for after in range(rounds):
                start.wait(30)
                statuses.append(move(browser, table, after).status_code)
        return statuses

    with ThreadPoolExecutor(len(servers)) as pool:
        return [sorted(statuses) for statuses in zip(*pool.map(racer, servers), strict=True)]


def test_workers_racing_on_one_move_play_it_once(tmp_path):
    # Which worker takes a connection is the system's choice, so a second server makes sure that
    # the race is between processes.
    with (
        serving(tmp_path, "--workers", 2) as one,
        serving(tmp_path) as other,
        client(one) as browser,
    ):
        table = new_table(browser)
        assert race([one, one, one, other], table, 15) == [[200, 409, 409, 409]] * 15
        assert moves(browser, table) == ["burn"] * 15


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
