"""What the teacher's terminal shows: faults, and nothing for pages that come and go."""

import asyncio
import json
import signal
import socket
import sys
import uuid

import pytest
from tornado.httpclient import HTTPClientError

from benchmarks._light_page import LightPage
from support.rooms import door
from support.servers import play_after, wait_for

BUTTON = "import ipywidgets\nipywidgets.Button()"
SLOW = "import time\ntime.sleep(600)"


@pytest.fixture(params=["alone", "lan"])
def running(serve, request):
    """A terminal leaves SIGINT to Python, and a background job ignores it. Each is tried."""
    is_lan = request.param == "lan"
    handler = "SIG_IGN" if is_lan else "default_int_handler"
    program = play_after(f"import signal; signal.signal(signal.SIGINT, signal.{handler})")
    return serve(*(("--lan", "--address=laptop.example") if is_lan else ()), program=program)


def after_the_welcome(server):
    return server.log().partition("Press Ctrl+C to stop.\n")[2]


def address(server, *cells):
    return f"/voila/render/{server.write(*cells)}.ipynb?token={door(server)[1:]}"


def start_loading(server, path, until=b""):
    tab = socket.create_connection(("127.0.0.1", server.port), timeout=120)
    tab.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n\r\n".encode())
    received = b""
    while until not in received:
        received += tab.recv(65536) or pytest.fail(f"the page ended before {until}")
    return tab


async def say_goodbye(page, kernel):
    headers = {"X-XSRFToken": page.cookies.setdefault("_xsrf", "1234")}
    return await page.fetch(
        f"/voila/api/shutdown/{kernel}", method="POST", body="", headers=headers
    )


def test_wrong_addresses_and_kernels_that_have_gone_print_nothing(running):
    async def story():
        page = await LightPage(running.port).open(address(running, BUTTON))
        await asyncio.gather(say_goodbye(page, page.kernel), say_goodbye(page, page.kernel))
        for browser in (page, LightPage(running.port)):
            for kernel in (page.kernel, uuid.uuid4()):  # the second is from before a restart
                assert (await browser.fetch(f"/api/kernels/{kernel}")).code in (403, 404)
                assert (await say_goodbye(browser, kernel)).code in (403, 404)
                with pytest.raises(HTTPClientError, match=r"40[34]"):
                    await browser.connect(kernel)
            for path in (
                *("/favicon.ico", "/voila/render/missing.ipynb?token=wrong"),
                *("/voila/static/missing.js", "/voila/labextensions/missing.js", "/voila/static/"),
            ):
                for method, body in (("GET", None), ("HEAD", None), ("POST", "")):
                    assert 400 <= (await browser.fetch(path, method=method, body=body)).code < 500
        assert (await LightPage(running.port).fetch("/wrongtoken")).code in (403, 404)

    asyncio.run(story())
    running.stop()
    assert after_the_welcome(running) == ""


def test_a_tab_that_closes_while_it_loads_prints_nothing_and_leaves_no_kernel(running):
    path = address(running, SLOW, BUTTON)
    for moment in (b"<main", b'"kernelId"'):
        start_loading(running, path, until=moment).close()
        wait_for(lambda: not running.kernels(), "the kernel to stop")
    asyncio.run(LightPage(running.port).open(address(running, BUTTON)))
    running.stop()
    assert after_the_welcome(running) == ""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_with_pages_open_and_loading_prints_nothing(running):
    async def story():
        await LightPage(running.port).open(address(running, BUTTON))
        path = address(running, SLOW)
        tabs = [start_loading(running, path, until) for until in (b'"kernelId"', b"<main", b"")]
        kernels = running.kernels().values()
        while running.process.poll() is None:  # an impatient teacher presses it again and again
            running.process.send_signal(signal.SIGINT)
            await asyncio.sleep(0.2)
        for tab in tabs:
            tab.close()
        return kernels

    kernels = asyncio.run(asyncio.wait_for(story(), 120))
    assert after_the_welcome(running) == ""
    assert not [each for each in kernels if each.is_running() and each.status() != "zombie"]


def test_real_faults_are_printed_and_a_kernel_that_cannot_start_frees_its_place(serve):
    broken = "from flipkit.hosting.server._handlers import Home; Home.get = lambda self: 1 / 0"
    server = serve(program=play_after(broken), env={"JUPYTER_PREFER_ENV_PATH": "0"})
    browser = LightPage(server.port)
    assert asyncio.run(browser.fetch("/")).code == 500
    assert "ZeroDivisionError" in server.log()

    spec = server.folder / "jupyter/kernels/python3"
    spec.mkdir(parents=True)
    dies = {"argv": [sys.executable, "-c", ""], "display_name": "Python", "language": "python"}
    (spec / "kernel.json").write_text(json.dumps(dies), encoding="utf-8")
    answer = asyncio.run(asyncio.wait_for(browser.fetch(address(server, BUTTON)), 100))
    assert b"This page couldn't start" in answer.body
    assert "Kernel died" in server.log()
