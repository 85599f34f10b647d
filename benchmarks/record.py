"""The Play page's opening and its kernel's memory, with a year's record and with none.

With FLIPKIT_RELEASE set to a folder that holds another flipkit, that one's page is timed too.
"""

import json
import os
import shutil
import statistics
import time
from contextlib import ExitStack

import psutil
from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.pages import serving
from flipkit.work.played import Choices, Played, game_id

LOADS = 9
GAMES = 900  # five on every school day
STUDENT = "0123abcd"


def a_years_storage() -> dict[str, str]:
    game = Played("flip-seven", "full", 1_798_180_000, True, "medium", 0, Choices(24, 17, 1.234))
    values = {f"dashboard\tplayed\t{game_id(n)}": game.to_line() for n in range(GAMES)}
    fields = {"dashboard\tversion": 4, "me\tbegun": True}
    return {"flipkit:work:1::who": STUDENT} | {
        f"flipkit:work:1::{STUDENT}:{name}": json.dumps(
            [{"seen": {"89abcdef": 1}, "at": 1000 * game.at, "value": value}], separators=(",", ":")
        )
        for name, value in (values | fields).items()
    }


def load(context: BrowserContext, url: str) -> tuple[float, float]:
    """Seconds until the games show, and the MB that the newest kernel has to itself."""
    page = context.new_page()
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function("document.querySelector('.db-game button')?.offsetHeight")
    seconds = time.perf_counter() - start
    page.wait_for_timeout(600)  # it sends the boards' files meanwhile
    kernel = page.evaluate("JSON.parse(document.all['jupyter-config-data'].textContent).kernelId")
    found = [p for p in psutil.Process().children(True) if kernel in " ".join(p.cmdline())]
    memory = found[0].memory_full_info().uss / 2**20 if found else float("nan")
    page.goto("about:blank")
    page.close()
    return seconds, memory


def main() -> None:
    storage = a_years_storage()
    print(f"{GAMES} games take {sum(map(len, [*storage, *storage.values()])) / 1000:.0f} kB")
    with ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
        )
        urls = {}
        if release := os.environ.get("FLIPKIT_RELEASE"):
            urls["the release"] = stack.enter_context(serving("flipkit", "play", source=release))
        urls["no record"] = urls["a year's"] = stack.enter_context(serving("flipkit", "play"))
        contexts = {name: browser.new_context() for name in urls}
        page = contexts["a year's"].new_page()
        page.goto(urls["a year's"].replace("voila/render/", "api"))
        page.evaluate("(items) => { Object.assign(localStorage, items) }", storage)
        # The pages take turns, so that a busy moment slows them alike. The first turn warms up.
        turns = [
            [load(contexts[name], f"{url}play.ipynb") for name, url in urls.items()]
            for _ in range(LOADS + 1)
        ][1:]
    first = statistics.median(turn[0][0] for turn in turns)
    for name, runs in zip(urls, zip(*turns, strict=True), strict=True):
        seconds, memory = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:12} opens in {seconds:.2f} s ({seconds / first:.2f} times), {memory:.1f} MB")


if __name__ == "__main__":
    main()
