"""Working through jobs a little at a time, in this process or on several."""

import sys
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import ceil
from time import perf_counter
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.playing.jobs import Job
from flipkit.playing.tally import Tally
from flipkit.settings import whole
from flipkit.stepping import step_seconds

Workers = Any
"""A number of processes (-1 for one on each core), or a Dask Client."""

Call = Callable[[], Tally | None]
CarryOut = Callable[[list[Call]], Generator[Tally | None, None, None]]

_TASKS_PER_WORKER = 16
_SMALLEST_BATCH = 200
_MAX_WORKERS = 1024


def run(jobs: Sequence[Job], workers: Workers = 1) -> Iterator[list[Tally]]:
    """Every job's tally so far, again and again, until all the games are played."""
    _check_workers(workers)
    tallies = [Tally() for _ in jobs]
    if workers != 1:
        with closing(_on_workers(jobs, workers)) as parts:
            for index, part in parts:
                tallies[index] += part
                yield list(tallies)
    for index, part in _here(jobs, [tally.games for tally in tallies]):  # whatever is left
        tallies[index] += part
        yield list(tallies)


def share_done(jobs: Sequence[Job], tallies: Sequence[Tally]) -> float:
    return sum(tally.games for tally in tallies) / sum(job.games for job in jobs)


def _check_workers(workers: Workers) -> None:
    count = whole(workers)
    if not _is_cluster(workers) and not (count and -1 <= count <= _MAX_WORKERS):
        raise FlipkitError(
            f"workers is {workers!r}. Give a number of processes from 1 to {_MAX_WORKERS:,}, "
            "-1 for one on each core, or a Dask Client."
        )


def _is_cluster(workers: Workers) -> bool:
    return hasattr(workers, "scheduler_info")


def _here(jobs: Sequence[Job], played: list[int]) -> Iterator[tuple[int, Tally]]:
    """Give each step to the job that is furthest behind, sized by how long its last one took."""
    sizes = [job.per_deal for job in jobs]
    while waiting := [i for i, job in enumerate(jobs) if played[i] < job.games]:
        index = min(waiting, key=lambda i: played[i] / jobs[i].games)
        job, first = jobs[index], played[index]
        if first and job.batch:  # a small batch takes about as long as a larger one
            sizes[index] = max(sizes[index], job.whole_deals(_SMALLEST_BATCH))
        began = perf_counter()
        part = job.run(range(first, min(first + sizes[index], job.games)))
        growth = step_seconds.get() / max(perf_counter() - began, 1e-6)
        sizes[index] = job.whole_deals(sizes[index] * min(growth, 4))
        played[index] += part.games
        yield index, part


def _on_workers(jobs: Sequence[Job], workers: Workers) -> Generator[tuple[int, Tally], None, None]:
    """Parts of the jobs, in order. If this stops short, `run` plays the rest itself."""
    if sys.platform in ("emscripten", "wasi"):
        return _say_why_alone("a browser has no other processes")
    if len(jobs) == 1:
        _ = jobs[0].batch  # set it up once here, and not again in every task
    count, carry_out = _cluster(workers) if _is_cluster(workers) else _processes(workers)
    if count == 0:
        return _say_why_alone("there is no other process to use")
    tasks = _share_out(jobs, count)
    with closing(carry_out([partial(_attempt, jobs[i], games) for i, games in tasks])) as parts:
        for index, games in tasks:
            try:
                part = next(parts)
            except Exception as error:  # a bot that can't be pickled, say, or a broken pool
                return _say_why_alone(f"the workers failed ({type(error).__name__}: {error})")
            # Only this process has a notebook cell's text, so meet a bot's error again here.
            yield index, part or jobs[index].run(games)
    return None


def _processes(workers: int) -> tuple[int, CarryOut]:
    import joblib

    backend, _ = joblib.parallel.get_active_backend()
    if _is_cluster(client := getattr(backend, "client", None)):  # parallel_config("dask")
        return _cluster(client)

    def carry_out(calls: list[Call]) -> Generator[Tally | None, None, None]:
        parts = joblib.Parallel(workers, return_as="generator")(joblib.delayed(c)() for c in calls)
        try:
            yield from (part for part in parts)  # wrapped, so that closing it waits for `finally`
        finally:
            with warnings.catch_warnings(action="ignore"):  # joblib warns of the cancelled tasks
                parts.close()

    count = joblib.effective_n_jobs(workers)
    return (0 if count == 1 and workers > 1 else count), carry_out


def _cluster(client: Any) -> tuple[int, CarryOut]:
    """Straight to the client, as joblib's Dask backend waits for ever on a task that Dask fails."""

    def carry_out(calls: list[Call]) -> Generator[Tally | None, None, None]:
        futures = [client.submit(call, pure=False, priority=-n) for n, call in enumerate(calls)]
        try:
            for future in futures:
                yield future.result()
        finally:
            client.cancel(futures)

    return sum(client.nthreads().values()), carry_out


def _share_out(jobs: Sequence[Job], workers: int) -> list[tuple[int, range]]:
    """(job, games) for each task, with all the jobs advancing together."""
    pieces = ceil(_TASKS_PER_WORKER * workers / len(jobs))
    tasks = []
    for index, job in enumerate(jobs):
        size = job.whole_deals(ceil(job.games / pieces))
        games = range(job.games)
        tasks += [(index, games[first : first + size]) for first in games[::size]]
    return sorted(tasks, key=lambda task: task[1].start / jobs[task[0]].games)


def _attempt(job: Job, games: range) -> Tally | None:
    try:
        return job.run(games)
    except FlipkitError:
        return None


def _say_why_alone(reason: str) -> None:
    warnings.warn(
        f"Playing in this process alone, since {reason}. The results are the same.", stacklevel=2
    )
