"""The widget base and its page, in Chromium. Pages are slow to load, so each test does a lot."""

import hashlib

import nbformat
from playwright.sync_api import expect

from support.browser import (
    as_file,
    check_access,
    kernel_id,
    kill_kernel,
    overflows,
    press,
    run_in_lab,
    visit,
    wait_ready,
)
from support.servers import wait_for

STOCK_CONTROLS = """
from ipywidgets import Button, Checkbox, Dropdown, IntSlider, Text, VBox
VBox([IntSlider(description="Coins"), Dropdown(options="HT", description="Call"),
      Text(description="Guess"), Checkbox(description="Fair"), Button(description="Go")])
"""


def expect_count(page, count):
    expect(page.locator(".count")).to_have_text(f"Count: {count}")


def choose(page, name, data):
    with page.expect_file_chooser() as chooser:
        press(page, "Upload")
    chooser.value.set_files(as_file(name, data))


def check_actions_and_errors(page):
    page.locator(".fk-card").get_by_role("button", name="Ten").click()
    press(page, "Add")
    expect_count(page, 10)
    expect(page.locator(".fk-announcer")).to_contain_text("10 so far")
    press(page, "Stock add")
    expect_count(page, 110)
    press(page, "Refuse")
    expect(page.locator(".fk-problem")).to_contain_text("No <b>more</b> coins.")
    press(page, "Ask helper")
    expect(page.locator(".fk-problem")).to_contain_text("my_bot, line 3: return coins[7]")
    press(page, "Count up")
    expect(page.locator(".fk-problem")).to_contain_text("Out of breath.")
    expect_count(page, 113)
    press(page, "Dismiss")
    expect(page.locator(".fk-problem")).to_have_count(0)


def check_focus(page):
    page.get_by_label("Name").click()
    page.keyboard.type("<i>Ada")  # the first letter adds a greeting above the box
    expect(page.locator(".greeting")).to_have_text("Hello <i>Ada")
    page.get_by_role("button", name="Vanish").press("Enter")
    expect(page.get_by_role("button", name="Add", exact=True)).to_be_focused()


def check_files(page):
    with page.expect_download() as download:
        press(page, "Export")
    assert download.value.path().read_text(encoding="utf-8") == "count: 113 é"

    large = bytes(range(251)) * 44_000  # more than one websocket message may hold
    files = [("a.csv", b"HT"), ("a.csv", b"HT"), ("b.csv", large)]
    for number, (name, data) in enumerate(files):
        choose(page, name, data)
        line = f"{name} {hashlib.sha256(data).hexdigest()[:8]}"
        expect(page.locator(".uploads li").nth(number)).to_have_text(line)
    page.locator("main input[type=file]").evaluate(
        """(input) => {
          const chosen = new DataTransfer();
          chosen.items.add(new File([new Uint8Array(20_000_001)], "huge.csv"));
          input.files = chosen.files;
          input.dispatchEvent(new Event("change"));
        }"""
    )
    expect(page.locator(".fk-problem")).to_contain_text("huge.csv is over 20 MB")


def check_copying_over_plain_http(page):
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    press(page, "Copy")
    page.get_by_label("Name").fill("")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("Name")).to_have_value("HHTHT")


def test_a_widget_works_and_outlives_its_kernel(page, server, gallery_cells):
    visit(page, server.notebook(*gallery_cells))
    check_actions_and_errors(page)
    check_focus(page)
    check_files(page)
    check_copying_over_plain_http(page)
    link = page.get_by_role("link", name="To the odds")
    expect(link).to_have_attribute("href", server.url("odds", coins=3))

    kill_kernel(page, server)
    with page.expect_navigation():
        press(page, "Reload")
    wait_ready(page)
    expect_count(page, 113)
    expect(page.locator(".fk-stopped")).to_have_count(0)

    kernel = kernel_id(page)
    assert kernel in server.kernels()
    page.close(run_before_unload=True)
    wait_for(lambda: kernel not in server.kernels(), "the closed page's kernel to stop", 60)


