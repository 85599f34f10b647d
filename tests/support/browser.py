"""A real Chromium, and what tests do with it."""

import json
import os
import shutil
from contextlib import contextmanager, suppress
from functools import reduce
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect, sync_playwright

TIMEOUT = 60_000
# With FLIPKIT_LAG=400, each message to a kernel is that many milliseconds late. A test that looks
# without waiting for the answer is then likely to fail, and not only on a busy machine.
_LAG = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, data), LAG);
  };
}"""
# The headless shell is Chromium without its toolbars, so it is lighter.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)


class NoBrowser(Exception):
    pass


def find_browser(playwright):
    """FLIPKIT_BROWSER, an installed Chrome or Chromium, or Playwright's download; else None."""
    if chosen := os.environ.get("FLIPKIT_BROWSER"):
        return shutil.which(chosen)
    places = [*map(shutil.which, _NAMES), *map(os.path.expandvars, _PLACES)]
    places.append(playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).is_file()), None)


@contextmanager
def chromium():
    expect.set_options(timeout=TIMEOUT)
    with sync_playwright() as playwright:
        path = find_browser(playwright)
        if path is None:
            raise NoBrowser("no Chrome or Chromium was found; set FLIPKIT_BROWSER to its path")
        # No name resolves, so a request for the outside fails as it would behind a school's filter.
        # Intercepting requests would do that too, but it turns off the cache and slows each page.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
        browser = playwright.chromium.launch(
            executable_path=path, args=[rules, "--no-proxy-server", "--disable-gpu"]
        )
        try:
            yield browser
        finally:
            browser.close()


class Pages:
    """Call it for a page in a new browser profile. `faults` lists what none of them should do."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def __call__(self, width=1366, height=None, dark=False, touch=False, motion=False, **options):
        context = self.browser.new_context(
            viewport={"width": width, "height": height or (768 if width > 600 else 844)},
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            has_touch=touch,
            **options,
        )
        context.set_default_timeout(TIMEOUT)
        if lag := os.environ.get("FLIPKIT_LAG"):
            context.add_init_script(_LAG.replace("LAG", str(int(lag))))
        context.on("request", self._check_request)
        context.on("weberror", self._check_error)
        self.contexts.append(context)
        return context.new_page()

    def _check_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in ("127.0.0.1", "localhost"):
            self.faults.append(f"outside request: {request.url}")

    def _check_error(self, raised):
        # On a slow machine anywidget reports this, and model.js recovers from it.
        if "Failed to initialize model" not in raised.error.message:
            self.faults.append(f"page error: {raised.error.stack or raised.error.message}")

    def close(self):
        """Leave each page as a user would, which stops its kernel. Gives the faults so far."""
        faults = list(self.faults)
        for context in self.contexts:
            with suppress(Error):
                for page in context.pages:
                    page.on("dialog", lambda dialog: dialog.accept())
                    page.goto("about:blank")
                context.close()
        return faults


def visit(page, url):
    page.goto(url)
    wait_ready(page)
    return page


def reload(page):
    page.reload()
    wait_ready(page)


def wait_ready(page):
    """Wait until every cell of a dashboard page has run and its widgets are drawn."""
    page.wait_for_selector("body[data-ready]", state="attached")
    errors = page.locator(".fk-cell-error").all_inner_texts()
    assert not errors, errors


def press(scope, first, *others):
    for name in (first, *others):
        scope.get_by_role("button", name=name, exact=True).click()


def as_file(name, content):
    """These bytes, as a file to choose for an upload."""
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def run_in_lab(page, server, *cells, name=None):
    """Open a notebook in JupyterLab (these cells, or the lesson `name`) and run it all."""
    page.goto(server.lab_url(name or server.write(*cells)))
    page.wait_for_function(
        """() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel
            ?.connectionStatus === "connected" """
    )
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")
    return page


def kernel_id(page):
    return page.evaluate(
        """() => JSON.parse(document.getElementById("jupyter-config-data").textContent).kernelId
            ?? jupyterapp.shell.currentWidget.sessionContext.session.kernel.id"""
    )


def kill_kernel(page, server):
    """Kill this page's kernel, and wait for the page to say so."""
    server.kernels()[kernel_id(page)].kill()
    expect(page.locator(".fk-stopped").first).to_contain_text("The kernel has stopped")


def stored(page, key):
    """What the student at this page has saved under a key, put together from its entries."""
    everything = page.evaluate("Object.fromEntries(Object.entries(localStorage))")
    start = f"flipkit:work:1::{everything['flipkit:work:1::who']}:"
    top = {}
    for name in sorted(name for name in everything if name.startswith(start)):
        *way, last = path = name.removeprefix(start).split("\t", 2)
        version = json.loads(everything[name])[0]
        if path[0] == key and "value" in version:
            reduce(lambda table, step: table.setdefault(step, {}), way, top)[last] = version[
                "value"
            ]
    return top.get(key)


def overflows(page):
    """Whether the page scrolls sideways, once it has been drawn at the window's present size."""
    page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
    )
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def access_faults(page, within="html"):
    """What axe-core finds serious or critical, a line for each element."""
    if not page.evaluate("'axe' in window"):
        axe = files("axe_playwright_python") / "axe.min.js"
        page.evaluate(axe.read_text(encoding="utf-8") + ";null")
    found = page.evaluate(
        "async (within) => (await axe.run(within, {resultTypes: ['violations']})).violations",
        within,
    )
    return [
        f"{rule['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]


def check_access(page, within="html"):
    faults = access_faults(page, within)
    assert not faults, "\n\n".join(faults)


if __name__ == "__main__":  # start.py asks this whether there is a browser
    with sync_playwright() as playwright:
        path = find_browser(playwright)
    raise SystemExit(0 if path else 1)
