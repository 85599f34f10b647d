"""`flipkit play --lan`, as a guest meets it. Every request goes to our own server on 127.0.0.1."""

import asyncio
import socket

import pytest
from click.testing import CliRunner
from tornado.httpclient import HTTPClientError

from benchmarks._light_page import LightPage
from flipkit.cli import main
from flipkit.hosting.server._address import own_addresses, ranked
from flipkit.hosting.server._guards import MOST_PAGES_EACH, Pages
from flipkit.hosting.server.lan import LanServer
from support.rooms import door
from support.servers import ROOT, Server, write_notebook

BLANK = "/voila/render/zz-blank.ipynb"


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("lan"), "--lan", "--max-pages=3")
    yield running
    running.stop()


def run(lan, story):
    """`story` is given a browser with the class page open, whose kernel is then stopped."""

    async def told():
        page = await LightPage(lan.port).open(door(lan))
        try:
            await story(page)
        finally:
            assert (await stop(page, page.kernel)).code == 204
            page.close()

    asyncio.run(told())


async def stop(browser, kernel):
    headers = {"X-XSRFToken": browser.cookies.setdefault("_xsrf", "1234")}
    path = f"/voila/api/shutdown/{kernel}"
    return await browser.fetch(path, method="POST", body="", headers=headers)


def test_nothing_opens_without_the_token(lan):
    async def story():
        for path in (
            "/",
            BLANK,
            f"{BLANK}?token=wrong",
            f"{BLANK}?token=",
            "/bcdfghjkmn",
            "/login",
        ):
            response = await LightPage(lan.port).fetch(path)
            assert response.code == 403
            assert "You need the join link" in response.body.decode()
            assert door(lan)[1:] not in response.body.decode().lower()

    asyncio.run(story())
    assert not lan.kernels()


def test_a_guest_cannot_read_the_keys_or_the_database(lan):
    write_notebook(lan.lessons / "teacher" / "zz-key.ipynb", ["md:the answer"])
    database = lan.data / "rooms.sqlite3"
    assert database.is_file()
    paths = [
        "/voila/render/teacher/zz-key.ipynb",
        "/voila/render/teacher%2Fzz-key.ipynb",
        "/voila/files/teacher/01-your-call/guide.md",
        "/voila/api/contents/teacher",
        "/voila/files/../data/rooms.sqlite3",
        "/api/kernels",
        *(
            f"/voila/{folder}/{climb}{database.as_posix()}"
            for folder in ("static", "labextensions")
            for climb in ("", "../" * 12, "%2e%2e/" * 12)
        ),
    ]

    async def story():
        guest = LightPage(lan.port)
        for path in paths:
            assert (await guest.fetch(f"{path}?token={door(lan)[1:]}")).code in (403, 404), path

    asyncio.run(story())


def test_a_page_can_talk_to_its_widgets_and_do_nothing_else(lan, tmp_path):
    async def story(page):
        before, proof = set(page.widgets), tmp_path / "ran"
        code = f"open({str(proof)!r}, 'w')"
        request = {"code": code, "silent": False, "user_expressions": {"x": code}}
        for channel in ("shell", "control"):
            for kind in ("execute", "inspect", "complete", "history", "debug", "shutdown"):
                page.send(f"{kind}_request", {**request, "restart": False}, channel=channel)
        module = {"_model_module": "@jupyter-widgets/base", "_view_module": "@jupyter-widgets/base"}
        versions = {"_model_module_version": "2.0.0", "_view_module_version": "2.0.0"}
        state = {"_model_name": "LayoutModel", "_view_name": "LayoutView", **module, **versions}
        opening = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": state}}
        page.send("comm_open", opening, {"version": "2.1.0"})
        for nonsense in (b"\xff" * 16, b"", b"\1" + bytes(15), "{}"):
            page.socket.write_message(nonsense, binary=isinstance(nonsense, bytes))

        await page.fetch_widgets()  # which the kernel answers only after all of the above
        assert set(page.widgets) == before
        assert not proof.exists()
        assert not [kind for kind in page.heard if kind.endswith("_reply")]
        with pytest.raises(RuntimeError, match="can't"):
            await page.act(page.root, "follow", link="a method, but not an action")

    run(lan, story)


def test_a_kernel_is_for_the_browser_that_opened_it(lan):
    async def story(page):
        classmate, stranger = LightPage(lan.port), LightPage(lan.port)
        await classmate.fetch(f"/voila/render/missing.ipynb?token={door(lan)[1:]}")
        assert classmate.cookies
        kernel = f"/api/kernels/{page.kernel}"
        for other in (classmate, stranger):
            assert (await stop(other, page.kernel)).code in (403, 404)
            assert (await other.fetch(kernel)).code in (403, 404)
            deleting = await other.fetch(kernel, method="DELETE", headers={"X-XSRFToken": "1234"})
            assert deleting.code in (403, 404)
            with pytest.raises(HTTPClientError):
                await other.connect(page.kernel)
        with pytest.raises(HTTPClientError):  # nor for another site that is open in that browser
            await page.connect(page.kernel, headers={"Origin": "http://elsewhere.example"})
        assert (await page.fetch(kernel)).code == 200

    run(lan, story)


def test_a_rush_stops_at_the_cap_and_a_closed_page_frees_its_place(lan):
    async def story():
        guests = [LightPage(lan.port) for _ in range(5)]
        path = f"{BLANK}?token={door(lan)[1:]}"
        answers = await asyncio.gather(*(guest.fetch(path) for guest in guests))
        assert sorted(answer.code for answer in answers) == [200, 200, 200, 503, 503]
        assert len(lan.kernels()) == 3
        for guest, answer in zip(guests, answers, strict=True):
            body = answer.body.decode()
            assert ("The room is full" in body) == (answer.code == 503)
            for kernel in (each for each in lan.kernels() if each in body):
                await stop(guest, kernel)
        assert not lan.kernels()

    asyncio.run(story())
    run(lan, lambda page: page.show(page.root))


def test_the_last_places_are_the_teachers_and_no_browser_takes_them_all():
    pages = Pages(most=20)
    pages.owners = {f"kernel {n}": "ada" if n < MOST_PAGES_EACH else str(n) for n in range(18)}
    running = set(pages.owners)
    assert pages.refusal("ben", False, running)[0] == "The room is full"
    assert pages.refusal("teacher", True, running) is None
    running.remove("kernel 17")
    assert pages.refusal("ben", False, running) is None
    assert "tabs" in pages.refusal("ada", False, running)[0]


def test_the_token_lasts_until_a_new_one_is_asked_for(db):
    first, second, third = (
        LanServer(ROOT / "lessons", 9, "laptop.example", new_token=renew)
        for renew in (False, False, True)
    )
    assert (
        first.link(8866) == second.link(8866) == f"http://laptop.example:8866/{first.token.lower()}"
    )
    assert third.token != first.token
    assert third._cookie_secret != first._cookie_secret


def test_the_address_is_found_without_a_socket_and_prefers_the_real_network(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    assert "127.0.0.1" not in own_addresses()
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4"}
    interfaces |= {"vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "192.168.1.20"}
    assert ranked(interfaces.items()) == ["192.168.1.20", "169.254.3.4", "172.17.0.1", "172.20.0.1"]


@pytest.mark.parametrize("flags", [["--max-pages=9"], ["--lan", "--address=http://laptop/"]])
def test_a_mistaken_option_is_a_plain_message(flags):
    result = CliRunner().invoke(main, ["play", *flags])
    assert result.exit_code == 2
    assert "Traceback" not in result.output
