"""Long work as a generator that pauses often, so that it can run straight through or in a page."""

from collections.abc import Callable, Generator
from contextlib import closing
from time import perf_counter
from typing import Any, TypeVar, cast

T = TypeVar("T")
Steps = Generator[Any, None, T]
"""It may yield what it has found so far, and it returns its result."""

_WORK_FOR = 0.01  # seconds between chances for the page to be heard
_BREATH = 0.002  # long enough for a click to get all the way through
_SHOW_EVERY = 0.3  # often enough to feel live, and slow enough to read


def finish(steps: Steps[T]) -> T:
    with closing(steps):
        try:
            while True:
                next(steps)
        except StopIteration as end:
            return cast(T, end.value)


async def finish_async(steps: Steps[T], show: Callable[[Any], object] | None = None) -> T:
    """The same, while the page goes on working. Now and then, `show` gets the latest yield."""
    import asyncio

    show_at = 0.0
    with closing(steps):
        try:
            while True:
                await asyncio.sleep(_BREATH)
                pause_at, so_far = perf_counter() + _WORK_FOR, next(steps)
                while perf_counter() < pause_at:
                    so_far = next(steps)
                if show and perf_counter() >= show_at:
                    show(so_far)
                    show_at = perf_counter() + _SHOW_EVERY
        except StopIteration as end:
            return cast(T, end.value)
