"""An error in a view's JavaScript is shown on the page, wherever it comes from."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import Pages, check_access, press, run_in_lab, visit
from support.servers import ROOT

VIEWS = {
    "loading": "export default function ( {",
    "starting": "export default () => { throw new Error('no set-up') }",
    "drawing": "export default () => () => { throw new Error('no drawing') }",
    "working": """import { button } from "KIT";
const fail = (words) => () => { throw new Error(`<b>${words}</b>`) };
export default (ui) => {
  let count = 0;
  ui.on("change:_storage_key", fail("Listener"));
  return () => [
    button("Click", fail("Click")),
    button("Later", async () => { await null; fail("Later")() }),
    button("Listener", () => ui.set("_storage_key", "changed")),
    button("Timer", () => setTimeout(fail("Timer"))),
    button(`Count ${count}`, () => count++),
  ];
}""",
}
WIDGET = """from pathlib import Path
from flipkit_widgets.kit import Widget
def faulty(path):
    return type("Faulty", (Widget,), {"_module": Path(path)})()"""


@pytest.fixture
def page(browser):
    """A page on which errors are expected."""
    pages = Pages(browser)
    yield pages()
    assert not [fault for fault in pages.close() if fault.startswith("outside")]


@pytest.fixture
def cells(tmp_path):
    kit = os.path.relpath(ROOT / "widgets/flipkit_widgets/kit/kit.js", tmp_path)
    for name, code in VIEWS.items():
        (tmp_path / f"{name}.js").write_text(code.replace("KIT", Path(kit).as_posix()), "utf-8")
    return [WIDGET, *(f"faulty({str(tmp_path / f'{name}.js')!r})" for name in VIEWS)]


def check_notices(page, fix):
    loading, starting, drawing, working = (page.locator(".fk-widget").nth(n) for n in range(4))
    expect(loading.get_by_role("alert")).to_contain_text("This part didn't load")
    expect(starting.get_by_role("alert")).to_contain_text(f"{fix}.\nError: no set-up")
    expect(drawing.get_by_role("alert")).to_contain_text("no drawing")
    for count, name in enumerate(("Click", "Later", "Listener", "Timer")):
        press(working, name)
        notice = page.get_by_role("alert").filter(has_text=f"<b>{name}</b>")
        press(working, f"Count {count}")  # it still works, and a redraw keeps the notice
        expect(notice).to_be_in_viewport()
        press(notice, "Dismiss")
        expect(page.get_by_role("alert")).to_have_count(3)


def test_on_the_dashboard(page, server, cells):
    visit(page, server.notebook("md:# Faults", *cells))
    check_notices(page, "reload the page")
    check_access(page)


def test_in_jupyterlab(page, lab_server, cells):
    page.set_viewport_size({"width": 1366, "height": 1400})
    run_in_lab(page, lab_server, *cells)
    check_notices(page, "run the cell again")


def test_a_script_that_does_not_arrive(page, server):
    page.route("**/voila.js", lambda route: route.abort())
    page.goto(server.url("zz-blank"))
    expect(page.get_by_role("alert")).to_contain_text("Part of this page didn't load")
