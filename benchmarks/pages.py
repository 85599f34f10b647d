"""First paint and click-to-update of the dashboard, beside a bare one-button Voila page."""

import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, sync_playwright

from flipkit.hosting.server.ports import reserve_port
from flipkit.paths import lessons_dir

LOADS = 5
ONE_BUTTON = """
import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""
# Milliseconds from each of 21 clicks to the kernel's answer being in the page.
TIME_CLICKS = """async (button) => {
  const times = [];
  while (times.length < 21) {
    const start = performance.now();
    await new Promise((changed) => {
      new MutationObserver(changed).observe(button, { childList: true, subtree: true });
      button.click();
    });
    times.push(performance.now() - start);
    await new Promise((rested) => setTimeout(rested, 60));
  }
  return times;
}"""


@contextmanager
def serving(*command: str, source: str | None = None) -> Iterator[str]:
    """Start a server, with the flipkit in the folder `source` if one is given."""
    paths = {"PYTHONPATH": f"{source}{os.pathsep}{Path(source, 'widgets')}"} if source else {}
    port = reserve_port()
    arguments = [sys.executable, "-m", *command, "--no-browser", f"--port={port}"]
    with subprocess.Popen(
        arguments,
        cwd=source,
        env=os.environ | paths,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as run:
        try:
            while run.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/voila/render/"
        finally:
            run.terminate()


def load(browser: Browser, url: str) -> tuple[float, float | None]:
    """Seconds until a widget shows in a new profile, and the one-button page's click in ms."""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        start = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function(
            "document.querySelector('.jupyter-button, .fk-widget button')?.offsetHeight"
        )
        seconds = time.perf_counter() - start
        click = None
        if url.endswith("button.ipynb"):
            click = statistics.median(page.locator(".jupyter-button").evaluate(TIME_CLICKS))
        page.goto("about:blank")
        return seconds, click


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        cells = [nbformat.v4.new_code_cell(ONE_BUTTON)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), Path(folder, "button.ipynb"))
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
            # Bare Voila asks a CDN for fonts. Failing those at once favours it.
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
        )
        with (
            serving("voila", folder) as bare,
            serving("flipkit", "play", f"--lessons={folder}") as ours,
        ):
            pages = {"bare Voila": f"{bare}button.ipynb", "its button here": f"{ours}button.ipynb"}
            for dashboard in lessons_dir().glob("play.ipynb"):
                shutil.copy(dashboard, folder)
                pages["the dashboard"] = f"{ours}play.ipynb"
            # The pages take turns, so that a busy moment slows them alike. The first turn warms up.
            turns = [[load(browser, url) for url in pages.values()] for _ in range(LOADS + 1)][1:]

    results = dict(zip(pages, zip(*turns, strict=True), strict=True))
    paints = {name: statistics.median(paint for paint, _ in runs) for name, runs in results.items()}
    for name, runs in results.items():
        clicks = [click for _, click in runs if click is not None]
        line = f"{name:16} paints in {paints[name]:.2f} s"
        line += f" ({paints[name] / paints['bare Voila']:.2f} times bare)"
        print(line + (f", answers a click in {statistics.median(clicks):.0f} ms" if clicks else ""))
