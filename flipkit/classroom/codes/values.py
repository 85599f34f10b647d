"""The kinds of value that a result can hold, each checked and put in one standard form."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from flipkit.errors import FlipkitError, suggest
from flipkit.words import count_of

MAX_CHOICE = 60
MAX_FLIPS = 1000
MAX_TALLY = 200
MAX_SEATS = 16
MAX_WHOLE = 10**15
TAKEN_BACK = "taken-back"

Tally = tuple[tuple[int | str, int], ...]


@dataclass(frozen=True)
class Outcome:
    """How a game ended. Seats count from 0, and a game with no winners stalled."""

    players: int
    winners: tuple[int, ...]
    turns: int
    seat: int | None = None
    """Where the author sat, if the author was one of the players."""

    def __post_init__(self) -> None:
        players = whole(self.players, "the number of players", 1, MAX_SEATS)
        winners = {whole(seat, "a winner's seat", 0, players - 1) for seat in self.winners}
        object.__setattr__(self, "players", players)
        object.__setattr__(self, "winners", tuple(sorted(winners)))
        object.__setattr__(self, "turns", whole(self.turns, "the number of turns"))
        if self.seat is not None:
            object.__setattr__(self, "seat", whole(self.seat, "the seat", 0, players - 1))

    def __str__(self) -> str:
        seats = " and ".join(str(seat + 1) for seat in self.winners)
        ending = f"seat {seats} of {self.players} won" if seats else "stalled"
        author = "" if self.seat is None else f" (played seat {self.seat + 1})"
        return f"{ending} after {count_of(self.turns, 'turn')}{author}"


def whole(value: object, what: str, least: int = 0, most: int = MAX_WHOLE) -> int:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise FlipkitError(f"{what} must be a whole number from {least:,} to {most:,}.")
    return int(value)


def tidy(text: str) -> str:
    """One line, without the invisible characters that could disturb a page or a terminal."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    seen = re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "", line)
    return unicodedata.normalize("NFC", " ".join(seen.split()))


def _number(value: Any) -> int | float:
    is_number = isinstance(value, Real)
    if not (is_number and -MAX_WHOLE <= value <= MAX_WHOLE):
        raise FlipkitError(f"a result's number must be between -{MAX_WHOLE:,} and {MAX_WHOLE:,}.")
    number = float(value)
    return math.floor(number) if number.is_integer() else number


def _choice(value: Any) -> str:
    if not isinstance(value, str) or not 0 < len(tidy(value)) <= MAX_CHOICE:
        raise FlipkitError(f"a choice must be text of 1 to {MAX_CHOICE} characters.")
    return tidy(value)


def _tally(value: Any) -> Tally:
    if isinstance(value, Mapping):
        pairs = list(value.items())
    elif isinstance(value, Sequence) and not isinstance(value, str):
        pairs = [item if isinstance(item, tuple) else (i, item) for i, item in enumerate(value)]
    else:
        raise FlipkitError("a tally must say how often each thing happened, like {3: 5, 4: 2}.")
    counts: dict[int | str, int] = {}
    for thing, times in pairs:
        key = (
            _choice(thing) if isinstance(thing, str) else whole(thing, "a tally's key", -MAX_WHOLE)
        )
        if whole(times, "a tally's count"):
            counts[key] = counts.get(key, 0) + int(times)
    if not 0 < len(counts) <= MAX_TALLY:
        raise FlipkitError(f"a tally must count 1 to {MAX_TALLY} different things.")
    return tuple(sorted(counts.items(), key=lambda pair: (isinstance(pair[0], str), pair[0])))


def _flips(value: Any) -> str:
    flips = "".join(value.upper().split()) if isinstance(value, str) else ""
    if not re.fullmatch(f"[HT]{{1,{MAX_FLIPS}}}", flips):
        raise FlipkitError(f"a result's flips must be 1 to {MAX_FLIPS:,} letters, each H or T.")
    return flips


def _game(value: Any) -> Outcome:
    if not isinstance(value, Outcome):
        raise FlipkitError("a game's result must be an Outcome(players, winners, turns).")
    return value


def _nothing(value: Any) -> None:
    if value is not None:
        raise FlipkitError("a result that is taken back has no value. Give None.")


KINDS: dict[str, Callable[[Any], Any]] = {  # codes store the position, so only ever append
    "number": _number,
    "choice": _choice,
    "tally": _tally,
    "flips": _flips,
    "game": _game,
    TAKEN_BACK: _nothing,
}


def standard_form(kind: str, value: object) -> Any:
    if kind not in KINDS:
        raise FlipkitError(f"there is no kind of result called {kind!r}. {suggest(kind, KINDS)}")
    return KINDS[kind](value)
