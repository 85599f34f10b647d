"""Going from page to page, beside the release in FLIPKIT_RELEASE: time, CPU and memory.

Both servers are `flipkit play --lan`, held to 127.0.0.1. It needs Linux.
"""

import asyncio
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks._light_page import LightPage
from benchmarks.classroom import arrive, megabytes

STUDENTS = 5
LAPS = 3
LESSON = "01-your-call"
TOUR = (
    *("play", "class", "print", "course", "03-counting", "course", "12-design"),
    *("lab", "odds", "course", LESSON),
)
LOOPBACK_ONLY = """
from flipkit.cli import main
try:
    from flipkit.hosting.server.lan import LanServer
except ImportError:  # the release keeps it here
    from flipkit.cli._serving._lan import LanServer
LanServer.ip = "127.0.0.1"
main()
"""
READY = "(name) => location.pathname.includes(name) && 'ready' in (document.body?.dataset ?? {})"


@dataclass
class Site:
    server: psutil.Process
    invitation: str
    """What the QR code holds."""

    def settle(self, kernels: int) -> None:
        """The kernel of a page that was left takes a moment to stop."""
        deadline = time.monotonic() + 30
        while len(self.server.children()) != kernels:
            if time.monotonic() > deadline:
                raise RuntimeError(f"expected {kernels} kernels, not {self.server.children()}")
            time.sleep(0.05)

    def cpu(self) -> float:
        """Of the server and its kernels, living and dead."""
        return sum(sum(each.cpu_times()[:4]) for each in [self.server, *self.server.children()])


@contextmanager
def serving(source: Path) -> Iterator[Site]:
    flags = ["--lan", "--address=127.0.0.1", "--no-browser", "--port=0"]
    paths = os.pathsep.join(map(str, (source, source / "widgets")))
    environment = {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": ""}
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            [sys.executable, "-c", LOOPBACK_ONLY, "play", *flags],
            cwd=source,
            env={**os.environ, **environment, "FLIPKIT_DATA": data},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as server,
    ):
        try:
            assert server.stdout
            port, token = re.findall(r":(\d+)/\?token=(\w+)", server.stdout.readline())[0]
            link = asyncio.run(open_a_class(int(port), token))
            yield Site(psutil.Process(server.pid), link)
        finally:
            server.terminate()


async def open_a_class(port: int, token: str) -> str:
    teacher = await arrive(LightPage(port), token)
    await teacher.act(teacher.root, "open_class", title="Benchmark")
    invitation = await teacher.act(await teacher.show_child(), "invitation", page="")
    teacher.close()
    stop = f"/voila/api/shutdown/{teacher.kernel}"
    (await teacher.fetch(stop, method="POST", body=f"_xsrf={teacher.cookies['_xsrf']}")).rethrow()
    return str(invitation["link"])


def follow(page: Page, name: str) -> float:
    """Seconds from a click on the link to a page until that page can be used."""
    link = page.locator(f'a[href*="{name}.ipynb"]').first.element_handle()
    start = time.perf_counter()
    link.evaluate("(link) => link.click()")
    page.wait_for_function(READY, arg=name)
    seconds = time.perf_counter() - start
    if errors := page.locator(".fk-cell-error, .fk-fault").all_inner_texts():
        raise RuntimeError(errors)
    return seconds


@contextmanager
def student(browser: Browser, site: Site) -> Iterator[Page]:
    """In a new profile, they scan the code, join, and go by the Course page to lesson 1."""
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(site.invitation)
        page.wait_for_function(READY, arg="class")
        page.get_by_label("Nickname").fill(f"S{time.monotonic_ns() % 10**6}")
        page.get_by_role("button", name="Join", exact=True).click()
        page.wait_for_selector(".cl-member")
        follow(page, "course")
        follow(page, LESSON)
        site.settle(1)
        yield page
        page.goto("about:blank")
    site.settle(0)


def way_in(browser: Browser, site: Site) -> tuple[float, float]:
    """Seconds of CPU to get one student into lesson 1, and their kernel's megabytes there."""
    site.settle(0)
    before = site.cpu()
    with student(browser, site):
        return site.cpu() - before, megabytes(*site.server.children())


def tour(browser: Browser, sites: list[Site]) -> None:
    seconds: dict[tuple[int, int], list[float]] = {}
    sizes: dict[tuple[str, int], list[float]] = {}
    with student(browser, sites[0]) as ours, student(browser, sites[1]) as released:
        for stop, name in [*enumerate(TOUR)] * LAPS:
            for side, page in enumerate((ours, released)):
                seconds.setdefault((stop, side), []).append(follow(page, name))
                sites[side].settle(1)
                sizes.setdefault((name, side), []).append(megabytes(*sites[side].server.children()))
    totals = [0.0, 0.0]
    for stop, name in enumerate(TOUR):
        now, then = (statistics.median(seconds[stop, side]) for side in (0, 1))
        totals = [totals[0] + now, totals[1] + then]
        print(
            f"  {TOUR[stop - 1]:>12} to {name:12} {now:.2f} s, {now / then:.2f} of {then:.2f} s."
            f" At most {max(sizes[name, 0]):.0f} MB, beside {max(sizes[name, 1]):.0f}"
        )
    report("A link to the next page", "s", totals[0] / len(TOUR), totals[1] / len(TOUR), 0.5)


def report(what: str, unit: str, now: float, then: float, target: float) -> None:
    ratio = f"{now / then:.2f} times the release's {then:.2f} (target {target})"
    print(f"{what}: {now:.2f} {unit}, {ratio}", flush=True)


def main() -> None:
    if not (release := os.environ.get("FLIPKIT_RELEASE")):
        print("Set FLIPKIT_RELEASE to a folder that holds the last release, to compare with it.")
        return
    with (
        serving(Path(__file__).parents[1]) as ours,
        serving(Path(release)) as released,
        sync_playwright() as playwright,
    ):
        path = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        sites = [ours, released]
        # They take turns, so that a busy moment slows them alike. The first turn warms up.
        turns = [[way_in(browser, site) for site in sites] for _ in range(STUDENTS + 1)][1:]
        cpu, memory = (
            [statistics.median(turn[side][part] for turn in turns) for side in (0, 1)]
            for part in (0, 1)
        )
        report("From the QR code to lesson 1", "s of CPU", cpu[0], cpu[1], 0.5)
        report("The kernel there", "MB", memory[0], memory[1], 1)
        tour(browser, sites)
