"""Finding result codes among other text: a whole chat, or a form's export."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from flipkit import workbook
from flipkit.classroom.codes import _code
from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.files import check_size

if TYPE_CHECKING:
    from flipkit.classroom.codes.result import Result

MAX_CODES = 50_000
MAX_DAMAGED = 2_000

# Codes are matched in folded text, where each look-alike has become the symbol that it
# resembles (so FLK reads F1K), and whatever can't be in a code has become a space.
_GAP = " {0,200}"
_START = re.compile(f"F(?={_GAP}1{_GAP}K{_GAP}([0-9]))")
_TYPED_START = re.compile(r"(?<![^\W_])F[\s-]*L[\s-]*K(?:[\s-]*[0-9]|[IL]\b)", re.IGNORECASE)
_SHAPE = re.compile(r"\b[^\W_]{0,6}(?:[-‐‑–—][^\W_]{5}){6,}\b")
_GROUPS = re.compile(f"[^ ]{{1,6}}(?: {{1,4}}[^ ]{{4,6}}(?![^ ])){{0,{_code.MAX_GROUPS}}}")
_WORD = re.compile(r"[^\W\d_]{2}")
_DAMAGED = "this code has a typo or is cut short. Ask for it to be copied and pasted again."


class Problem(NamedTuple):
    """Something that looks like a code, but can't be read."""

    where: str
    text: str
    reason: str

    def __str__(self) -> str:
        return f"{self.where}: {self.reason} ({self.text})"


def find(source: str | bytes, make: type[Result]) -> tuple[list[Result], list[Problem]]:
    """Every code in a text, or in the contents of a text or xlsx file, in order."""
    check_size(len(source), "this text" if isinstance(source, str) else "this file")
    text, cells = _text_and_cells(source)
    results: list[Result] = []
    problems: list[Problem] = []
    line, counted = 0, 0
    for start, found in _scan(text, make):
        if not isinstance(found, str):
            results.append(found)
        else:
            line += text.count("\n", counted, start)
            counted = start
            where = cells[line] if cells else f"line {line + 1}"
            problems.append(Problem(where, _excerpt(text, start), found))
    return results, problems


def _text_and_cells(source: str | bytes) -> tuple[str, list[str]]:
    """The text to search. A workbook gives a line for each cell, and those cells' names."""
    if isinstance(source, str):
        return source.replace("\r\n", "\n").replace("\r", "\n"), []
    if not workbook.is_workbook(source):
        return workbook.plain_text(source), []
    lines, names = [], []
    size = 0
    for sheet, rows in workbook.read_workbook(source).items():
        for row in rows:
            for column, cell in enumerate(row.cells):
                if cell.strip():
                    size += len(cell)
                    check_size(size, "the text in this workbook")
                    lines.append(cell.replace("\n", " "))
                    names.append(f"{tidy(sheet)}!{workbook.column_letter(column)}{row.number}")
    return "\n".join(lines), names


def _scan(text: str, make: type[Result]) -> list[tuple[int, Result | str]]:
    """Where each code starts, with its result or the reason that it has none."""
    folded = text.translate(_Folding())
    found: dict[int, Result | str] = {}
    claimed = bytearray(len(text))
    good_until = failures = 0
    for prefix in _START.finditer(folded):
        start, version = prefix.start(), int(prefix[1])
        if start < good_until:
            continue  # a code can spell F1K1 by chance
        result, end = _read(folded, prefix.end(1), make)
        if result and version == _code.VERSION:
            found[start], good_until = result, end
        else:
            failures += 1
            end = start
            if _TYPED_START.match(text, start):  # and not just words, as in "if I kill"
                newer = version > _code.VERSION and not result
                found[start] = _newer(version) if newer else _DAMAGED
                end = _end_of_damage(folded, start)
        claimed[start:end] = b"\1" * (end - start)
        _check_count(len(found), failures)
    for start in _damaged_starts(text, claimed):
        found[start] = _DAMAGED
        failures += 1
        _check_count(len(found), failures)
    return sorted(found.items())


def _read(folded: str, position: int, make: type[Result]) -> tuple[Result | None, int]:
    """The result that follows FLK1, and where its code ends."""
    first = _symbols(_code.LENGTH_SYMBOLS).match(folded, position)
    length = _code.length(first[0].replace(" ", "")) if first else 0
    whole = _symbols(length).match(folded, position) if length else None
    if not whole:
        return None, position
    return _code.decode(whole[0].replace(" ", ""), make), whole.end()


@cache
def _symbols(count: int) -> re.Pattern[str]:
    return re.compile(f"(?:{_GAP}+[^ ]){{{count}}}")


def _end_of_damage(folded: str, start: int) -> int:
    """A damaged code's length can't be trusted, so go by its shape."""
    groups = _GROUPS.match(folded, start)
    return groups.end() if groups else start


def _damaged_starts(text: str, claimed: bytearray) -> Iterator[int]:
    """Where something has a code's shape, though the FLK1 is missing or mistyped."""
    for shape in _SHAPE.finditer(text):
        if not any(claimed[shape.start() : shape.end()]) and re.search(r"\d", shape[0]):
            yield shape.start()


def _check_count(codes: int, damaged: int) -> None:
    if codes > MAX_CODES or damaged > MAX_DAMAGED:
        raise FlipkitError(
            f"this text is over the limit of {MAX_CODES:,} codes, or of {MAX_DAMAGED:,} damaged "
            "ones. Paste a smaller part of it."
        )


def _newer(version: int) -> str:
    return (
        f"this code is in format {version}, and this flipkit reads up to {_code.VERSION}. "
        "Upgrade flipkit, or check the code for a typo."
    )


def _excerpt(text: str, start: int) -> str:
    """The start of a code with the words before it, which usually say whose it is.

    Some chats put the name on a line of its own, and a form puts it in an earlier cell.
    """
    earlier = _SHAPE.sub("", text[max(0, start - 2000) : start]).split("\n")
    before = next((line for line in map(tidy, earlier[:-5:-1]) if _WORD.search(line)), "")
    before = before if len(before) <= 90 else f"{before[:60]}… {before[-28:]}"
    return tidy(f"{before} {text[start : start + 16]}".partition("\n")[0]) + "…"


_LOOK_ALIKES = str.maketrans(
    "OILZSBU" + "АВСЕНІЈКМОРЅТХУЗ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ" + "×Ø",  # Latin, Cyrillic, Greek, signs
    "011258V" + "A8CEH1JKM0P5TXY3" + "A8E2H1KMN0PTYX" + "X0",
)


class _Folding(dict[int, str]):
    """A table for str.translate that gives one character for each, so positions stay put."""

    def __missing__(self, point: int) -> str:
        plain = unicodedata.normalize("NFKC", chr(point)).upper().translate(_LOOK_ALIKES)
        self[point] = plain if len(plain) == 1 and plain in _code.SYMBOLS else " "
        return self[point]
