"""A kernel's ports, in the seconds before it opens them."""

import asyncio
import socket
import sys
from contextlib import ExitStack

import pytest
from jupyter_client.connect import port_names

from flipkit.hosting.server._starting import LightKernel


@pytest.mark.skipif(sys.platform != "linux", reason="ports are reserved only on Linux")
def test_a_kernel_starts_while_other_programs_take_free_ports(tmp_path):
    taken = []

    class InACrowd(LightKernel):
        def format_kernel_cmd(self, extra_arguments=None):
            """By now it has been told its ports. A neighbour keeps any that the system offers."""
            wanted = {getattr(self, name) for name in port_names}
            for _ in range(20_000):
                with socket.create_server(("127.0.0.1", 0)) as neighbour:
                    if neighbour.getsockname()[1] in wanted:
                        taken.append(held.enter_context(neighbour.dup()))
            return super().format_kernel_cmd(extra_arguments)

    async def start():
        kernel = InACrowd(connection_file=str(tmp_path / "kernel.json"))
        await kernel.start_kernel()
        client = kernel.client()
        try:
            assert not taken
            client.start_channels()
            await client.wait_for_ready(60)
            await kernel.restart_kernel(now=True)
            return await client.execute("pass", reply=True, timeout=60)
        finally:
            client.stop_channels()
            await kernel.shutdown_kernel(now=True)

    with ExitStack() as held:
        assert asyncio.run(start())["content"]["status"] == "ok"
