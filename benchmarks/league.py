"""The bot league: a student's memory on its page, and a teacher's page with a full class."""

import asyncio
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import psutil

from benchmarks._light_page import LightPage
from benchmarks.classroom import arrive, kernel_of, megabytes, serving
from flipkit import flipseven
from flipkit.classroom.league import final
from flipkit.classroom.league.entry import Entry
from flipkit.classroom.league.paper import PaperBoard
from flipkit.classroom.league.roll import Roll
from flipkit.classroom.league.table import SIZE, WIDTH, bot_from_table, tabulating
from flipkit.stepping import Steps, finish

STUDENTS = 4
ENTRIES = 70


async def visit(page: LightPage, token: str, code: str, name: str) -> None:
    await arrive(page, token)
    await page.act(page.root, "join", code=code, nickname=name)
    await page.act(page.root, "visit", corner="league")
    league = await page.show_child()
    await page.until(lambda: page.widgets[league]["_shown"].get("trial"))
    await page.act(league, "enter", name=name)
    await page.until(lambda: page.widgets[league]["_shown"]["best"])


async def memory(server: psutil.Process, port: int, token: str) -> None:
    teacher = await arrive(LightPage(port), token)
    await teacher.act(teacher.root, "open_class", title="Benchmark")
    code = (await teacher.act(await teacher.show_child(), "invitation", page=""))["code"]
    bare = await LightPage(port).open(f"/voila/render/bare.ipynb?token={token}")
    students = [LightPage(port) for _ in range(STUDENTS)]
    await asyncio.gather(*(visit(page, token, code, f"S{n}") for n, page in enumerate(students)))
    most = max(megabytes(kernel_of(server, page)) for page in students)
    ratio = most / megabytes(kernel_of(server, bare))
    print(f"a student's kernel: {most:.1f} MB (target 60), {ratio:.2f} times a one-button page's")
    for page in (teacher, bare, *students):
        page.close()


def timed(what: str, steps: Steps[object]) -> float:
    """A page can answer between steps, so the longest is the longest that it is kept waiting."""
    times = [time.process_time()]
    finish(steps, lambda _: times.append(time.process_time()))
    times.append(time.process_time())
    longest = max(after - before for before, after in pairwise(times))
    print(f"{what}: {times[-1] - times[0]:.2f} s of CPU, in steps of up to {1000 * longest:.0f} ms")
    return times[-1] - times[0]


def desk() -> None:
    best, rng, board = finish(tabulating(flipseven.solve().bot)), Random(1), PaperBoard()
    for number in range(ENTRIES):
        table = bytearray(best)
        for plan in rng.sample(range(0, SIZE, WIDTH), 100):
            table[plan + 4] = 3  # keep three matches, needed or not
        Roll(board).enter(Entry(bytes(table), "Bot", "", str(number)))
    roll = Roll(board)
    ours = timed(f"checking and scoring {ENTRIES} bots", roll.checking())
    start = time.process_time()
    _ = flipseven.evaluate(bot_from_table(bytes(table))).expected_turns
    print(f"  each takes {ours / ENTRIES / (time.process_time() - start):.2f} times `evaluate`")
    finish(final.starting(roll))
    timed("playing the final, with its chances", final.running(final.runners(roll.final), 1))


def main() -> None:
    desk()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        asyncio.run(asyncio.wait_for(memory(*server), 300))
