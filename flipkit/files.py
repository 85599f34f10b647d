"""Reading and writing users' files: one size limit, any common encoding, no half-written file."""

import codecs
import json
import os
import re
import secrets
from pathlib import Path
from typing import Any

from flipkit.errors import FlipkitError

MAX_BYTES = 20_000_000
MAX_DEPTH = 20  # lists and tables inside each other; nothing that flipkit saves comes close
TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep"
_LONGEST_NUMBER = 14_000  # bits: Python won't print one much longer

_MARKS = (  # UTF-32 first, as its mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int, name: str, most: int | None = None) -> None:
    if size > (most := most or MAX_BYTES):
        raise FlipkitError(
            f"{name} is over the limit of {most // 1_000_000} MB. Choose a smaller file."
        )


def read_bytes(path: str | os.PathLike[str], most: int | None = None) -> bytes:
    most = most or MAX_BYTES
    try:
        with open(path, "rb") as file:
            check_size(os.fstat(file.fileno()).st_size, str(path), most)
            data = file.read(most + 1)  # a pipe doesn't know its size
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise FlipkitError(f"can't read {path}: {reason}. Check the file's name.") from error
    check_size(len(data), str(path), most)
    return data


def decode(data: bytes) -> str:
    """Text as Notepad, Excel and others save it."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    for encoding, high_bytes in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[:200:2])):
        if data[:200].strip(b"\0") and high_bytes.count(0) > len(high_bytes) / 2:  # with no mark
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse_json(data: bytes) -> Any:
    """Raises ValueError, with the reason, for all that can't be used."""
    try:
        stored = json.loads(decode(data))
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    check_depth(stored)
    return stored


def check_depth(stored: object) -> None:
    """Raise ValueError for data that would break whatever tried to copy, compare or print it."""
    level = [stored]
    for _ in range(MAX_DEPTH + 1):
        if any(type(item) is int and item.bit_length() > _LONGEST_NUMBER for item in level):
            raise ValueError("it has a number that is thousands of digits long")
        groups = [x.values() if type(x) is dict else x for x in level if isinstance(x, dict | list)]
        level = [item for group in groups for item in group]
    if level:
        raise ValueError(TOO_DEEP)


def file_name(title: str, ending: str) -> str:
    """A name that is safe on any system, from words that someone typed."""
    words = re.findall(r"\w+", title.replace("'", "").lower())
    return "-".join(words or ["game"])[:60] + ending


def write_bytes(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    target = Path(path)
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FlipkitError(
            f"can't write {path}: {error.strerror}. Choose a folder that you can write to."
        ) from error
