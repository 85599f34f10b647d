"""A page's messages at awkward moments: as a reply comes in, and as the server hangs up."""

import asyncio
import time
from types import SimpleNamespace

import zmq
import zmq.asyncio
from jupyter_client.session import Session
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets.config import Config

from flipkit.hosting.server._messages import PromptConnection
from flipkit.hosting.server.config import configure


def test_a_reply_that_comes_just_before_a_send_is_noticed(monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", "")
    configure(config := Config())
    channel_class = ServerKernelManager(config=config).client_factory().shell_channel_class

    async def exchange():
        with zmq.asyncio.Context() as context, context.socket(zmq.DEALER) as ours:
            ours.linger, session = 0, Session()
            with zmq.Context.shadow(context).socket(zmq.DEALER) as kernels:
                kernels.linger = 0
                ours.connect(f"tcp://127.0.0.1:{kernels.bind_to_random_port('tcp://127.0.0.1')}")
                channel = channel_class(ours, session)
                channel.send(session.msg("execute_request"))
                waiting = asyncio.ensure_future(channel.get_msg())
                await asyncio.sleep(0.2)
                session.send(kernels, "execute_reply")
                time.sleep(0.2)  # it arrives while the loop is busy
                channel.send(session.msg("comm_msg"))
                return await asyncio.wait_for(waiting, 5)

    assert asyncio.run(exchange())["msg_type"] == "execute_reply"


def test_a_message_after_the_server_hangs_up_is_dropped():
    connection = PromptConnection()
    connection.channels = {"shell": None}
    # Bypasses the trait's check of its type, since only `ws_connection` is read.
    connection._trait_values["websocket_handler"] = SimpleNamespace(ws_connection=None)
    unreadable = b"\0\0\0\6"
    assert connection.handle_incoming_message(unreadable) is None
