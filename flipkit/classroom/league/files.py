"""Finds entries in what students hand in: work files, notebooks, codes, or a zip of them."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath

from flipkit.classroom.league.entry import Entry, codes_in, tidy_name
from flipkit.errors import FlipkitError
from flipkit.files import MAX_BYTES, check_size, decode
from flipkit.playing.loading import check_version
from flipkit.work.entries import save_in
from flipkit.work.files import KIND, from_file

SAVE_KEY, SAVE_VERSION = "league", 1
"""Where the League page keeps its part of a student's work."""
_MOST_FILES, _MOST_UNPACKED = 2000, 10 * MAX_BYTES
_UNREADABLE = (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError)

Found = tuple[str, Entry | FlipkitError]
"""Where it was, and the entry or else why there is none."""


def entries_in_file(name: str, content: bytes, may_be_a_zip: bool = True) -> Iterator[Found]:
    try:
        if content.startswith(b"PK\3\4") or name.lower().endswith(".zip"):
            if not may_be_a_zip:
                raise FlipkitError("This is packed inside another zip. Add it on its own.")
            yield from _in_zip(content)
        elif re.search(rf'"flipkit":\s*"{KIND}"', text := decode(content)):
            yield name, _in_work(content)
        else:
            yield from entries_in_text(text, name)
    except FlipkitError as reason:
        yield name, reason


def entries_in_text(text: str, file: str = "") -> Iterator[Found]:
    """A notebook's code doesn't say whose it is, so its file stands for the student."""
    codes, the_file = codes_in(text), _tag(file + text)
    if not codes:
        fix = "Use a file from Save my work, or a bot's own file or code, which starts with FLB1-."
        yield file or "The text", FlipkitError(f"It holds no bot. {fix}")
    for number, code in enumerate(codes, start=1):
        where = file if file and len(codes) == 1 else f"{file or 'The text'}, code {number}"
        try:
            entry = Entry.from_code(code)
        except FlipkitError as reason:
            yield where, reason
        else:
            stem = tidy_name(PureWindowsPath(file).stem)  # it knows both kinds of slash
            author = entry.author or (the_file if file else _tag(code))
            yield where, replace(entry, student=entry.student or stem, author=author)


def _tag(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _in_work(content: bytes) -> Entry:
    try:
        work = from_file(content)
    except FlipkitError as error:
        raise FlipkitError(f"This work can't be read: {error}") from None
    save = save_in(work.get("entries", {}), SAVE_KEY)
    check_version(save.get("version", SAVE_VERSION), SAVE_VERSION, "bot")
    if not save.get("code"):
        who = tidy_name(work["name"]) or "This student"
        raise FlipkitError(f"{who} has not entered a bot. They can on the Class page: Bot league.")
    entry = Entry.from_code(save["code"])
    return replace(entry, student=tidy_name(work["name"]) or entry.student, author=work["student"])


def _in_zip(content: bytes) -> Iterator[Found]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _UNREADABLE:
        raise FlipkitError("This zip can't be opened. Unzip it, and add its files.") from None
    files = [f for f in archive.infolist() if not re.search(r"(^|/)\.[^./]|/$", f.filename)]
    size = sum(file.file_size for file in files if file.file_size <= MAX_BYTES)
    if not 0 < len(files) <= _MOST_FILES or size > _MOST_UNPACKED:
        raise FlipkitError("This zip is empty, or holds too much. Zip only the students' files.")
    for file in files:
        try:
            check_size(file.file_size, "The file")
            with archive.open(file) as packed:
                inner = packed.read(MAX_BYTES)
        except FlipkitError as reason:
            yield file.filename, reason
        except _UNREADABLE:
            yield file.filename, FlipkitError("It is damaged or locked in the zip. Add it alone.")
        else:
            yield from entries_in_file(file.filename, inner, may_be_a_zip=False)
