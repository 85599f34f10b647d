"""A server on a system that rations files and sockets. Every request goes to 127.0.0.1."""

import asyncio
import re
import selectors
import socket
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest
import zmq
from tornado.httpclient import HTTPClientError

from benchmarks._light_page import LightPage
from support.rooms import door
from support.servers import play_after, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sets POSIX limits")

BUTTON = "import ipywidgets\nipywidgets.Button()"
UNLIMITED = 2**63 - 1
LAN = ("--lan", "--address=laptop.example")


def files(soft, hard=None):
    hard = hard or "resource.getrlimit(resource.RLIMIT_NOFILE)[1]"
    return f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"


def like_windows(sockets):
    """Its select() fails past a number of sockets. A smaller number needs fewer kernels."""
    return f"""
import selectors
from contextlib import suppress
class Selector(selectors.SelectSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > {sockets}:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)
selectors.DefaultSelector = Selector
with suppress(ImportError):
    from flipkit.hosting.server import _limits
    _limits._SELECT_TAKES = {sockets}
"""


async def arrive(server, path):
    try:
        return await LightPage(server.port).open(path)
    except HTTPClientError as error:
        assert error.code == 503
        assert b"Try again" in error.response.body


async def reconnect(page):
    page.close()
    await page.connect(page.kernel)
    await page.fetch_widgets()


def idle_connections(server, held, count):
    for _ in range(count):
        yield held.enter_context(socket.create_connection(("127.0.0.1", server.port)))


@pytest.mark.parametrize("flags", [(), LAN], ids=["alone", "lan"])
def test_a_macs_limit_is_raised_to_hold_a_full_room(serve, flags):
    server = serve(*flags, program=play_after(files(256)))
    if sys.platform == "linux":
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 70 * 13
    assert "room for" not in server.log()


@pytest.mark.parametrize("system", [files(190, 190), like_windows(72)], ids=["files", "select"])
def test_a_rush_at_a_hard_limit_is_asked_to_try_again_and_the_teacher_is_told(serve, system):
    server = serve(*LAN, program=play_after(system))
    wait_for(lambda: "Ctrl+C" in server.log(), "the welcome")
    room = int(re.search(r"room for (\d+) open pages, not 70", server.log())[1])
    assert room >= 3
    assert "too few for a class" in server.log()
    path = f"/voila/render/{server.write(BUTTON)}.ipynb?token={door(server)[1:]}"

    async def story():
        arrivals = await asyncio.gather(*(arrive(server, path) for _ in range(40)))
        pages = [page for page in arrivals if page]
        assert len(pages) == room
        with ExitStack() as held:
            list(idle_connections(server, held, 100))
            await asyncio.gather(*map(reconnect, pages))  # as when the Wi-Fi comes back
            assert await arrive(server, path) is None

    asyncio.run(story())
    assert "Traceback" not in server.log()


def test_idle_connections_make_way_for_a_page(serve):
    server = serve(program=play_after(files(128, 128)))
    path = f"/voila/render/{server.write(BUTTON)}.ipynb"
    with ExitStack() as held:
        list(idle_connections(server, held, 125))
        assert asyncio.run(asyncio.wait_for(arrive(server, path), 90))
    assert "Traceback" not in server.log()


def test_a_visitor_is_asked_to_try_again_while_every_connection_is_in_use(serve):
    slow = """
import asyncio
from flipkit.hosting.server._handlers import Home
Home.get = lambda self: asyncio.sleep(600)
"""
    server = serve(program=play_after(files(128, 128), slow))
    with ExitStack() as held:
        for connection in idle_connections(server, held, 125):
            connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        answer = asyncio.run(asyncio.wait_for(LightPage(server.port).fetch("/"), 90))
    assert (answer.code, b"flipkit is busy" in answer.body) == (503, True)
    assert "Traceback" not in server.log()


def test_a_system_with_no_memory_for_a_kernel_asks_to_try_again(serve):
    no_memory = """
import errno, os
from jupyter_client.provisioning import local_provisioner
def refuse(*args, **kwargs):
    raise OSError(errno.ENOMEM, os.strerror(errno.ENOMEM))
local_provisioner.launch_kernel = refuse
"""
    server = serve(program=play_after(no_memory))
    assert asyncio.run(arrive(server, "/voila/render/zz-blank.ipynb")) is None
    assert "memory" in server.log()


def claimed(pages):
    from flipkit.hosting.server._limits import claim

    with zmq.Context() as context:
        return claim(pages, context), context.get(zmq.MAX_SOCKETS)


@pytest.fixture
def mac(monkeypatch):
    """Its hard limit reads as unlimited, but it refuses any number over `most`."""
    system = SimpleNamespace(RLIMIT_NOFILE=8, RLIM_INFINITY=UNLIMITED, soft=256, most=10240)

    def setrlimit(_, limits):
        if limits[0] > system.most:
            raise ValueError("current limit exceeds maximum limit")
        system.soft = limits[0]

    system.getrlimit, system.setrlimit = lambda _: (system.soft, UNLIMITED), setrlimit
    monkeypatch.setitem(sys.modules, "resource", system)
    monkeypatch.setattr(sys, "platform", "darwin")
    return system


@pytest.mark.parametrize(
    ("most", "fewest", "utmost"), [(10240, 70, 70), (1024, 32, 53), (256, 3, 13)]
)
def test_a_mac_is_asked_for_less_until_it_agrees(mac, most, fewest, utmost):
    mac.most = most
    capacity, _ = claimed(70)
    assert fewest <= capacity.pages <= utmost
    assert capacity.pages * 19 + capacity.connections < mac.soft  # there, a page takes 19 files


def test_a_high_limit_is_never_lowered(mac):
    mac.soft = 9000
    assert (claimed(70)[0].pages, mac.soft) == (70, 9000)


def test_zeromq_is_asked_for_the_sockets_of_a_big_room(mac):
    capacity, sockets = claimed(300)
    assert capacity.pages == 300
    assert sockets > 300 * 6


def test_windows_holds_a_full_room_and_no_more_than_select_takes(monkeypatch):
    monkeypatch.setitem(sys.modules, "resource", None)
    monkeypatch.setattr(selectors, "DefaultSelector", selectors.SelectSelector)
    assert claimed(70)[0].pages == 70
    capacity, _ = claimed(200)
    assert capacity.pages * 6 + capacity.connections < 512
    assert "512 sockets" in capacity.advice
