"""Solved duels on disk. Every kernel maps the same file, so a class shares one copy in memory."""

import hashlib
import json
import mmap
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import numpy as np

from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.sheets import Array, count_sheets, spans
from flipkit.paths import cache_dir

FORMAT = 1
MAX_CACHE_BYTES = 2 * 10**9
_HEADER_BYTES = 1024
_ABANDONED_AFTER = 3600  # seconds


class CacheFile:
    """A header that says what the table is and gives its checksum, and then the table."""

    def __init__(self, rules: Rules) -> None:
        self._size = count_sheets(rules)
        self._about = {"format": FORMAT, "flipkit": _version(), "rules": rules._to_data()}
        key = hashlib.sha256(json.dumps(self._about).encode()).hexdigest()[:20]
        self.path = cache_dir() / f"duel-{key}.table"
        self._damaged: tuple[int, int] | None = None

    def open(self) -> Array | None:
        """The table, or None if the file is missing or damaged."""
        try:
            status = self.path.stat()
            stamp = (status.st_mtime_ns, status.st_size)
            if stamp == self._damaged or status.st_size != _HEADER_BYTES + 4 * self._size**2:
                return None
            with self.path.open("rb") as file:
                data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError):
            return None
        table = np.frombuffer(data, "<f4", offset=_HEADER_BYTES).reshape(self._size, self._size)
        if data[:_HEADER_BYTES] == self._header(table):
            return table
        self._damaged = stamp
        return None

    def save(self, table: Array) -> Iterator[None]:
        """Write the file whole or not at all, pausing often. A full or locked disk is no error."""
        draft = self.path.with_suffix(f".{secrets.token_hex(6)}.draft")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            _make_room(self.path.parent, table.nbytes)
            with draft.open("wb") as file:
                file.write(self._header(table))
                for rows in spans(0, self._size, 500):
                    file.write(table[rows].data)
                    yield
            draft.replace(self.path)
        except OSError:
            pass
        finally:
            with suppress(OSError):
                draft.unlink()

    def _header(self, table: Array) -> bytes:
        # Adding up each row's bits is several times faster than a CRC of the whole table.
        row_sums = table.view("<u4").sum(axis=1, dtype=np.uint32)
        header = json.dumps(self._about | {"checksum": zlib.crc32(row_sums.tobytes())})
        return header.encode().ljust(_HEADER_BYTES)


@cache
def _version() -> str:
    try:
        return metadata.version("flipkit")
    except metadata.PackageNotFoundError:  # run from a folder, without installing
        return "unknown"


def _make_room(folder: Path, needed: int) -> None:
    """Delete the oldest tables once there are too many, and drafts that killed kernels left."""
    for draft in folder.glob("duel-*.draft"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
    with suppress(OSError):  # another kernel may be tidying too
        for path in sorted(folder.glob("duel-*.table"), key=lambda p: -p.stat().st_mtime):
            needed += path.stat().st_size
            if needed > MAX_CACHE_BYTES:
                path.unlink()
