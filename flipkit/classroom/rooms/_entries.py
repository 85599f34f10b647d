"""A class's results as the teacher sees them, wherever they are kept."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from flipkit.classroom.codes import Found, Pool, Problem, Result
from flipkit.classroom.codes.pool import Fate


class Entry(NamedTuple):
    result: Result
    member: int | None = None
    """Who sent it, or None if it was pasted."""


class Member(NamedTuple):
    id: int
    nickname: str


@lru_cache(maxsize=50_000)
def decoded(code: str, nickname: str | None = None) -> Result:
    """The result in a stored code, under another nickname if one is given."""
    old = Result.from_code(code)
    if nickname is None:
        return old
    same = {name: getattr(old, name) for name in ("author", "rules", "attempt", "made")}
    return Result(old.activity, old.kind, old.value, nickname=nickname, **same)


def fate_of(result: Result, earlier: str | None) -> Fate:
    """What a result is to the code already kept under its key."""
    return Pool([decoded(earlier)] if earlier else []).add(result)


def add_all(add: Callable[[Result], Fate], results: list[Result], problems: list[Problem]) -> Found:
    fates = Counter(map(add, results))
    return Found(
        fates["new"], fates["repeat"], fates["correction"], fates["outdated"], tuple(problems)
    )
