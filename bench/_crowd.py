"""Many phones in one process, with an HTTP client light enough to leave the server the cores."""

from __future__ import annotations

import asyncio
import random
import re
import secrets
import time
from collections.abc import Callable
from hashlib import sha256
from urllib.parse import urlencode, urlsplit

import httptools

_VERSION = re.compile(rb'data-version=\\?"(\d+)')
_MOVERS = re.compile(rb'data-movers="(\w*)')


class Connection(asyncio.Protocol):
    """One kept-alive connection. With `on_body`, an answer is a stream that never ends."""

    def __init__(self, host: str, cookie: str) -> None:
        self._head = f"Host: {host}\r\nCookie: kosti-visitor={cookie}\r\nKosti-Fragment: 1\r\n"
        self._parser = httptools.HttpResponseParser(self)
        self._parts: list[bytes] = []
        self.headers: dict[bytes, bytes] = {}
        self.streaming: Callable[[bytes], None] | None = None

    @classmethod
    async def open(cls, url: str, cookie: str) -> Connection:
        place = urlsplit(url)
        _, connection = await asyncio.get_running_loop().create_connection(
            lambda: cls(place.netloc, cookie), place.hostname, place.port
        )
        return connection

    def ask(self, path: str, form: dict | None = None) -> asyncio.Future[tuple[int, bytes]]:
        body = urlencode(form or {}, doseq=True)
        sized = (
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
        )
        method, sized = ("GET", "") if form is None else ("POST", sized)
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(f"{method} {path} HTTP/1.1\r\n{self._head}{sized}\r\n{body}".encode())
        return self._answer

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.lower()] = value

    def on_body(self, part: bytes) -> None:
        (self.streaming or self._parts.append)(part)

    def on_message_complete(self) -> None:
        body, self._parts = b"".join(self._parts), []
        self._answer.set_result((self._parser.get_status_code(), body))


class Phone:
    def __init__(self, url: str) -> None:
        self.url, self.cookie = url, secrets.token_urlsafe(32)
        self.version = 0

    async def connect(self) -> None:
        self.asking = await Connection.open(self.url, self.cookie)

    async def follow(self, table: CrowdedTable) -> None:
        def seen(part: bytes) -> None:
            for found in _VERSION.finditer(part):
                table.shown(self, int(found[1]))

        self.stream = await Connection.open(self.url, self.cookie)
        self.stream.streaming = seen
        self.stream.ask(f"{table.path}/events")


class CrowdedTable:
    """Four phones playing classic Thousand with screen dice."""

    def __init__(self, url: str, delays: list[float]) -> None:
        self.phones, self.delays = [Phone(url) for _ in range(4)], delays
        self._sent: dict[int, tuple[float, Phone]] = {}

    async def gather(self) -> None:
        host, *guests = self.phones
        for phone in self.phones:
            await phone.connect()
        # So far off that no luck ends a game while it is timed.
        far = {"option.target": 10_000, "option.barrel_at": 9_880}
        await host.asking.ask("/tables", {"game": "thousand", "player": "Host", "invite": 1} | far)
        self.path = host.asking.headers[b"location"].decode()
        _, lobby = await host.asking.ask(self.path)
        code = re.search(rb'data-waiting="(\w+)', lobby)[1].decode()
        for number, guest in enumerate(guests):
            await guest.asking.ask(f"/join/{code}", {"name": f"Guest {number}"})
        await host.asking.ask(f"{self.path}/start", {})
        self._read(host, (await host.asking.ask(self.path))[1])
        for phone in self.phones:
            await phone.follow(self)

    async def move(self, due: float) -> None:
        """Delays count from when the move was `due`, so that time in a queue counts too."""
        form: dict[str, object] = {"after": self._revision}
        if b'id="bank"' in self._html and random.random() < 0.6:
            form["move"] = "bank"
        elif b'id="roll"' in self._html:
            form |= {"move": "roll", "then": "throw"}
        mover = self._mover
        self._sent[self.version + 1] = due, mover
        if mover.asking.transport.is_closing():
            await mover.connect()
        status, html = await mover.asking.ask(f"{self.path}/moves", form)
        assert status == 200, html[:300]
        self._read(mover, html)

    def shown(self, phone: Phone, version: int) -> None:
        for number in range(phone.version + 1, version + 1):
            if number in self._sent and self._sent[number][1] is not phone:
                self.delays.append(time.perf_counter() - self._sent[number][0])
        phone.version = version

    def _read(self, phone: Phone, html: bytes) -> None:
        assert _VERSION.search(html), html[:2_000]
        self._html, self._revision = html, int(phone.asking.headers[b"kosti-revision"])
        self.version = int(_VERSION.search(html)[1])
        movers = _MOVERS.search(html)[1].decode()
        own = (one for one in self.phones if sha256(one.cookie.encode()).hexdigest()[:32] == movers)
        self._mover = next(own, self.phones[0])
