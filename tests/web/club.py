"""Several tables, played over HTTP and followed by event streams, whatever befalls the servers.

A table's moves are fixed beforehand, so the game must always be a beginning of that list. The host
holds both seats, so only the revision stands in the way of playing a move twice.
"""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from random import Random

import httpx

from kosti.tables.database import connect
from kosti.tables.store import Store
from tests.web.people import FRAGMENT, join, shared_table

PATIENCE_SECONDS = 60
_RETRY_SECONDS = 0.03
_ENDLESS = {"target": 10_000, "opening": 0, "overtake": 0, "truck": 0, "bolts": 0, "pits": ""}


def browser(url, cookies=None):
    return httpx.Client(
        base_url=url, cookies=cookies, timeout=PATIENCE_SECONDS, trust_env=False, verify=False
    )


def revision_in(html):
    return int(re.search(r'data-revision="(\d+)"', html)[1])


def position_in(html):
    """All of it but the classes that animate the last move."""
    return re.sub(r'<div id="table" class="[^"]*"', "", html)


class Screen:
    """A watcher who follows as a page does, and comes back when cut off."""

    def __init__(self, url, table, code, name):
        self.http, self.table = browser(url), table
        self.html, self.versions, self.closed = "", [0], False
        assert join(self.http, code, name, watch=1).status_code == 303

    def follow(self):
        while not self.closed:
            address = f"{self.table}/events?version={self.versions[-1]}"
            with suppress(httpx.TransportError), self.http.stream("GET", address) as stream:
                assert stream.status_code in (200, 503), stream.status_code
                for line in stream.iter_lines():
                    assert line != "event: gone"
                    if line.startswith('data: "'):
                        self._show(json.loads(line.removeprefix("data: ")))
            time.sleep(_RETRY_SECONDS)

    def _show(self, html):
        version = int(re.search(r'data-version="(\d+)"', html)[1])
        assert version > self.versions[-1], "a screen went back"
        self.versions.append(version)
        self.html = html


class ClubTable:
    def __init__(self, number, playing_at, watching_at):
        host = browser(playing_at[0])
        options = {f"option.{name}": value for name, value in _ENDLESS.items()}
        self.address, self.code = shared_table(
            host, players=("Ann", "Bo"), dice="real", preset="no-barrel", **options
        )
        self.screens = [
            Screen(url, self.address, self.code, f"Watcher {n}")
            for n, url in enumerate(watching_at)
        ]
        assert host.post(f"{self.address}/start").status_code == 303
        self.tabs = [host, *(browser(url, host.cookies) for url in playing_at[1:])]
        self.script = Random(number).choices(["burn", "total 5", "total 10"], k=3_000)
        self._first = revision_in(self.page())
        self.played = self.allowed = 0
        #: Answers of 503, and requests that a server took but never answered.
        self.refused = self.cut_off = 0
        self.closed = False

    def page(self):
        return self.tabs[0].get(self.address, headers=FRAGMENT).text

    def play(self):
        """Send each move from every tab at once, again and again until it is known to be played."""
        with ThreadPoolExecutor(len(self.tabs)) as pool:
            doubtful = False
            while not self.closed:
                if self.played < self.allowed or doubtful:
                    statuses = list(pool.map(self._send, self.tabs))
                    assert statuses.count(200) <= 1, "a move was played twice"
                    doubtful |= not {200, 409}.issuperset(statuses)
                    if 200 in statuses or 409 in statuses:
                        assert 200 in statuses or doubtful, "a new move was refused"
                        self.played, doubtful = self.played + 1, False
                        continue
                time.sleep(_RETRY_SECONDS)

    def _send(self, tab):
        after = self._first + self.played
        form = {"after": after, "move": self.script[self.played]}
        try:
            answer = tab.post(f"{self.address}/moves", data=form, headers=FRAGMENT)
        except (httpx.NetworkError, httpx.RemoteProtocolError) as error:
            self.cut_off += not isinstance(error, httpx.ConnectError)
            return None
        if answer.status_code == 503:
            assert "database cannot be used" in answer.text
            self.refused += 1
        else:
            assert answer.status_code in (200, 409), answer.text
            assert revision_in(answer.text) > after, "an acknowledged move was lost"
            assert revision_in(answer.text) == after + 1, "a move was played twice"
        return answer.status_code


class Club:
    def __init__(self, tables, threads):
        self.tables, self._threads = tables, threads

    def until(self, happened, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not happened():
            for thread in self._threads:
                assert not thread.done(), thread.result()
            assert time.monotonic() < deadline, f"waited in vain for {what}"
            time.sleep(0.005)

    def play(self, moves, then=0):
        """Wait for so many more moves at each table, and leave them playing up to `then` more."""
        goals = {table: table.played + moves for table in self.tables}
        for table, goal in goals.items():
            table.allowed = max(table.allowed, goal + then)
        self.until(lambda: all(one.played >= goal for one, goal in goals.items()), "moves")

    def until_refused(self):
        """Keep playing until every table has been told that the database cannot be used."""
        before = {table: table.refused for table in self.tables}

        def refused():
            for table in self.tables:
                table.allowed = max(table.allowed, table.played + 1)
            return all(table.refused > count for table, count in before.items())

        self.until(refused, "refusals")

    def settle(self):
        """Let play come to its end, and every screen to where it ended."""
        self.until(lambda: all(one.played == one.allowed for one in self.tables), "the last moves")
        ends = {one: position_in(table.page()) for table in self.tables for one in table.screens}
        self.until(lambda: all(position_in(one.html) == ends[one] for one in ends), "the screens")

    def check_stored(self, database):
        """The database itself holds every move that was acknowledged, once."""
        store = Store(connect(database))
        for table in self.tables:
            history = store.get(table.address.removeprefix("/tables/")).game.history
            assert list(history) == table.script[: table.played], "the stored game differs"
        store.engine.dispose()


@contextmanager
def club(playing_at, watching_at, tables=3):
    """Each table has a tab at each server of `playing_at`, and a screen at each of `watching_at`.

    The end of the block kills the servers, which ends the streams.
    """
    urls = [[server.url for server in servers] for servers in (playing_at, watching_at)]
    seated = [ClubTable(number, *urls) for number in range(tables)]
    screens = [screen for table in seated for screen in table.screens]
    with ThreadPoolExecutor(len(seated) + len(screens)) as pool:
        threads = [pool.submit(table.play) for table in seated]
        threads += [pool.submit(screen.follow) for screen in screens]
        try:
            yield Club(seated, threads)
        finally:
            for one in (*seated, *screens):
                one.closed = True
            for server in (*playing_at, *watching_at):
                server.kill()
    for thread in threads:
        thread.result()
    for http in (*(tab for one in seated for tab in one.tabs), *(one.http for one in screens)):
        http.close()


def health(server):
    with closing(browser(server.url)) as http:
        return http.get("/healthz").status_code
