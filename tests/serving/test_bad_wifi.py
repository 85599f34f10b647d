"""Pages in Chromium, through a proxy that stalls and resets their connections."""

import hashlib
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import as_file, check_access, kernel_id, press, run_in_lab, visit, wait_ready
from support.lessons import card_of
from support.proxy import Proxy
from support.rooms import door
from support.servers import play_after, wait_for

AWAY = "The server can't be reached"
# It can come and go between two looks from the test.
WATCH_THE_NOTICE = """() => {
  let said;
  new MutationObserver(() => {
    const notice = document.querySelector(".fk-stopped");
    if (notice) said = notice.textContent;
    else if (said) window.seen ??= [said, document.querySelector(".count").textContent];
  }).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def wifi(server):
    with Proxy(server) as proxy:
        yield proxy


def notice(page):
    return page.locator(".fk-stopped").first


def is_on_top(locator):
    return locator.evaluate(
        """(element) => {
          const {x, y, width, height} = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def test_each_request_acts_once_and_in_order(page, server, wifi, gallery_cells, tmp_path):
    record = tmp_path / "count.txt"
    watch = f"""import pathlib
def note(change): pathlib.Path({str(record)!r}).write_text(str(change.new))
gallery = Gallery()
gallery.observe(note, "count")
gallery"""
    visit(page, wifi.url(server.notebook(gallery_cells[0], watch)))
    kernel, count = kernel_id(page), page.locator(".count")

    # Python acts, and its replies, its file and its save are all lost.
    wifi.stall(up=False)
    press(page, "Export")
    press(page, "Add")
    wait_for(lambda: record.exists() and record.read_text("utf-8") == "1", "Python to act")
    with page.expect_download() as download:
        wifi.reset()
    assert download.value.path().read_text(encoding="utf-8") == "count: 0 é"
    expect(count).to_have_text("Count: 1")

    # The requests themselves are lost: a stock widget's change, an upload and three clicks.
    wifi.stall()
    data = bytes(range(251)) * 2000
    file = as_file("a.csv", data)
    page.locator("main input[type=file]").set_input_files(file)
    with page.expect_download() as download:
        for name in ("Add", "Export", "Add"):
            press(page, name)
        wifi.cut()
        expect(notice(page)).to_contain_text(AWAY)
        press(page, "Add")
        expect(notice(page)).to_contain_text("That wasn't taken")
        check_access(page, ".fk-stopped")
        wifi.mend()
    assert download.value.path().read_text(encoding="utf-8") == "count: 2 é"
    expect(page.locator(".uploads li")).to_have_text(
        [f"a.csv {hashlib.sha256(data).hexdigest()[:8]}"]
    )
    expect(count).to_have_text("Count: 3")
    expect(notice(page)).to_have_count(0)

    # The socket goes silent for good, though the server answers a new one.
    page.evaluate(WATCH_THE_NOTICE)
    wifi.forget()
    press(page, "Add")
    said, shown_as_it_went = page.wait_for_function("window.seen").json_value()
    assert AWAY in said
    assert shown_as_it_went == "Count: 4"
    assert kernel_id(page) == kernel

    page.goto(page.url)
    expect(count).to_have_text("Count: 4")
    expect(page.locator(".fk-problem")).to_have_count(0)


def test_odds_follow_the_sliders_after_a_reset(page, server, wifi):
    visit(page, wifi.url(server.url("odds")))
    figures, slider = page.locator(".odds-headlines strong").first, page.get_by_role("slider").first
    seven = "24.1"  # the turns that a standard game takes
    expect(figures).to_have_text(seven)
    slider.press("ArrowRight")
    expect(figures).not_to_have_text(seven)
    eight = figures.inner_text()

    for key, wanted, is_sent in (("ArrowLeft", seven, True), ("ArrowRight", eight, False)):
        wifi.stall(up=not is_sent)
        slider.press(key)
        page.wait_for_timeout(300)
        wifi.reset()
        expect(figures).to_have_text(wanted)
        expect(notice(page)).to_have_count(0)
    expect(page.get_by_text("Solving…")).to_have_count(0)


def test_flips_typed_with_the_server_stopped_are_refused_and_the_page_returns(page, serve):
    first = serve()
    with Proxy(first) as wifi:
        visit(page, wifi.url(first.url("02-fake-flips")))
        card_of(page, "fool").get_by_role("radio").first.check()
        press(card_of(page, "fool"), "Lock it in")
        pad, typed = page.locator(".l2-desk").first, page.locator(".l2-count strong").first
        pad.press_sequentially("HTTHH")
        page.wait_for_function(
            """Object.entries(localStorage)
                .some(([key, value]) => !key.includes("draft") && value.includes("HTTHH"))"""
        )

        first.stop()
        expect(notice(page)).to_contain_text(AWAY)
        pad.press_sequentially("HT" * 45)
        expect(notice(page)).to_contain_text("That wasn't taken")
        expect(typed).to_have_text("5")

        with page.expect_navigation():
            serve(port=first.port)
        wait_ready(page)
        expect(typed).to_have_text("5")
        expect(pad).to_be_in_viewport()
        expect(page.locator(".fk-stopped, .fk-problem")).to_have_count(0)


def test_slow_work_is_not_a_stall_and_pings_keep_no_kernel_alive(page, serve, gallery_cells):
    lan = serve("--lan", "--address=laptop.example", program=play_after())
    slow = "import time\ngallery = Gallery(lambda: time.sleep(8) or gallery._add(1))\ngallery"
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    visit(page, lan.notebook(gallery_cells[0], slow, token=door(lan)[1:]))
    press(page, "Ask helper")
    expect(page.locator(".count")).to_have_text("Count: 1")
    (socket,) = sockets

    def last_activity_after_a_ping():
        socket.wait_for_event("framereceived", lambda frame: b"kernel_info_reply" in frame)
        return page.request.get(f"{lan.base}api/kernels/{kernel_id(page)}").json()["last_activity"]

    assert last_activity_after_a_ping() == last_activity_after_a_ping()
    expect(notice(page)).to_have_count(0)


def test_a_full_screen_projector_says_so_and_comes_back_after_a_restart(page, serve):
    flags, program = ("--lan", "--address=laptop.example"), play_after()
    first = serve(*flags, program=program)
    visit(page, first.base + door(first)[1:])
    press(page, "Open a class")
    press(page, "Full screen")
    page.wait_for_function("document.fullscreenElement")
    code = page.locator(".cl-code").first.inner_text()

    first.kill()
    expect(page.locator(":fullscreen .fk-stopped")).to_contain_text(AWAY)
    assert is_on_top(notice(page))

    with page.expect_navigation():
        serve(*flags, program=program, data=first.data, port=first.port)
    expect(page.locator(".fk-filling .cl-code").first).to_have_text(code, use_inner_text=True)
    assert page.locator(".fk-filling").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    page.locator(".cl-toolbar h1").click()
    expect(page.locator(":fullscreen .cl-projector")).to_be_visible()


def test_an_idle_kernels_page_waits_to_be_wanted_and_tells_of_a_loss(
    page, server, wifi, gallery_cells
):
    visit(page, wifi.url(server.notebook(*gallery_cells)))
    looks = []
    page.on("request", lambda request: looks.append(urlsplit(request.url).path))
    wifi.stall(down=False)
    press(page, "Add")
    server.kernels()[kernel_id(page)].kill()
    expect(notice(page)).to_contain_text("Your last entry didn't get through")
    wifi.mend()
    for _ in range(4):  # it looks to see whether the server is still there
        page.wait_for_event("response", lambda reply: reply.url.endswith("voila-style.js"))
    assert not [path for path in looks if path.endswith(".ipynb")]

    with page.expect_navigation():
        press(page, "Add")
    expect(page.locator(".fk-problem")).to_contain_text("didn't get through")
    expect(page.locator(".count")).to_have_text("Count: 0")


def test_jupyterlab_says_what_to_do_and_carries_on(page, lab_server, gallery_cells, monkeypatch):
    with Proxy(lab_server) as wifi:
        monkeypatch.setattr(lab_server, "base", wifi.url(lab_server.base))
        run_in_lab(page, lab_server, *gallery_cells)
        expect(page.locator(".count")).to_have_text("Count: 0")
        wifi.stall()
        press(page, "Add")
        expect(notice(page)).to_contain_text("Restart Kernel and Run All Cells")
        wifi.reset()
        expect(page.locator(".count")).to_have_text("Count: 1")
        expect(notice(page)).to_have_count(0)
