"""One experiment, two ways to run it: to the end with a progress bar, or step by step."""

import inspect
from collections.abc import Callable, Generator
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, Self, TypeVar

from flipkit.errors import FlipkitError, suggest
from flipkit.playing.report import Report
from flipkit.stepping import Progress, finish, meter

P = ParamSpec("P")
R = TypeVar("R", bound=Report)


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
        latest: list[R] = []

        def keep(report: R) -> None:
            latest[:] = [report]
            show(report.progress)

        try:
            with meter(self.steps.__name__, progress) as show:
                finish(self.steps(*args, **kwargs), keep)
        except KeyboardInterrupt:
            if not latest:
                raise
        return latest[0]

    def _check_arguments(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        try:
            self.__signature__.bind(*args, **kwargs)
        except TypeError as error:
            known = self.__signature__.parameters
            takes_any = any(each.kind == each.VAR_KEYWORD for each in known.values())
            wrong = [] if takes_any else [name for name in kwargs if name not in known]
            fix = suggest(wrong[0], known) if wrong else f"See help({self.steps.__name__})."
            raise FlipkitError(f"{self.steps.__name__}: {error}. {fix}") from None

    def __get__(self, instance: object, owner: object = None) -> Self:
        return self  # with this, help() takes it for a function and shows its arguments

    def __repr__(self) -> str:
        return f"<function {self.steps.__name__}>"
