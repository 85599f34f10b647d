"""Exports that load on first use, so that a kernel pays only for what a student calls."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from flipkit.errors import FlipkitError


def lazy_exports(package: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """A module `__getattr__` that fetches each name from its home, such as "._solve"."""

    def fetch(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(homes[name], package), name)

    return fetch


def desktop_only(name: str) -> Any:
    """Import matplotlib or pandas, which a static site doesn't have."""
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        raise FlipkitError(
            f"this needs {error.name}, which is not installed here (a static site never has it). "
            "To see a chart or a table, put the value alone on a cell's last line."
        ) from error
