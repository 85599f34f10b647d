"""A link to another page keeps the kernel, and the next page can't tell."""

import pytest
from playwright.sync_api import expect

from support.browser import kernel_id, kill_kernel, visit, wait_ready
from support.proxy import Proxy
from support.servers import wait_for, write_notebook

NAV = "from flipkit_widgets import SiteNav\nSiteNav()"
UNTIDY = """
import asyncio, builtins, os, ipywidgets
from flipkit_widgets.lessons import Lesson
builtins.heard, mine, os.environ["MINE"] = [], ipywidgets.Label("Mine"), "set"
async def for_ever():
    await asyncio.Event().wait()
builtins.task = asyncio.ensure_future(for_ever())
builtins.timer = asyncio.get_running_loop().call_later(600, lambda: None)
builtins.old = mine, Lesson(1)._session
os.chdir("teacher")
mine
"""
LOOK = """
import os
from flipkit_widgets.kit import query
from flipkit_widgets.lessons import Lesson
left = {
    "name": "mine" in dir(), "variable": "MINE" in os.environ, "folder": "teacher" in os.getcwd(),
    "task": not task.done(), "timer": not timer.cancelled(), "widget": old[0].comm is not None,
    "lesson": Lesson(1)._session is old[1],
}
print("Left:", [what for what in left if left[what]], query())
"""
TURN = """([page, cells]) => new Promise(async (done) => {
  const manager = jupyterapp.widgetManager;
  const models = await Promise.all(Object.values(manager._models));
  window.line ??= await manager.get_model(models.find((m) => m.has("_line_id")).get("_line_id"));
  const said = [];
  const output = ({ content }) => said.push(content.text ?? "");
  const status = ({ content }) => content.execution_state === "idle" && done(said.join(""));
  line.send({ turn: { page, cells, query: "" } }, { iopub: { output, status } });
})"""


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    wait_ready(page)


@pytest.mark.parametrize("host", ["server", "lab_server"])
def test_the_next_page_has_the_same_kernel_and_nothing_of_the_last(page, host, request):
    server = request.getfixturevalue(host)
    broken = server.write(NAV, "1 / 0  # secret code", "md:Never reached")
    second = server.write(f"md:# Second\n[Broken]({broken}.ipynb)", NAV, LOOK, "6 * 7")
    first = server.notebook(f"md:# First\n[Next]({second}.ipynb?seed=5&skip=1)", NAV, UNTIDY)
    kernel = kernel_id(visit(page, first))

    page.get_by_role("link", name="Next").dblclick()
    expect(page.locator("main pre").first).to_have_text("Left: [] {'seed': '5', 'skip': '1'}")
    expect(page.locator("main .fk-output").last).to_have_text("42")
    expect(page).to_have_url(server.url(second, seed=5, skip=1))
    expect(page).to_have_title("Second · flipkit")
    expect(page.get_by_role("link", name="Odds")).to_have_js_property("search", "?seed=5")

    page.go_back()
    expect(page.locator("main")).to_contain_text("Mine")
    expect(page.get_by_role("link", name="Odds")).to_have_js_property("search", "")
    wait_ready(page)
    page.go_forward()
    expect(page.locator("main")).to_contain_text("Left: []")
    wait_ready(page)

    page.get_by_role("link", name="Broken").click()
    stopped = "This page stopped here. ZeroDivisionError: division by zero"
    expect(page.locator("main")).to_have_text(stopped)
    assert kernel_id(page) == kernel


def test_a_page_that_cannot_be_turned_to_is_loaded(page, server):
    threads = "import threading\nthreading.Thread(target=threading.Event().wait).start()"
    last = server.write("md:# Last\n[Nowhere](nowhere.ipynb)", NAV)
    heavy = server.write(f"md:[Last]({last}.ipynb)", NAV, "import sys; sys.ballast = b'x' * 2**25")
    visit(page, server.notebook(f"md:[Heavy]({heavy}.ipynb)", NAV, threads))
    for name in ("Heavy", "Last"):
        kernel = kernel_id(page)
        follow(page, name)
        assert kernel_id(page) != kernel
    wait_for(lambda: kernel not in server.kernels(), "the heavy kernel to stop", 60)
    page.get_by_role("link", name="Nowhere").click()
    expect(page.get_by_role("heading")).to_have_text("No such page")


def test_a_browser_can_name_only_a_page_and_hears_if_the_kernel_dies(page, server):
    hidden = ["teacher/zz-key.ipynb", ".zz-hidden.ipynb", "../zz-outside.ipynb"]
    for name in [*hidden, "zz-open.ipynb"]:
        write_notebook(server.lessons / name, [f"{NAV}\nprint('Ran')"])
    visit(page, server.notebook("md:[Open](zz-open.ipynb)", NAV))
    for name in [*hidden, str(server.lessons / hidden[0]), "*.ipynb", "print('Ran')", None]:
        assert page.evaluate(TURN, [name, 1]) == ""
    assert page.evaluate(TURN, ["zz-open.ipynb", 1]) == "Ran\n"
    follow(page, "Open")
    expect(page.locator("main pre")).to_have_text("Ran")
    kill_kernel(page, server)


def test_a_link_that_is_followed_as_the_wifi_drops_still_gets_there(page, server):
    second = server.write("md:# Second", NAV, "print('Whole')")
    with Proxy(server) as wifi:
        visit(page, wifi.url(server.notebook(f"md:[Next]({second}.ipynb)", NAV)))
        wifi.stall(up=False)
        page.get_by_role("link", name="Next").click()
        wifi.reset()
        expect(page.locator("main pre")).to_have_text("Whole")
        expect(page).to_have_url(wifi.url(server.url(second)))
