"""Thirty students on real Voila kernels: they join a class, flip, and play FLIP'D in threes.

The server is `flipkit play --lan`, held to 127.0.0.1. Memory is PSS, which Linux reports.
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
from pathlib import Path
from random import Random

import nbformat
import psutil

from benchmarks._light_page import LightPage
from flipkit.paths import lessons_dir

STUDENTS = 30
SEATS = 3
MOVES = 30  # at each table
THINKING = (0.5, 1.5)  # seconds before each move
TIME_LIMIT = 420
LOOPBACK_ONLY = """
from flipkit.cli import main
from flipkit.hosting.server.lan import LanServer
LanServer.ip = "127.0.0.1"
main()
"""


@contextmanager
def serving(
    folder: Path, first: str = "", pages: int = 70
) -> Iterator[tuple[psutil.Process, int, str]]:
    """The server's process, port and token. It runs the code `first` before it starts."""
    for page in ("class", "01-your-call"):
        shutil.copy(lessons_dir() / f"{page}.ipynb", folder)
    bare = [nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button()")]
    nbformat.write(nbformat.v4.new_notebook(cells=bare), folder / "bare.ipynb")
    flags = ["--lan", "--address=127.0.0.1", "--no-browser", "--port=0", f"--lessons={folder}"]
    with subprocess.Popen(
        [sys.executable, "-c", first + LOOPBACK_ONLY, "play", f"--max-pages={pages}", *flags],
        env={**os.environ, "FLIPKIT_DATA": str(folder / "data")},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            assert server.stdout
            port, token = re.findall(r":(\d+)/\?token=(\w+)", server.stdout.readline())[0]
            yield psutil.Process(server.pid), int(port), token
        finally:
            server.terminate()


async def arrive(page: LightPage, token: str) -> LightPage:
    await page.open(f"/{token}")
    await page.show(page.root)
    return page


async def join_and_flip(page: LightPage, token: str, code: str, nickname: str) -> None:
    await arrive(page, token)
    coins = await page.show_child()
    await page.act(page.root, "join", code=code, nickname=nickname)
    await page.act(coins, "flip", times=10)


async def sit_down(friends: list[LightPage]) -> dict[LightPage, str]:
    """Each friend's table widget, once the cards are dealt."""
    host, *guests = friends
    choices = {"game": "flipd", "players": SEATS, "level": "medium", "nickname": "Host"}
    await host.act(host.root, "open_table", **choices)
    tables = {host: await host.show_child()}
    code = (await host.act(tables[host], "invitation", page=""))["code"]
    for guest in guests:
        await guest.act(guest.root, "join", code=code, nickname="Guest")
        tables[guest] = await guest.show_child()
    await host.act(tables[host], "deal", position="0:0")
    return tables


async def play(tables: dict[LightPage, str], rng: Random) -> list[float | None]:
    """Seconds from sending each move until each other seat has it. None if it never came."""

    async def shown(page: LightPage, position: str, since: float) -> float | None:
        try:
            state = page.widgets[tables[page]]
            await page.until(lambda: state["_scene"].get("position") == position, patience=20)
        except TimeoutError:
            return None
        return time.perf_counter() - since

    delays: list[float | None] = []
    await asyncio.gather(*(shown(page, "1:0", 0) for page in tables))
    for number in range(MOVES):
        await asyncio.sleep(rng.uniform(*THINKING))
        scenes = {page: page.widgets[table]["_scene"] for page, table in tables.items()}
        mover = next((page for page, scene in scenes.items() if scene["moves"]), None)
        if mover is None or None in delays:
            break
        for page, table in tables.items():
            if number % 4 == 0:
                page.set(table, _pulse=time.time())  # as a real page does, every few seconds
        move, sent = rng.choice(scenes[mover]["moves"])["id"], time.perf_counter()
        others = [shown(page, f"1:{number + 1}", sent) for page in tables if page is not mover]
        moving = mover.act(tables[mover], "move", move=move, position=f"1:{number}")
        delays += (await asyncio.gather(moving, *others))[1:]
    return delays


def megabytes(process: psutil.Process) -> float:
    memory = process.memory_full_info()
    return float(getattr(memory, "pss", memory.uss) / 1e6)


def kernel_of(server: psutil.Process, page: LightPage) -> psutil.Process:
    return next(each for each in server.children(True) if page.kernel in " ".join(each.cmdline()))


async def lesson(server: psutil.Process, port: int, token: str, count: int) -> None:
    teacher = await arrive(LightPage(port), token)
    await teacher.act(teacher.root, "open_class", title="Benchmark")
    projector = await teacher.show_child()
    code = (await teacher.act(projector, "invitation", page=""))["code"]
    bare = await LightPage(port).open(f"/voila/render/bare.ipynb?token={token}")

    students, start = [LightPage(port) for _ in range(count)], time.perf_counter()
    await asyncio.gather(*(join_and_flip(s, token, code, f"S{n}") for n, s in enumerate(students)))
    print(
        f"all {count} students were in, and had flipped, after {time.perf_counter() - start:.1f} s"
    )

    groups = [students[n : n + SEATS] for n in range(0, count, SEATS)]
    tables = await asyncio.gather(*map(sit_down, groups))
    played = await asyncio.gather(*(play(table, Random(n)) for n, table in enumerate(tables)))
    delays = [delay for table in played for delay in table]
    times = [1000 * delay for delay in delays if delay is not None]
    results = len(teacher.widgets[projector]["_shown"]["entries"])
    print(
        f"lost: {count - results} of {count} results, {delays.count(None)} of {len(delays)} views"
    )
    print(
        f"a move reached another seat in {statistics.median(times):.0f} ms (median), "
        f"{statistics.quantiles(times, n=20)[-1]:.0f} ms (95th percentile; target 300), "
        f"{max(times):.0f} ms (worst)"
    )

    sizes = [megabytes(kernel_of(server, student)) for student in students]
    mean, peer = statistics.mean(sizes), megabytes(kernel_of(server, bare))
    print(
        f"a student's kernel holds {mean:.1f} MB (largest {max(sizes):.1f}; target 70): "
        f"{mean / peer:.2f} times a one-button page's. The server holds {megabytes(server):.0f} MB"
    )
    for page in (teacher, bare, *students):
        page.close()


def main(students: int = STUDENTS) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        asyncio.run(asyncio.wait_for(lesson(*server, students), TIME_LIMIT))
