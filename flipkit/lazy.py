"""Exports that load on first use, so that a kernel pays only for what a student calls."""

import ast
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from importlib import import_module
from typing import Any

from flipkit.errors import FlipkitError


def export_imports(package: str) -> None:
    """Make a package's imports from flipkit its public names, so that they are listed only once.

    Those under `if TYPE_CHECKING:` are loaded when they are first used.
    """
    module: Any = sys.modules[package]
    homes = {
        imported.name: line.module or ""
        for line in ast.walk(ast.parse(module.__loader__.get_source(package)))
        if isinstance(line, ast.ImportFrom) and line.module not in ("typing", __name__)
        for imported in line.names
        if not imported.name.startswith("_")
    }

    def fetch(name: str) -> Any:
        if name not in homes:
            near = get_close_matches(name, homes.keys() - {name}, n=1) if name[:1] != "_" else []
            fix = f". Did you mean {near[0]!r}?" if near else ""
            raise AttributeError(f"module {package!r} has no attribute {name!r}{fix}")
        with uncollected():
            if homes[name] == package:
                return import_module(f"{package}.{name}")
            return getattr(import_module(homes[name]), name)

    module.__all__ = sorted(homes, key=lambda name: (not name.isupper(), name))
    module.__getattr__, module.__dir__ = fetch, module.__all__.copy


@contextmanager
def uncollected() -> Iterator[None]:
    """Loading code makes many objects and no garbage, so looking for some only slows it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def desktop_only(name: str) -> Any:
    """Import matplotlib or pandas, which a static site doesn't have."""
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        raise FlipkitError(
            f"this needs {error.name}, which is not installed here (a static site never has it). "
            "To see a chart or a table, put the value alone on a cell's last line."
        ) from error
