"""Long work as a generator that pauses often, so that it can run straight through or in a page."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from time import perf_counter
from typing import Any, TypeVar, cast

T = TypeVar("T")
Steps = Generator[Any, None, T]
"""It may yield what it has found so far, and it returns its result."""

step_seconds = ContextVar("step_seconds", default=0.05)
"""How long a step should take, for work that can choose."""

Progress = bool | Callable[[float], object] | None

_BAR = "{desc}: {percentage:3.0f}% |{bar}| {remaining} to go"
_WORK_FOR = 0.01  # seconds between chances for the page to be heard
_BREATH = 0.002  # long enough for a click to get all the way through
_SHOW_EVERY = 0.3  # often enough to feel live, and slow enough to read


def finish(steps: Steps[T], show: Callable[[Any], object] = lambda so_far: None) -> T:
    """Run to the end. `show` gets every yield."""
    pace = step_seconds.set(0.2)  # nothing else is waiting for a turn
    try:
        with closing(steps):
            while True:
                show(next(steps))
    except StopIteration as end:
        return cast(T, end.value)
    finally:
        step_seconds.reset(pace)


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


@contextmanager
def meter(name: str, progress: Progress) -> Iterator[Callable[[float], object]]:
    """A function to call with the share done. A bar shows only once the wait is felt."""
    if callable(progress):
        yield progress
    elif progress is False:
        yield lambda done: None
    else:
        from tqdm import tqdm

        class Bar(tqdm):  # type: ignore[misc]
            monitor_interval = 0  # its watchdog needs a thread, and a browser has none

        # With smoothing, a pause in the share done would be read as hours to go.
        pace = {"delay": 1, "miniters": 0, "smoothing": 0}
        with Bar(total=1, desc=name, leave=False, bar_format=_BAR, **pace) as bar:
            yield lambda done: bar.update(done - bar.n)
