"""A function that a student wrote: stopping it if it never ends, and writing it out to hand in."""

import ast
import inspect
import linecache
import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from time import monotonic, process_time
from typing import Any

from flipkit.course.needs import names_read, source_needed
from flipkit.endless import watched

# It is stopped after both much work and some time, so a slow machine gets longer than a fast one.
_MOST_STEPS, _FEWEST_SECONDS = 20_000_000, 6.0
_MOST_SECONDS = 40.0  # for a loop whose every step is slow
_ENDLESS = "It was still running after a long time, so it was stopped."
_LONGEST_VALUE, _LONGEST_SOURCE = 5000, 20_000


def stoppable(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, but a call that goes on and on raises `Endless`."""
    home = getattr(inspect.unwrap(function), "__globals__", {}).get("__name__", "__main__")

    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        began, worked = monotonic(), process_time()

        def is_too_long(lines: int, calls: int) -> bool:
            if (waited := monotonic() - began) < _FEWEST_SECONDS:
                return False
            limit = _FEWEST_SECONDS if lines + calls > _MOST_STEPS else _MOST_SECONDS
            return process_time() - worked > limit or waited > 2 * _MOST_SECONDS

        return watched(
            lambda: function(*args, **named),
            lambda frame: frame.f_globals.get("__name__", "__main__") == home,
            is_too_long,
            _ENDLESS,
        )

    return call


def source_of(function: Callable[..., Any], name: str) -> str:
    """With the imports, helpers and values that it uses. One with no name is given `name`."""
    function = inspect.unwrap(function)
    try:
        own = _own_source(function, name)
    except (OSError, TypeError, SyntaxError):
        return ""
    with suppress(SyntaxError, TypeError, AttributeError):
        whole = "\n\n".join(filter(None, [_needs(function, own), own]))
        if len(whole) <= _LONGEST_SOURCE:
            return whole
    return own[:_LONGEST_SOURCE]


def _own_source(function: Callable[..., Any], name: str) -> str:
    if getattr(function, "__name__", "") != "<lambda>":
        return textwrap.dedent(inspect.getsource(function))
    for node in ast.walk(ast.parse(_file_of(function))):
        if isinstance(node, ast.Lambda) and node.lineno == function.__code__.co_firstlineno:
            return f"{name} = {ast.unparse(node)}\n"
    return ""


def _needs(function: Callable[..., Any], own: str) -> str:
    """A plain value is written as it is now, since it may have come from the student's own work."""
    names = function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
    cells = names.get("_ih") or [_file_of(function)]  # every cell that IPython has run
    wanted: set[str] = set()
    values: dict[str, str] = {}
    source = ""
    # A helper may use something from a later cell, so go round until nothing more is wanted.
    while more := (names_read(f"{source}\n{own}") & names.keys()) - wanted:
        wanted |= more
        values |= {each: text for each in more if (text := _literal(names[each]))}
        source = source_needed(cells, wanted, {*values, function.__name__})
    assigned = "\n".join(f"{each} = {text}" for each, text in sorted(values.items()))
    return "\n\n".join(filter(None, [*_star_imports(cells), assigned, source]))


def _literal(value: object) -> str:
    if type(value) not in (bool, int, float, str, list, tuple, dict, set, type(None)):
        return ""
    with suppress(ValueError, SyntaxError, RecursionError):
        if len(text := repr(value)) <= _LONGEST_VALUE:
            ast.literal_eval(text)
            return text
    return ""


def _star_imports(cells: list[str]) -> list[str]:
    """Nothing says which names these make."""
    lines = (line.partition("#")[0].rstrip() for cell in cells for line in cell.splitlines())
    stars = (line for line in lines if line.startswith("from ") and line.endswith(" import *"))
    return list(dict.fromkeys(stars))


def _file_of(function: Callable[..., Any]) -> str:
    return "".join(linecache.getlines(function.__code__.co_filename))
