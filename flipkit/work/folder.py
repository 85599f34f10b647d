"""A copy of each student's work in the user's own folder, so that another computer finds it."""

import os
from contextlib import suppress
from pathlib import Path

from flipkit.errors import FlipkitError
from flipkit.files import read_bytes, write_bytes
from flipkit.work.entries import Entries, checked, checked_id, merged
from flipkit.work.files import from_file, to_file


def folder() -> Path:
    """Not with the classes: on a hub, everyone shares that folder."""
    return Path(os.environ.get("FLIPKIT_WORK") or Path.home() / "flipkit-work")


def keep(student: str, entries: Entries) -> Entries:
    """Merge these entries into the student's file, and give all that it then holds.

    Two kernels may do this at once, and one's entries be missed. They are still in the browser,
    which sends them all again when the next page opens.
    """
    path = folder() / f"{checked_id(student)}.json"
    try:
        before = _entries_in(path) if path.exists() else {}
    except FlipkitError as error:
        raise FlipkitError(f"{path} can't be opened, so it was left as it is: {error}") from None
    after = checked(merged(before, entries))
    if after != before:
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_bytes(path, to_file(student, after))
    return after


def latest() -> tuple[str, Entries] | None:
    """The student who worked here last, and their work."""
    for path in sorted(_files(), key=lambda path: path.stat().st_mtime, reverse=True):
        with suppress(FlipkitError):
            return checked_id(path.stem), _entries_in(path)
    return None


def students() -> int:
    return len(_files())


def forget(student: str | None = None) -> None:
    """Erase one student's file, or everyone's."""
    for path in _files():
        if student in (None, path.stem):
            path.unlink(missing_ok=True)


def _files() -> list[Path]:
    return list(folder().glob("[0-9a-f]" * 8 + ".json"))


def _entries_in(path: Path) -> Entries:
    entries: Entries = from_file(read_bytes(path)).get("entries", {})
    return entries
