"""The SQLite file. Whatever a transaction has committed outlives any kernel, and the server."""

import os
import re
import stat
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from flipkit.classroom.rooms._names import distinct
from flipkit.errors import FlipkitError
from flipkit.paths import data_dir

FILE_NAME = "rooms.sqlite3"
VERSION = 3
_PATIENCE = 20  # seconds to wait for another kernel's transaction


class Unavailable(FlipkitError):
    """The file is busy, or its disk is full. Trying again later may work."""


def has_sqlite() -> bool:
    """A browser's Python has none, or one whose files nobody else can see."""
    if sys.platform == "emscripten":
        return False
    try:
        import sqlite3  # noqa: F401
    except ImportError:
        return False
    return True


def is_in_use() -> bool:
    """Might there be a class to join? Asking creates nothing."""
    return os.path.exists(data_dir() / FILE_NAME) and has_sqlite()


def database() -> "Database":
    """This process's connection to the file in the data folder."""
    return _connection_to(data_dir())


class Database:
    def __init__(self, folder: Path) -> None:
        if not has_sqlite():
            raise FlipkitError("Classes and tables need a server. Here, share result codes.")
        import sqlite3

        self.path = folder / FILE_NAME
        self._sqlite = sqlite3
        self._lock = threading.RLock()  # JupyterLab runs cells and clicks on different threads
        with self._explaining():
            _create(self.path)
            self._connection = sqlite3.connect(
                self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
        try:
            self._set_up()
        except FlipkitError:
            self.close()
            raise

    def run(self, sql: str, *values: object) -> list[Any]:
        with self._lock, self._explaining():
            return self._connection.execute(sql, values).fetchall()

    def first(self, sql: str, *values: object) -> Any:
        return next(iter(self.run(sql, *values)), None)

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        """All of it happens or none does, and nobody else's change falls in the middle."""
        with self._lock:
            self.run("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self.run("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self.run("ROLLBACK")

    def scrub(self) -> None:
        """Leave no trace of deleted rows, in the file's spare room or in its log."""
        self.run("VACUUM")
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()

    def _set_up(self) -> None:
        version = self._version()
        self._use_wal()
        for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self.run(f"PRAGMA {setting}")
        if version == VERSION:
            return
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        steps = re.split("(?=-- Version )", schema)[1:]
        with self.transaction():
            to_do = "".join(steps[self._version() :])  # another kernel may have got here first
            for statement in to_do.split(";\n"):
                self.run(statement)
            self._number_namesakes()
            self.run(f"PRAGMA user_version = {VERSION}")

    def _number_namesakes(self) -> None:
        """Before version 3, two students in a class could have one name."""
        names: dict[str, list[str]] = {}
        sql = "SELECT id, room, nickname FROM members WHERE NOT removed ORDER BY id"
        for member, room, name in self.run(sql):
            taken = names.setdefault(room, [])
            taken.append(distinct(name, taken))
            self.run("UPDATE members SET nickname = ? WHERE id = ?", taken[-1], member)

    def _version(self) -> int:
        version: int = self.first("PRAGMA user_version")[0]
        if version > VERSION:
            raise FlipkitError(
                f"{self.path} was made by a newer flipkit (version {version} of its format; "
                f"this one reads up to {VERSION}). Update flipkit to open it."
            )
        return version

    def _use_wal(self) -> None:
        """SQLite does not wait its turn for this one statement, so we do."""
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            with self._explaining():
                try:
                    self._connection.execute("PRAGMA journal_mode = WAL")
                    return
                except self._sqlite.OperationalError as error:
                    if not error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                        raise
            time.sleep(0.02)
        self.run("PRAGMA journal_mode = WAL")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, self._sqlite.OperationalError) as error:
            raise Unavailable(
                f"{self.path} can't be used just now ({error}). Try again. If it lasts, check "
                "that its folder is writable, has room, and is not on a network drive."
            ) from error
        except self._sqlite.DatabaseError as error:
            if type(error) is not self._sqlite.DatabaseError:
                raise  # our mistake, and not the file's
            raise FlipkitError(
                f"{self.path} is damaged ({error}). Move it away, and flipkit starts a new one."
            ) from error


_connection_to = cache(Database)


def _create(path: Path) -> None:
    """Let in just those who may write to the folder. SQLite's side files copy the permissions."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = path.parent.stat().st_mode
    mode = 0o600 | (0o060 if folder & stat.S_IWGRP else 0) | (0o006 if folder & stat.S_IWOTH else 0)
    with suppress(FileExistsError):
        path.touch(mode, exist_ok=False)
        path.chmod(mode)  # whatever this user's umask
