"""uvicorn's HTTP, which would otherwise wait for a request's headers for ever, at any length."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_SECONDS = 30
LARGEST_HEADERS = 64 * 1024


class Protocol(HttpToolsProtocol):
    _hang_up: asyncio.TimerHandle | None = None
    _header_bytes: int | None = None  # A number while headers are arriving.

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._await_headers()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_bytes is not None:
            self._header_bytes += len(data)
            if self._header_bytes > LARGEST_HEADERS and not self.transport.is_closing():
                self.send_400_response("The request's headers are too large.")
        elif self.cycle is None or self.cycle.response_complete:
            # The rest of a body that was refused, or blank lines. Either stops uvicorn's own timer.
            self._await_headers()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_headers()
        self._header_bytes = 0

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _await_headers(self) -> None:
        self._hang_up = self._hang_up or self.loop.call_later(HEADER_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._hang_up:
            self._hang_up.cancel()
        self._hang_up = self._header_bytes = None
