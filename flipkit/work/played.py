"""A student's record: a short line for each game that they finished, and what the lines add up to.

No total is ever stored. Each line is kept under its game's own id, so copies of a record merge by
putting their lines together, and a game that is in both still counts once.
"""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from math import ceil, isfinite
from typing import Any, NamedTuple

KINDS = ("full", "short", "changed")


class Choices(NamedTuple):
    """How some choices compare with best play. Each is judged before the coins land."""

    made: int = 0
    best: int = 0
    turns_lost: float = 0.0

    @property
    def lost_in_ten(self) -> float:
        return 10 * self.turns_lost / self.made


class Played(NamedTuple):
    """One finished game. Its line is a list of these fields, in this order."""

    game: str
    kind: str
    """One of KINDS."""
    at: int
    """When it ended, in Unix seconds."""
    won: bool | None
    """None if the student had no rival, or if nobody can tell which seat was theirs."""
    rung: str
    """The bot's level, if the game counts on the ladder."""
    hints: int
    choices: Choices

    def to_line(self) -> list[Any]:
        made, best, lost = self.choices
        return [*self[:-1], made, best, round(lost, 3)]


class Rung(NamedTuple):
    level: str
    games: int
    wins: int
    is_beaten: bool
    """Was one of the wins without a hint?"""


def game_id(*what_makes_it: object) -> str:
    return blake2b(repr(what_makes_it).encode(), digest_size=5).hexdigest()


def games_in(lines: Mapping[str, Any], game: str) -> list[Played]:
    """One game's lines, oldest first. A damaged line is passed over, and costs no other."""
    found = (played for played in map(_read, lines.values()) if played and played.game == game)
    return sorted(found, key=lambda played: played.at)


def _read(line: Any) -> Played | None:
    match line:
        case [str(), str(kind), int(), None | bool(), str(), int(), int(made), int(best), lost]:
            is_figure = isinstance(lost, int | float) and isfinite(lost) and lost >= 0
            if kind in KINDS and is_figure and 0 <= best <= made:
                return Played._make([*line[:6], Choices(made, best, lost)])
    return None


def wins_in(games: Iterable[Played]) -> int:
    return sum(played.won is True for played in games)


def ladder(games: Sequence[Played], levels: Iterable[str]) -> list[Rung]:
    def rung(level: str) -> Rung:
        against = [played for played in games if played.rung == level]
        is_beaten = any(played.won and not played.hints for played in against)
        return Rung(level, len(against), wins_in(against), is_beaten)

    return [rung(level) for level in levels]


def next_rung(rungs: Sequence[Rung]) -> Rung | None:
    """The one above the highest that has been beaten, or None at the top."""
    highest = max((n for n, rung in enumerate(rungs) if rung.is_beaten), default=-1)
    return next(iter(rungs[highest + 1 :]), None)


def together(games: Iterable[Played]) -> Choices:
    return Choices(*map(sum, zip(*(played.choices for played in games), strict=True)))


def trend(games: Sequence[Played], most_points: int = 16) -> list[tuple[int, float]]:
    """Turns lost in ten choices, for each run of judged games, by the number of its last game."""
    size = ceil(len(games) / most_points) or 1
    ends = reversed(range(len(games), 0, -size))  # so that only the oldest run can be short
    return [(end, together(games[max(0, end - size) : end]).lost_in_ten) for end in ends]
