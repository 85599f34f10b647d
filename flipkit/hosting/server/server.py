"""Voila, serving one folder of notebooks to this computer."""

import asyncio
import errno
import logging
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado import netutil, web
from traitlets.config import Config

from flipkit.errors import FlipkitError
from flipkit.hosting.server._connections import Doorkeeper
from flipkit.hosting.server._handlers import notebooks
from flipkit.hosting.server._limits import Capacity, claim
from flipkit.hosting.server._logs import keep_to_faults
from flipkit.hosting.server._places import Kernels, Places
from flipkit.hosting.server._routes import routes
from flipkit.hosting.server.config import configure
from flipkit_widgets.kit.jupyter.voila import Voila

_PORTS_TO_TRY = 20


class Server:
    ip = "127.0.0.1"
    places = Places
    most_pages = 200
    capacity: Capacity
    """What the system granted. It is known once the server is ready."""

    # A page stops its kernel as it closes. One that crashed or lost the network can't, so a
    # kernel with no page is stopped after this many quiet seconds.
    abandoned_after = 120

    def __init__(self, folder: Path) -> None:
        if not notebooks(folder):
            raise FlipkitError(
                f"there are no notebooks in {folder}. `flipkit lessons DIR` copies them there."
            )
        self.folder = folder.resolve()

    def url(self, port: int) -> str:
        """Where this computer's own browser goes."""
        return f"http://{self.ip}:{port}/"

    def welcome(self, port: int) -> list[str]:
        """What else to tell whoever started the server."""
        return []

    def config(self) -> Config:
        config = Config()
        configure(config)
        config.Voila.root_dir = str(self.folder)
        config.Voila.log_level = logging.ERROR
        config.Voila.config_file_paths = []  # a stray voila.json must not change what is served
        config.VoilaConfiguration.multi_kernel_manager_class = Kernels
        config.VoilaConfiguration.http_keep_alive_timeout = 2  # how often `Page` can look round
        kernels = config.MappingKernelManager
        kernels.cull_idle_timeout = self.abandoned_after
        kernels.cull_interval = max(1, self.abandoned_after // 4)
        kernels.cull_busy = True
        return config

    def settings(self, port: int) -> dict[str, Any]:
        """Tornado's settings, over Voila's."""
        return {
            # Refuse other Host names, or a web page could reach us through a name of its own.
            "allow_remote_access": False,
            "log_function": lambda handler: None,
        }

    def routes(self, voila: Voila) -> list[tuple[Any, ...]]:
        return routes(voila.init_handlers())

    def run(self, port: int, ready: Callable[[int], None]) -> None:
        """Serve until told to stop. `ready` is given the port once pages can be opened."""
        sockets = listen(self.ip, port)
        voila = Voila(config=self.config())
        voila.initialize([])
        keep_to_faults(voila.log)
        with tempfile.TemporaryDirectory(prefix="flipkit-", ignore_cleanup_errors=True) as folder:
            voila.connection_dir = folder
            asyncio.run(self._serve(voila, sockets, ready))

    async def _serve(
        self, voila: Voila, sockets: list[socket.socket], ready: Callable[[int], None]
    ) -> None:
        stop = _stop_on_ctrl_c()
        port = sockets[0].getsockname()[1]
        settings = {**voila.init_settings(), **self.settings(port)}
        self.capacity = capacity = claim(self.most_pages, voila.kernel_manager.context)
        if not capacity.pages:
            raise FlipkitError(f"there is no room for a page. {capacity.advice}")
        places = self.places(capacity.pages, capacity.turns)
        application = web.Application(self.routes(voila), pages=places, **settings)  # type: ignore[arg-type,unused-ignore]
        door = Doorkeeper(application, places, capacity.connections)
        async with asyncio.TaskGroup() as group:
            doors = [group.create_task(door.admit(each)) for each in sockets]
            ready(port)
            await stop.wait()
            for each in doors:
                each.cancel()
        for listener in sockets:
            listener.close()
        await _close(places, voila.kernel_manager)


def _stop_on_ctrl_c() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def heard(*_: object) -> None:
        with suppress(RuntimeError):  # a second press may come after the loop has closed
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, heard)
    return stop


async def _close(places: Places, kernels: Kernels) -> None:
    logging.disable()  # whatever was in progress is about to be cut off, and would say so
    places.most = 0
    for arrival in places.loading.values():
        arrival.has_gone = True
    await kernels.kill_all()


def listen(ip: str, port: int) -> list[socket.socket]:
    """Listen on the first free port from `port` upwards."""
    ports = range(port, min(port + _PORTS_TO_TRY, 65536))
    for candidate in ports:
        try:
            return netutil.bind_sockets(candidate, ip, backlog=socket.SOMAXCONN)
        except OSError as error:
            # Windows answers "access denied" for a port that another program has reserved.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise FlipkitError(f"can't listen on {ip}: {error.strerror}.") from error
    raise FlipkitError(
        f"ports {ports[0]} to {ports[-1]} are all busy or reserved. Choose another with --port."
    )
