"""The addresses that the server answers. Anything not listed here is not served."""

from typing import Any

from jupyter_server.base.handlers import APIHandler

from flipkit.hosting.server._handlers import Home, NotFound, ReadableErrors
from flipkit.hosting.server._kernel_handlers import Channels, Goodbye, Page
from flipkit_widgets.kit.jupyter import voila


def routes(voila_routes: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    options = next(route[2] for route in voila_routes if route[1] is voila.PageHandler)
    return [
        *(
            (pattern, _ours(handler), *rest)
            for pattern, handler, *rest in voila_routes
            if pattern.startswith(voila.NEEDED_ROUTES)
        ),
        ("/voila/render/(.*)", Page, options),
        ("/", Home),
        (".*", NotFound),
    ]


def _ours(handler: type) -> type:
    if handler is voila.ShutdownHandler:
        return Goodbye
    if handler is voila.SocketHandler:
        return Channels
    if issubclass(handler, APIHandler):
        return handler  # its errors are JSON, for scripts to read
    return type(handler.__name__, (ReadableErrors, handler), {})
