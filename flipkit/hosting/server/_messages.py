"""How messages pass between the server and a page's kernel, where Jupyter's own way falls short."""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from traitlets import Type


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each message at once. TCP would hold small ones back for 40 ms, on every click."""

    def connect(self) -> Any:
        handler: Any = self.websocket_handler
        if handler.ws_connection is not None:
            handler.set_nodelay(True)
        return super().connect()

    def handle_incoming_message(self, incoming_msg: str) -> None:
        """Jupyter misreads one that comes after it has hung up, and takes 3 GB to do so."""
        handler: Any = self.websocket_handler
        if handler.ws_connection is not None:
            super().handle_incoming_message(incoming_msg)


class _WakefulChannel(AsyncZMQSocketChannel):
    def send(self, msg: dict[str, Any]) -> None:
        """Sending can swallow the signal that a reply has come, so look for one afterwards."""
        super().send(msg)
        self.socket.get(zmq.EVENTS)


class _BriskChannel(AsyncZMQSocketChannel):
    async def get_msg(self, timeout: float | None = None) -> dict[str, Any]:  # type: ignore[override]
        """Jupyter waits for 0.2 s of silence from a new kernel. A page can skip what comes late."""
        return await super().get_msg(timeout and min(timeout, 0.02))


class WakefulClient(AsyncKernelClient):
    """Runs a page's cells. Without it, a page that uses `interact` may never finish loading."""

    shell_channel_class = Type(_WakefulChannel)
    iopub_channel_class = Type(_BriskChannel)
