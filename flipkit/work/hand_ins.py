"""Reads hand-ins, notebooks and work files, loose or in the zip that a school's platform makes."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath

from flipkit.course.work import Work, read_json
from flipkit.errors import FlipkitError
from flipkit.files import MAX_BYTES, check_size
from flipkit.work.entries import save_in
from flipkit.work.files import KIND, from_file
from flipkit.work.notebooks import works_in_notebook

MOST_UNPACKED = 200_000_000
_MOST_FILES = 5000
_BROKEN = (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError)


def read_hand_ins(name: str, content: bytes) -> Iterator[tuple[str, Work | FlipkitError]]:
    """Each file's name, with its work or else the reason why it can't be read."""
    try:
        if content.startswith(b"PK") and name.lower().endswith(".zip"):
            yield from _unzipped(content)
        else:
            yield from ((name, work) for work in _works_in(name, content))
    except FlipkitError as reason:
        yield name, reason


def _unzipped(content: bytes) -> Iterator[tuple[str, Work | FlipkitError]]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _BROKEN as error:
        raise FlipkitError("This zip can't be opened. Unzip it, and add its files.") from error
    with archive:
        files = [each for each in archive.infolist() if _is_visible_file(each)]
        unpacked = sum(each.file_size for each in files if each.file_size <= MAX_BYTES)
        if unpacked > MOST_UNPACKED or len(files) > _MOST_FILES:
            raise FlipkitError("This zip holds too much. Zip only the hand-ins.")
        if not files:
            raise FlipkitError("This zip is empty. Download it again.")
        for each in files:
            yield from ((each.filename, work) for work in _unpacked(archive, each))


def _unpacked(archive: zipfile.ZipFile, file: zipfile.ZipInfo) -> list[Work | FlipkitError]:
    """One bad file must not cost the others their marks."""
    try:
        check_size(file.file_size, "The file")
        return _works_in(file.filename, archive.read(file))
    except FlipkitError as reason:
        return [reason]
    except _BROKEN:
        return [FlipkitError("This file is damaged or locked in the zip. Add it on its own.")]


def _works_in(name: str, content: bytes) -> list[Work | FlipkitError]:
    """A hand-in holds one lesson. A file from Save my work holds each one that was begun."""
    data = read_json(content)
    keys = data.keys() if isinstance(data, dict) else set()
    if "nbformat" in keys or (name.lower().endswith(".ipynb") and "format" not in keys):
        return works_in_notebook(name, content)
    if not isinstance(data, dict) or data.get("flipkit") != KIND:
        return [Work.from_data(data)]
    try:
        found = from_file(json.dumps(data).encode())
    except FlipkitError as error:
        raise FlipkitError(f"This work can't be read: {error}") from error
    entries, who = found["entries"], {"name": found["name"], "author": found["student"]}
    works: list[Work | FlipkitError] = []
    for key in sorted(name for name in entries if re.fullmatch(r"lesson-\d+", name)):
        try:
            work = Work.from_data(save_in(entries, key) | who)
            works += [] if work.is_blank else [work]
        except FlipkitError as reason:
            works.append(FlipkitError(f"{key.replace('lesson-', 'Lesson ')}: {reason}"))
    return works or [FlipkitError("This student has not begun a lesson.")]


def _is_visible_file(file: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(file.filename.replace("\\", "/"))
    return not (file.is_dir() or path.name.startswith(".") or ".ipynb_checkpoints" in path.parts)
