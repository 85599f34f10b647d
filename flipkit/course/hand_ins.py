"""Reads hand-in files, loose or in the zip that a school's platform downloads them as."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath

from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.files import MAX_BYTES, check_size

_MOST_UNPACKED = 200_000_000
_MOST_FILES = 5000
_BROKEN = (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError)


def read_hand_ins(name: str, content: bytes) -> Iterator[tuple[str, Work | FlipkitError]]:
    """Each file's name, with its work or else the reason why it can't be read."""
    try:
        if content.startswith(b"PK") and name.lower().endswith(".zip"):
            yield from _unzipped(content)
        else:
            yield name, Work.from_file(content)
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
        if unpacked > _MOST_UNPACKED or len(files) > _MOST_FILES:
            raise FlipkitError("This zip holds too much. Zip only the hand-ins.")
        if not files:
            raise FlipkitError("This zip is empty. Download it again.")
        for each in files:
            yield each.filename, _work_in(archive, each)


def _work_in(archive: zipfile.ZipFile, file: zipfile.ZipInfo) -> Work | FlipkitError:
    """One bad file must not cost the others their marks."""
    try:
        check_size(file.file_size, "The file")
        return Work.from_file(archive.read(file))
    except FlipkitError as reason:
        return reason
    except _BROKEN:
        return FlipkitError("This file is damaged or locked in the zip. Add it on its own.")


def _is_visible_file(file: zipfile.ZipInfo) -> bool:
    return not file.is_dir() and not PurePosixPath(file.filename).name.startswith(".")
