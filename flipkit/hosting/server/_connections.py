"""Lets in connections no faster than there is room for them."""

import asyncio
import socket
import time
from contextlib import suppress
from typing import Any

from tornado import httpserver, iostream, web

from flipkit.hosting.server._places import Places
from flipkit.hosting.server.pages import BUSY, TRY_AGAIN, message_page

_IDLE_AFTER = 0.5  # seconds
_PATIENCE = 5
_PAUSE = 0.02


class Doorkeeper(httpserver.HTTPServer):
    """When it is crowded, a newcomer takes an idle connection's place, or waits, or is told so.

    Browsers keep connections open in case they need them, and make new ones without complaint.
    """

    def initialize(self, application: web.Application, places: Places, most: int) -> None:  # type: ignore[override]
        super().initialize(application)
        self._places, self._most = places, most
        self._idle_since: dict[Any, float] = {}  # oldest first
        self._full_since: float | None = None

    async def admit(self, listener: socket.socket) -> None:
        """Runs until it is cancelled."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, address = await loop.sock_accept(listener)
            except OSError:  # the visitor left already, or the whole system is short of files
                await asyncio.sleep(_PAUSE)
                continue
            if await self._finds_room():
                self.handle_stream(iostream.IOStream(connection), address)
            else:
                await _turn_away(connection)
            await asyncio.sleep(0)  # so that a flood of arrivals can't stall the open pages

    async def _finds_room(self) -> bool:
        while len(self._connections) >= self._most + self._held_by_pages():
            now = time.monotonic()
            self._full_since = self._full_since or now
            oldest = next(iter(self._idle_since), None)
            if oldest and now - self._idle_since[oldest] > _IDLE_AFTER:
                await oldest.close()
            elif now - self._full_since > _PATIENCE:
                return False
            else:
                await asyncio.sleep(_PAUSE)
        self._full_since = None
        return True

    def _held_by_pages(self) -> int:
        """A loading page's connection is paid for by its place."""
        return sum(not page.has_gone for page in self._places.loading.values())

    def start_request(self, server_conn: Any, request_conn: Any) -> Any:
        """Tornado calls this when it begins to wait for a connection's next request."""
        self._idle_since[server_conn] = time.monotonic()
        delegate: Any = super().start_request(server_conn, request_conn)
        finish = delegate.finish

        def finish_reading() -> None:
            self._idle_since.pop(server_conn, None)
            finish()

        delegate.finish = finish_reading
        return delegate

    def on_close(self, server_conn: object) -> None:
        self._idle_since.pop(server_conn, None)
        super().on_close(server_conn)


async def _turn_away(connection: socket.socket) -> None:
    page = message_page(*BUSY, link=TRY_AGAIN).encode()
    head = (
        "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 20\r\nRefresh: 20\r\n"
        "Connection: close\r\nContent-Type: text/html; charset=utf-8\r\n"
        f"Content-Length: {len(page)}\r\n\r\n"
    )
    loop = asyncio.get_running_loop()
    with connection, suppress(OSError):
        async with asyncio.timeout(_IDLE_AFTER):
            await loop.sock_recv(connection, 65536)  # left unread, it would cut off the answer
            await loop.sock_sendall(connection, head.encode() + page)
