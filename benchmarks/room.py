"""A class works on lesson 1 on real kernels, while its teacher watches the grid and pauses it.

FLIPKIT_STUDENTS sets how many there are. Each answers a question or sends their copy about every
two seconds, which is far busier than a real class. The peer is a bare message to a kernel and back.
"""

import asyncio
import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from benchmarks._light_class import LightStudent, LightTeacher
from benchmarks._light_page import LightPage
from benchmarks.classroom import kernel_of, megabytes, serving

TRIES = 12  # for each student
PAUSES = 6
THINKING = (1.0, 3.0)  # seconds
TIME_LIMIT = 600


async def work(student: LightStudent, teacher: LightTeacher, rng: Random) -> list[float]:
    """Seconds from each answer until the grid shows it. One that never does is left out."""
    delays = []
    for number in range(1, TRIES + 1):
        await asyncio.sleep(rng.uniform(*THINKING))
        sent = time.perf_counter()
        await student.answer("count", str(10 + number))

        def is_shown(tries: int = number) -> bool:
            return teacher.wrong_tries(student.name) >= tries

        try:
            await teacher.page.until(is_shown, patience=20)
            delays.append(time.perf_counter() - sent)
        except TimeoutError:
            pass
        await asyncio.sleep(1)
        await student.keep_copy(number, "x" * 20_000)
        if number % 5 == 0:
            await student.follow()
    return delays


async def pause(teacher: LightTeacher, students: list[LightStudent]) -> list[float]:
    """Seconds from each pause until each student has it. They work on, to keep up the load."""
    delays = []
    for number in range(PAUSES):
        await asyncio.sleep(3)
        sent = time.perf_counter()
        await teacher.act("pause", words=str(number))
        await asyncio.sleep(2)
        await teacher.act("resume")
        for student in students:
            heard = (
                at
                for at, event, orders in student.page.events
                if event == "fk:orders" and orders["pause"] == str(number)
            )
            delays += [at - sent for at in heard][:1]
    return delays


async def round_trips(page: LightPage) -> list[float]:
    delays = []
    for _ in range(30):
        await asyncio.sleep(1)
        sent = time.perf_counter()
        await page.act(page.root, "fk:set")
        delays.append(time.perf_counter() - sent)
    return delays


def p95(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=20)[-1]


async def lesson(server: psutil.Process, port: int, token: str, count: int) -> None:
    teacher = await LightTeacher().arrive(port, f"/{token}", lesson=1)
    start = time.perf_counter()
    students = await asyncio.gather(
        *(LightStudent(port, f"S{n}").arrive(f"/{token}", teacher.invite) for n in range(count))
    )
    print(f"{count} students were in the lesson {time.perf_counter() - start:.1f} s after the QR")
    working = (work(student, teacher, Random(n)) for n, student in enumerate(students))
    paused, peer, *worked = await asyncio.gather(
        pause(teacher, students), round_trips(students[0].page), *working
    )
    answered = [delay for delays in worked for delay in delays]
    for what, delays, due in (("grid", answered, TRIES), ("pause", paused, PAUSES)):
        print(
            f"the {what}: {1000 * statistics.median(delays):.0f} ms (median), "
            f"{1000 * p95(delays):.0f} ms (95th percentile; target 1000), which is "
            f"{p95(delays) / p95(peer):.1f} times a bare round trip's; "
            f"{due * count - len(delays)} of {due * count} lost"
        )
    sizes = [megabytes(kernel_of(server, student.page)) for student in students]
    print(
        f"a student's kernel holds {statistics.mean(sizes):.1f} MB (largest {max(sizes):.1f}; "
        f"target 60), and the teacher's {megabytes(kernel_of(server, teacher.page)):.0f}"
    )
    for page in (teacher.page, *(student.page for student in students)):
        page.close()


def main() -> None:
    count = int(os.environ.get("FLIPKIT_STUDENTS", "30"))
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), pages=count + 10) as server:
        asyncio.run(asyncio.wait_for(lesson(*server, count), TIME_LIMIT))
