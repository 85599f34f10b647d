"""How long lessons and the Course page take to open, beside the release in FLIPKIT_RELEASE."""

import os
import shutil
import statistics
import time

from playwright.sync_api import Browser, sync_playwright

from benchmarks.pages import serving

PAGES = ("course", "01-your-call", "03-counting", "07-strategy", "12-design")
LOADS = 7


def seconds_to_open(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        start = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function("document.querySelector('body[data-ready]')")  # each frame
        seconds = time.perf_counter() - start
        page.goto("about:blank")
    time.sleep(1)  # for its kernel to end
    return seconds


def main() -> None:
    if not (release := os.environ.get("FLIPKIT_RELEASE")):
        print("Set FLIPKIT_RELEASE to a folder that holds the last release, to compare with it.")
        return
    with (
        sync_playwright() as playwright,
        serving("flipkit", "play") as ours,
        serving("flipkit", "play", source=release) as released,
    ):
        path = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        for name in PAGES:
            # They take turns, so that a busy moment slows them alike. The first turn warms up.
            turns = [
                [seconds_to_open(browser, f"{site}{name}.ipynb") for site in (ours, released)]
                for _ in range(LOADS + 1)
            ]
            now, then = map(statistics.median, zip(*turns[1:], strict=True))
            print(f"{name:14} {now:.2f} s, {now / then:.2f} times the release's {then:.2f} s")
