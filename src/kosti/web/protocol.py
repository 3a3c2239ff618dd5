"""Connections whose other end has stopped reading. Closing one would wait for it for ever."""

from __future__ import annotations

from asyncio import TimerHandle

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

#: A screen that takes nothing for so long is cut off.
STALL_SECONDS = 30


class Protocol(HttpToolsProtocol):
    _stalled: TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def shutdown(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            super().shutdown()