def test_a_lesson_is_whole_and_accessible_with_no_network(page, server, gallery_cells):
    hidden = nbformat.v4.new_code_cell("1 / 0", metadata={"tags": ["notebook-only"]})
    asked = "from flipkit_widgets.kit import query\nprint('<seed>', query()['seed'])"
    prose = "md:# Heads & tails\nThere are $2^7$ ways. See [the odds](odds.ipynb)."
    visit(page, server.notebook(prose, hidden, asked, *gallery_cells, STOCK_CONTROLS, seed=5))
    expect(page).to_have_title("Heads & tails · flipkit")
    expect(page.locator("main pre")).to_have_text("<seed> 5")
    page.wait_for_function(
        "[...document.fonts].some((font) => font.family == 'MJXTEX' && font.status == 'loaded')"
    )
    press(page, "Refuse")
    expect(page.locator(".fk-problem")).to_be_visible()
    check_access(page)

    page.set_viewport_size({"width": 390, "height": 844})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 24, 27)")
    check_access(page)
    assert not overflows(page)

    # A kernel that is shut down for being idle, as on Binder, tells the page nothing.
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(page.locator(".fk-stopped")).to_contain_text("The kernel has stopped")


def test_a_slow_browser_with_blocked_storage_still_works(page, server, gallery_cells):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } });
        const timeout = AbortSignal.timeout;  // so that anywidget's time limit has always run out
        AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms === 2000 ? 0 : ms);
        const nap = "await new Promise((wake) => setTimeout(wake, 1500));";
        window.Blob = class extends Blob {  // so that a widget's place is made before its code runs
          constructor(parts, options) {
            const isTheLoader = String(parts[0]).includes("flipkitModules");
            super(isTheLoader ? [nap, ...parts] : parts, options);
          }
        };"""
    )
    visit(page, server.notebook(*gallery_cells))
    assert page.locator(".count").is_visible(), "the page said that it was ready too soon"
    press(page, "Add")
    expect_count(page, 1)
    page.reload()
    expect_count(page, 1)

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    press(page, "Add")
    expect_count(page, 2)
    expect(page.locator(".fk-unsaved")).to_be_visible()


def test_binder_shows_the_same_page_under_a_prefix(page, lab_server, gallery_cells):
    visit(page, lab_server.notebook("md:# On Binder", *gallery_cells))
    expect(page).to_have_title("On Binder · flipkit")
    press(page, "Add")
    expect_count(page, 1)
    link = page.get_by_role("link", name="To the odds")
    expect(link).to_have_attribute("href", lab_server.url("odds", coins=3))
    kernel = kernel_id(page)
    page.goto("about:blank")
    wait_for(lambda: kernel not in lab_server.kernels(), "the page's kernel to stop", 60)


def test_a_widget_works_in_jupyterlab(page, lab_server, gallery_cells):
    (lab_server.lessons / "odds.ipynb").touch()
    nav = "from flipkit_widgets import SiteNav\nSiteNav()"
    run_in_lab(page, lab_server, nav, *gallery_cells)
    link = page.get_by_role("link", name="Odds", exact=True)
    expect(link).to_have_attribute("href", f"{lab_server.base}lab/tree/lessons/odds.ipynb")
    check_actions_and_errors(page)
    check_focus(page)
    expect(page.get_by_role("button", name="Refuse")).to_have_css("border-radius", "11px")

    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    expect(page.locator("html")).to_have_attribute("data-fk-theme", "dark")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Light'})"
    )
    expect(page.locator("html")).to_have_attribute("data-fk-theme", "light")
    kill_kernel(page, lab_server)


def test_a_page_that_lost_its_widgets_reloads_once_and_then_says_so(page, server):
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    lost = "{'application/vnd.jupyter.widget-view+json': {'model_id': 'gone', 'version_major': 2}}"
    visit(page, server.notebook(f"import ipywidgets\ndisplay({lost}, raw=True)"))
    expect(page.locator("main")).to_contain_text("This part didn't load")
    assert len(loads) == 2


def test_widgets_that_arrive_while_the_browser_is_busy_are_shown(page, server):
    # The widget manager naps for 100 ms between looks. A busy Chromebook oversleeps.
    page.add_init_script(
        "const nap = setTimeout;"
        "window.setTimeout = (wake, ms, ...rest) => nap(wake, ms === 100 ? 4000 : ms, ...rest);"
    )
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    visit(page, server.notebook("import ipywidgets\nipywidgets.Label('Here I am')"))
    assert (page.locator("main").inner_text().strip(), len(loads)) == ("Here I am", 1)
