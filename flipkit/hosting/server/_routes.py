"""The addresses that the server answers. Anything not listed here is not served."""

from typing import Any

from jupyter_server.base.handlers import APIHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from flipkit.hosting.server._handlers import Home, NotFound, ReadableErrors
from flipkit.hosting.server._kernel_handlers import Channels, Goodbye, Page

# Of Voila's own addresses, these are kept. The rest list folders and serve files from them.
_KEPT = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")


def routes(voila_routes: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    options = next(route[2] for route in voila_routes if route[1] is TornadoVoilaHandler)
    return [
        *(
            (pattern, _ours(handler), *rest)
            for pattern, handler, *rest in voila_routes
            if pattern.startswith(_KEPT)
        ),
        ("/voila/render/(.*)", Page, options),
        ("/", Home),
        (".*", NotFound),
    ]


def _ours(handler: type) -> type:
    if handler is VoilaShutdownKernelHandler:
        return Goodbye
    if handler is VoilaKernelWebsocketHandler:
        return Channels
    if issubclass(handler, APIHandler):
        return handler  # its errors are JSON, for scripts to read
    return type(handler.__name__, (ReadableErrors, handler), {})
