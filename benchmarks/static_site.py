"""A first visit to lesson 1 of the static site, beside the release in FLIPKIT_RELEASE.

Both are built, and served gzipped over a line of 20 Mbit/s, as GitHub Pages might reach a school.
"""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import unquote, urlsplit

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

BYTES_A_SECOND = 20e6 / 8
DELAY = 0.04
CHUNK = 16_384
# When the lesson's first words are in a frame, and when it can be used, in seconds.
WATCH = """
window.moments = {};
(function look() {
  const opening = [...document.querySelectorAll(".fk-prose p")].some((p) => p.offsetHeight);
  if (opening) moments.opening ??= performance.now() / 1000;
  if (document.querySelector("body[data-ready]")) moments.usable = performance.now() / 1000;
  else requestAnimationFrame(look);
})();
"""


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        paths = (path for path in folder.rglob("*") if path.is_file())
        self.files = {
            f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6)
            for path in paths
        }
        self.line = Lock()
        self.sent = 0


class Handler(SimpleHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"  # or Chromium would ignore the ETag

    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_GET(self) -> None:
        time.sleep(DELAY)
        path = unquote(urlsplit(self.path).path)
        if (body := self.server.files.get(path)) is None:
            self.send_error(404)
            return
        is_known = "If-None-Match" in self.headers
        self.send_response(304 if is_known else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"same"')
        self.end_headers()
        for start in range(0, 0 if is_known else len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with self.server.line:
                time.sleep(len(chunk) / BYTES_A_SECOND)
                self.server.sent += len(chunk)
            self.wfile.write(chunk)


def paths_to(source: str, scratch: Path) -> str:
    """For the flipkit in `source`, with its own list of needs, which decides what a site holds."""
    project = tomllib.loads(Path(source, "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = "".join(f"Requires-Dist: {need}\n" for need in project["dependencies"])
    about = scratch / "flipkit-0.dist-info" / "METADATA"
    about.parent.mkdir()
    about.write_text(f"Name: flipkit\nVersion: 0\n{needs}", encoding="utf-8")
    return os.pathsep.join(map(str, (scratch, source, Path(source, "widgets"))))


@contextmanager
def hosting(folder: Path, source: str | None) -> Iterator[Host]:
    paths = {"PYTHONPATH": paths_to(source, folder.parent)} if source else {}
    command = [sys.executable, "-m", "flipkit", "site", str(folder)]
    env = os.environ | paths
    subprocess.run(command, cwd=source, env=env, check=True, stdout=subprocess.DEVNULL)
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def renderers() -> Iterator[psutil.Process]:
    """The browser's processes that run pages, and so Python."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                yield process


def megabytes_in_use(page: Page) -> float:
    page.request_gc()
    return sum(process.memory_full_info().uss for process in renderers()) / 1e6


def visit(playwright: Playwright, host: Host, profile: Path, is_kept: bool) -> dict[str, float]:
    path = shutil.which("chromium") or shutil.which("google-chrome")
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=path, args=["--no-proxy-server"]
    ) as browser:
        page = browser.pages[0]
        page.set_default_timeout(600_000)
        page.add_init_script(WATCH)
        page.goto(f"http://127.0.0.1:{host.server_port}/01-your-call.html")
        page.wait_for_function("moments.usable")
        figures = {
            "MB until usable": host.sent / 1e6,
            "s to the opening": page.evaluate("moments.opening"),
            "s until usable": page.evaluate("moments.usable"),
            "s of the page's CPU": sum(sum(each.cpu_times()[:2]) for each in renderers()),
            "MB of memory": megabytes_in_use(page),
        }
        start = time.perf_counter()
        if is_kept:
            page.wait_for_selector("html[data-offline]", state="attached")
            rest = host.sent / 1e6 - figures["MB until usable"]
            seconds = time.perf_counter() - start
            print(f"The copy for offline took {rest:.1f} MB more, in {seconds:.0f} s.")
            print(f"Memory was then {megabytes_in_use(page):.0f} MB.")
        return figures


def main() -> None:
    if not (release := os.environ.get("FLIPKIT_RELEASE")):
        print("Set FLIPKIT_RELEASE to a folder that holds the last release, to compare with it.")
        return
    results = []
    with sync_playwright() as playwright:
        for source in (release, None):
            with (
                tempfile.TemporaryDirectory() as folder,
                hosting(Path(folder, "site"), source) as host,
            ):
                results.append(visit(playwright, host, Path(folder, "profile"), not source))
    then, now = results
    for name, figure in now.items():
        ratio = figure / then[name]
        print(f"{figure:6.1f} {name:20} {ratio:.2f} times the release's {then[name]:.1f}")
    print("Targets: 12 MB until usable, 1 s to the opening, and no more memory.")
