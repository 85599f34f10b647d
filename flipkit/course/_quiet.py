"""Catches what a teacher's code prints, plots or displays, which may be an answer."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import wraps
from importlib import import_module
from io import StringIO
from typing import Any

from flipkit.course._kernel import in_a_notebook


@contextmanager
def caught() -> Iterator[list[Any]]:
    """Afterwards, the list holds what was printed, as Markdown, and each figure that was made."""
    shown: list[Any] = []
    printed, before = StringIO(), _figures()
    with ExitStack() as stack:
        if "IPython" in sys.modules:
            capturing = import_module("IPython.utils.capture").capture_output
            stack.enter_context(capturing(stdout=False, stderr=False))
        if not in_a_notebook():
            os.environ.setdefault("MPLBACKEND", "agg")  # or plt.show() would wait at a window
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            stack.callback(setattr, pyplot, "show", pyplot.show)
            vars(pyplot)["show"] = lambda *_, **__: None
        stack.enter_context(redirect_stdout(printed))
        try:
            yield shown
        finally:
            if text := printed.getvalue().rstrip():
                shown.append(f"```\n{text}\n```")
            for number in sorted(_figures() - before):
                pyplot = sys.modules["matplotlib.pyplot"]
                shown.append(pyplot.figure(number))
                pyplot.close(number)


def giving_what_it_shows(function: Callable[..., Any]) -> Callable[..., Any]:
    """One that was written for `interact` prints or plots, and gives nothing."""

    @wraps(function)
    def showing(**values: Any) -> Any:
        with caught() as shown:
            given = function(**values)
        first = given[0] if isinstance(given, list) and given else given
        is_a_plot = type(first).__module__.startswith("matplotlib.")
        return shown if given is None or (is_a_plot and shown) else given

    return showing


def _figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums()) if pyplot else set()
