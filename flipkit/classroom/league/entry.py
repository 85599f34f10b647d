"""A league entry, and the code that carries it: FLB1-…-END. It holds a table, and never Python."""

import base64
import json
import re
import zlib
from dataclasses import dataclass, field
from itertools import islice

from flipkit.classroom.codes.values import tidy
from flipkit.classroom.league.table import SIZE, WIDTH, checked
from flipkit.errors import FlipkitError
from flipkit.playing.loading import check_version

VERSION = 1
LONGEST_NAME = 24
_LONGEST_HEADER = 1000
_MOST_CODES = 1000
_CODE = re.compile(r"FLB(\d{1,4})-((?:(?!FLB\d{1,4}-)[A-Z2-7\s]){0,200000})(-\s*E\s*N\s*D)?", re.I)
_AGAIN = "Copy it again from the League page."


@dataclass(frozen=True)
class Entry:
    table: bytes = field(repr=False)
    name: str = ""
    """The bot's."""
    student: str = ""
    author: str = ""
    """The student's id."""
    made: int = 0
    """In Unix milliseconds. Of one student's entries, the latest counts."""

    @property
    def code(self) -> str:
        header = json.dumps([self.name, self.student, self.author, self.made]).encode()
        # One decision on every sheet, and then the next: it repeats more, and so packs smaller.
        columns = b"".join(self.table[column::WIDTH] for column in range(WIDTH))
        letters = base64.b32encode(zlib.compress(header + b"\n" + columns)).decode().rstrip("=")
        return f"FLB{VERSION}-{letters}-END"

    @classmethod
    def from_code(cls, code: object) -> "Entry":
        found = _CODE.search(code) if isinstance(code, str) else None
        if not found:
            raise FlipkitError(f"That is not a bot's code, which starts with FLB1-. {_AGAIN}")
        check_version(int(found[1]), VERSION, "bot")
        if not found[3]:
            raise FlipkitError(f"This bot's code is cut short or changed. {_AGAIN}")
        try:
            return _unpacked("".join(found[2].split()).upper())
        except FlipkitError as fault:
            raise FlipkitError(f"This bot can't play: {fault} Enter it again.") from None
        except (ValueError, RecursionError, zlib.error):
            raise FlipkitError(f"This bot's code is damaged. {_AGAIN}") from None


def codes_in(text: str) -> list[str]:
    """Whole or not, among any other words."""
    codes = [found[0] for found in islice(_CODE.finditer(text), _MOST_CODES + 1)]
    if len(codes) > _MOST_CODES:
        raise FlipkitError(f"That holds over {_MOST_CODES:,} codes. Add one class at a time.")
    return codes


def tidy_name(typed: object) -> str:
    return tidy(str(typed)[:200])[:LONGEST_NAME].strip()


def _unpacked(letters: str) -> Entry:
    unpacker = zlib.decompressobj()
    packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
    header, _, columns = unpacker.decompress(packed, SIZE + _LONGEST_HEADER).partition(b"\n")
    match json.loads(header) if unpacker.eof else None:
        case [str(name), str(student), str(author), int(made)] if 0 <= made < 2**53:
            table, sheets = bytearray(columns), SIZE // WIDTH
            for column in range(WIDTH) if len(columns) == SIZE else ():
                table[column::WIDTH] = columns[column * sheets : (column + 1) * sheets]
            name, student, author = map(tidy_name, (name, student, author))
            return Entry(checked(bytes(table)), name, student, author, made)
    raise ValueError
