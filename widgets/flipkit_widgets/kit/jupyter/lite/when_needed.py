"""Run in the browser's kernel: fetches a package at the moment that it is first imported.

So no code has to say in advance what it needs. worker.js does the fetching.
Leans on Pyodide 314.
"""

import gzip
import importlib
import io
import sys
import zipfile
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any


def unpack(archive: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(Path(__file__).parent)
    importlib.invalidate_caches()


class WhenNeeded:
    """The last place where `import` looks. Asking whether a package is there fetches nothing."""

    def __init__(
        self, names: Iterable[str], fetch: Callable[[str], Any], finish: Callable[[], object]
    ) -> None:
        self.waiting, self.fetch, self.finish = set(names), fetch, finish

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for waiting in self.waiting & {name, name.rpartition(".")[0]}:
            return ModuleSpec(name, self, loader_state=waiting)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        assert stand_in.__spec__ is not None
        name = stand_in.__spec__.loader_state
        try:
            if not (packed := self.fetch(name)):
                raise ConnectionError(
                    f"{name} could not be downloaded. Check the connection, and reload the page."
                )
            unpack(gzip.decompress(packed.to_bytes()))
            self.waiting.remove(name)
            # `import` gives whatever it finds under this name afterwards.
            del sys.modules[stand_in.__name__]
            importlib.import_module(stand_in.__name__)
        finally:
            self.finish()
