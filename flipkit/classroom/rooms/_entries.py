"""A class's results as the teacher sees them, wherever they are kept."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from flipkit.classroom.codes import Pool, Result
from flipkit.classroom.codes.pool import Fate


class Entry(NamedTuple):
    result: Result
    member: int | None = None
    """Who sent it, or None if it was pasted."""


class Member(NamedTuple):
    id: int
    nickname: str
    student: str | None
    has_left: bool
    is_erased: bool
    is_set_aside: bool = False
    """The teacher has removed them, and can put them back."""
    given: str = ""
    """The name that they chose, which need not be the class's name for them."""
    is_renamed: bool = False

    @property
    def place(self) -> str:
        return "out" if self.is_set_aside else "left" if self.has_left else "in"

    @property
    def is_in(self) -> bool:
        return not (self.has_left or self.is_erased or self.is_set_aside)


@lru_cache(maxsize=50_000)
def decoded(code: str, nickname: str | None = None) -> Result:
    """The result in a stored code, under another nickname if one is given."""
    result = Result.from_code(code)
    return result if nickname is None else replace(result, nickname=nickname)


def fate_of(result: Result, earlier: str) -> Fate:
    """What a result is to the code already kept under its key."""
    return Pool([decoded(earlier)] if earlier else []).add(result)


def stays_out(fate: Fate, was_out: bool) -> bool:
    """A result that was removed or taken back is kept, so that an older copy can't return."""
    return fate == "taken back" or (fate == "repeat" and bool(was_out))
