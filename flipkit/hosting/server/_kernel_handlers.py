"""A page's life: it starts a kernel, talks to it, and stops it."""

import errno
import time
from collections import Counter
from contextlib import suppress

from tornado import web

from flipkit.hosting.server._handlers import Handler, ReadableErrors
from flipkit.hosting.server._places import Arrival, Places
from flipkit.hosting.server.pages import BUSY, TRY_AGAIN, keeps_its_kernel, message_page
from flipkit_widgets.kit.jupyter import voila

_NO_KERNEL = """<script>document.querySelector(".fk-loading")?.remove()</script>
<p class="fk-callout fk-warn" role="alert"><span>This page couldn't start. Wait a moment, then
<a href="">try again</a>.</span></p>"""

_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.ENOBUFS, errno.EAGAIN)
_LONGEST_START = 75  # seconds; Voila gives up at 60, but never ends the page
_MOST_WEBSOCKETS = 2  # for a page: its own, and one that the network dropped


class Page(Handler, voila.PageHandler):  # type: ignore[misc]
    """Starts a kernel, runs a notebook in it, and streams the result."""

    _arrival: Arrival | None = None

    @web.authenticated
    async def get(self, path: str) -> None:
        if path not in self.notebooks:
            raise web.HTTPError(404)
        if keeps_its_kernel(self):  # and its place. `prepare_page` answers before a kernel starts.
            await anext(self.get_generator(path))
            return
        places: Places = self.settings["pages"]
        owner = self.current_user.username
        if refusal := places.refusal(owner, self.is_local, self.kernel_manager.list_kernel_ids()):
            self._refuse(*refusal)
            return
        self._arrival = arrival = Arrival(self.environment)
        with places.held_for(arrival, owner):
            async with places.turns_to_start:
                if not arrival.has_gone:
                    await self._load(path, arrival)
            # A page that was closed or reloaded before it had loaded can't stop its own kernel.
            if arrival.has_gone:
                await self._stop_kernel(arrival)

    @property
    def is_local(self) -> bool:
        return True

    @property
    def environment(self) -> dict[str, str]:
        """Added to the kernel's."""
        return {}

    def on_connection_close(self) -> None:
        if self._arrival:
            self._arrival.has_gone = True

    async def _load(self, path: str, arrival: Arrival) -> None:
        try:
            await self._stream(path, arrival)
        except OSError as error:
            if error.errno not in _SHORTAGES:
                raise
            arrival.has_gone = True
            self._refuse(*BUSY)

    async def _stream(self, path: str, arrival: Arrival) -> None:
        deadline, is_running_cells = time.monotonic() + _LONGEST_START, False
        async for html in self.get_generator(path):
            self.write(html)
            self.flush()
            is_running_cells = is_running_cells or arrival.kernel_id in html
            if not html.startswith(voila.HEARTBEAT):
                continue
            if is_running_cells and arrival.has_gone:  # in a slow cell, which nobody is waiting for
                await self._stop_kernel(arrival)
            elif not is_running_cells and (
                time.monotonic() > deadline or not await self._is_alive(arrival)
            ):
                self.write(_NO_KERNEL)
                arrival.has_gone = True
                return

    async def _is_alive(self, arrival: Arrival) -> bool:
        kernels = self.kernel_manager
        return arrival.kernel_id in kernels and await kernels.is_alive(arrival.kernel_id)

    async def _stop_kernel(self, arrival: Arrival) -> None:
        with suppress(web.HTTPError):  # it has stopped already
            await self.kernel_manager.shutdown_kernel(arrival.kernel_id, now=True)

    def _refuse(self, title: str, text: str) -> None:
        self.set_status(503)
        self.set_header("Retry-After", "20")
        self.set_header("Refresh", "20")  # a page that came back by itself has nobody to press
        self.finish(message_page(title, text, link=TRY_AGAIN))


class Goodbye(voila.ShutdownHandler):  # type: ignore[misc]
    """A closing page stops its kernel. If it is still loading, `Page` picks the moment."""

    @web.authenticated
    async def post(self, kernel_id: str) -> None:
        if arrival := self.settings["pages"].loading.get(kernel_id):
            arrival.has_gone = True
            self.set_status(204)
        else:
            await super().post(kernel_id)


class Channels(ReadableErrors, voila.SocketHandler):  # type: ignore[misc]
    """A page's WebSocket to its kernel."""

    async def get(self, kernel_id: str) -> None:
        """Lasts as long as the WebSocket does."""
        places: Places = self.settings["pages"]
        if places.websockets[kernel_id] >= _MOST_WEBSOCKETS:
            raise web.HTTPError(503)
        places.websockets.update([kernel_id])
        try:
            await super().get(kernel_id)
        finally:
            places.websockets -= Counter([kernel_id])

    async def open(self, kernel_id: str) -> None:
        # Connecting takes extra sockets, and a whole class reconnects when the Wi-Fi comes back.
        async with self.settings["pages"].turns_to_connect:
            await super().open(kernel_id)
