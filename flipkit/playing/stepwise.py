"""One experiment, two ways to run it: to the end with a progress bar, or step by step."""

import inspect
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, Self, TypeVar

from flipkit.errors import FlipkitError, suggest
from flipkit.playing.report import Report
from flipkit.playing.running import step_seconds

P = ParamSpec("P")
R = TypeVar("R", bound=Report)
Progress = bool | Callable[[float], object] | None

_BAR = "{desc}: {percentage:3.0f}% |{bar}| {remaining} to go"


class Stepwise(Generic[P, R]):
    """Wraps a generator of ever better reports. Calling it gives the last; `steps` gives all."""

    def __init__(self, steps: Callable[P, Generator[R, None, None]]) -> None:
        update_wrapper(self, steps)
        self.steps = steps
        named = inspect.signature(steps).parameters.values()
        progress = inspect.Parameter("progress", inspect.Parameter.KEYWORD_ONLY, default=True)
        self.__signature__ = inspect.Signature(sorted([*named, progress], key=lambda p: p.kind))

    def __call__(self, *args: Any, progress: Progress = True, **kwargs: Any) -> R:
        self._check_arguments(args, kwargs)
        latest = None
        pace = step_seconds.set(0.2)  # nothing else is waiting for a turn
        try:
            steps = self.steps(*args, **kwargs)
            with closing(steps), _meter(self.steps.__name__, progress) as show:
                for latest in steps:
                    show(latest.progress)
        except KeyboardInterrupt:
            if latest is None:
                raise
        finally:
            step_seconds.reset(pace)
        assert latest is not None, "every experiment has at least one step"
        return latest

    def _check_arguments(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        try:
            self.__signature__.bind(*args, **kwargs)
        except TypeError as error:
            known = self.__signature__.parameters
            wrong = [name for name in kwargs if name not in known and repr(name) in str(error)]
            fix = suggest(wrong[0], known) if wrong else f"See help({self.steps.__name__})."
            raise FlipkitError(f"{self.steps.__name__}: {error}. {fix}") from None

    def __get__(self, instance: object, owner: object = None) -> Self:
        return self  # with this, help() takes it for a function and shows its arguments

    def __repr__(self) -> str:
        return f"<function {self.steps.__name__}>"


@contextmanager
def _meter(name: str, progress: Progress) -> Iterator[Callable[[float], object]]:
    """A function to call with the share done. A bar shows only once the wait is felt."""
    if callable(progress):
        yield progress
    elif progress is False:
        yield lambda done: None
    else:
        from tqdm import tqdm

        class Bar(tqdm):  # type: ignore[misc]
            monitor_interval = 0  # its watchdog needs a thread, and a browser has none

        with Bar(total=1, desc=name, delay=1, leave=False, bar_format=_BAR, miniters=0) as bar:
            yield lambda done: bar.update(done - bar.n)
