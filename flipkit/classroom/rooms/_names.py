"""No two students in a class go by one name."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from flipkit.classroom.codes.result import MAX_NICKNAME


def is_among(name: str, others: Iterable[str]) -> bool:
    return _as_it_reads(name) in map(_as_it_reads, others)


def distinct(name: str, others: list[str]) -> str:
    """The name itself if it is free, or else "Sam 2"."""
    numbered = (f"{name[: MAX_NICKNAME - len(str(n)) - 1]} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if not is_among(each, others))


def _as_it_reads(name: str) -> str:
    """Case, spaces and invisible marks don't tell two names apart from the back of a room."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if unicodedata.category(c)[0] not in "CZ")
