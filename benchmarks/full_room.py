"""A full room, from a Mac's default limit of 256 open files: 80 pages arrive at once for 70 places.

The server is `flipkit play --lan`, held to 127.0.0.1. Each page is Class, on a real kernel.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import psutil
from tornado.httpclient import HTTPClientError

from benchmarks._light_page import LightPage
from benchmarks.classroom import arrive, megabytes, serving
from flipkit.hosting.server import DEFAULT_PAGES

ARRIVALS = DEFAULT_PAGES + 10
TIME_LIMIT = 420
A_MACS_LIMIT = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""


async def try_to_arrive(port: int, token: str) -> LightPage | None:
    try:
        return await arrive(LightPage(port), token)
    except HTTPClientError as error:
        if error.response and b"Try again" in error.response.body:
            return None
        raise


async def reconnect(page: LightPage) -> None:
    page.close()
    await page.connect(page.kernel)
    await page.fetch_widgets()


async def answer_time(page: LightPage) -> float:
    start = time.perf_counter()
    await page.show(page.root)
    return time.perf_counter() - start


async def watch_files(server: psutil.Process, counts: list[int]) -> None:
    while True:
        counts.append(server.num_fds())
        await asyncio.sleep(0.05)


async def fill(server: psutil.Process, port: int, token: str) -> None:
    counts = [server.num_fds()]
    watching = asyncio.create_task(watch_files(server, counts))
    start = time.perf_counter()
    pages = [await arrive(LightPage(port), token)]
    alone = statistics.median([await answer_time(pages[0]) for _ in range(DEFAULT_PAGES)])
    others = await asyncio.gather(*(try_to_arrive(port, token) for _ in range(ARRIVALS - 1)))
    pages += filter(None, others)
    print(
        f"{len(pages)} pages were open after {time.perf_counter() - start:.0f} s "
        f"(target {DEFAULT_PAGES}); {ARRIVALS - len(pages)} were asked to try again"
    )

    full = statistics.median([await answer_time(page) for page in pages])
    print(f"every page answered, in {1000 * full:.1f} ms: {full / alone:.2f} times one page alone")
    each = (server.num_fds() - counts[0]) / len(pages)
    start = time.perf_counter()
    await asyncio.gather(*map(reconnect, pages))
    print(f"all reconnected at once in {time.perf_counter() - start:.1f} s")
    watching.cancel()
    print(f"the server held {each:.1f} files for each page, and {max(counts)} at the most")
    total = sum(map(megabytes, [server, *server.children(True)]))
    print(f"the server and its kernels hold {total / 1000:.1f} GB")
    for page in pages:
        page.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), A_MACS_LIMIT) as server:
        asyncio.run(asyncio.wait_for(fill(*server), TIME_LIMIT))
