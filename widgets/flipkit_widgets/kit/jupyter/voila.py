"""The parts of Voila that flipkit's server builds on.

Voila has no public way to guard a page, to count them, or to leave an address out.
Leans on Voila 0.5.
"""

from typing import Any

from nbconvert.filters.markdown_mistune import MarkdownWithMath
from voila.app import Voila
from voila.exporter import VoilaMarkdownRenderer
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler as ShutdownHandler
from voila.tornado.handler import TornadoVoilaHandler as PageHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler as SocketHandler

__all__ = ["HEARTBEAT", "NEEDED_ROUTES", "PageHandler", "ShutdownHandler", "SocketHandler", "Voila"]

HEARTBEAT = "<script>window.voila_heartbeat"
"""What Voila sends a page while it has nothing else."""
NEEDED_ROUTES = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")
"""Voila's other addresses list folders, and serve files from them."""


def prose(cell: Any, contents_manager: Any) -> str:
    """A Markdown cell as a page shows it, with its pictures inline."""
    renderer = VoilaMarkdownRenderer(
        escape=False, attachments=cell.get("attachments", {}), contents_manager=contents_manager
    )
    return str(MarkdownWithMath(renderer=renderer).render(cell.source))
