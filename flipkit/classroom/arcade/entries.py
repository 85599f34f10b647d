"""What the arcade holds: designs, and each player's feedback on one. Each is stored as its code.

A design's code starts FLD1, and feedback's FLF1. Any change to the fields, or to the order of the
words, needs a new version.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from typing import Annotated, Any

from flipkit.classroom.codes.rules_code import data_after, data_code
from flipkit.classroom.codes.values import tidy
from flipkit.classroom.rooms.secrets import digest
from flipkit.errors import FlipkitError, page_words
from flipkit.files import check_size
from flipkit.playing.loading import check_version
from flipkit.typed import Misfit, from_data, to_data

VERSION = 1
LONGEST_TITLE, LONGEST_TIP = 40, 100
MOST_GAMES_EACH = 12
QUESTIONS = {
    "fun": ("Was it fun?", ("Dull", "Meh", "OK", "Fun", "Brilliant")),
    "fair": ("Did it feel fair?", ("No", "Not sure", "Yes")),
    "length": ("How was the length?", ("Too short", "Just right", "Too long")),
}
_TIP_BYTES = 200
_MOST_CODES = 5000
_START = re.compile(r"\bFL([DF])(\d)(?=-)", re.IGNORECASE)
_WORDS = (
    "game", "menus", "menu-game", "goal", "moves", "needs", "prize", "amount", "flop", "who",
    "what", "then", "score", "nothing", "my-card",
)  # fmt: skip

Tag = Annotated[int, range(2**48)]
Time = Annotated[int, range(2**40)]
Seat = Annotated[int, range(64)]
Words = Annotated[str, re.compile(r"[^\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]{0,100}")]


def tag_of(*parts: object) -> int:
    return int(digest(*map(str, parts))[:12], 16)


@dataclass(frozen=True)
class Design:
    maker: Tag
    """Made from the designer's secret, so that nobody else can send in their name."""
    nickname: Words
    at: Time
    title: Words
    players: Seat
    minutes: Time
    recipe: dict[str, Any]

    @cached_property
    def id(self) -> int:
        """New rules make a new design. A new title doesn't."""
        return tag_of(self.maker, self.players, json.dumps(self.recipe, sort_keys=True))

    @property
    def key(self) -> str:
        return str(self.id)


@dataclass(frozen=True)
class Played:
    """One finished game. Seats count from whoever went first."""

    id: Annotated[int, range(2**32)]
    turns: Annotated[int, range(10**6)]
    winners: tuple[Seat, ...]
    bots: Seat
    """How many of the seats had a bot."""


@dataclass(frozen=True)
class Feedback:
    design: Tag
    maker: Tag
    nickname: Words = ""
    at: Time = 0
    games: tuple[Played, ...] = field(default=())
    answers: tuple[Seat, ...] = ()
    """The place of the answer to each question, or none yet."""
    tip: Words = ""

    def __post_init__(self) -> None:
        sizes = [len(answers) for _, answers in QUESTIONS.values()]
        fits = len(self.answers) == len(sizes) and all(map(int.__lt__, self.answers, sizes))
        if self.answers and not fits:
            raise Misfit("Pick one answer to each of the three questions.")

    @property
    def key(self) -> str:
        return f"{self.design}:{self.maker}"


Entry = Design | Feedback


def tidy_tip(typed: object) -> str:
    """As much as a code has room for."""
    text = tidy(str(typed)[:1000])[:LONGEST_TIP]
    return text.encode()[:_TIP_BYTES].decode(errors="ignore")


def code_of(entry: Entry) -> str:
    letter = "D" if isinstance(entry, Design) else "F"
    too_long = "this design is too big to send. Shorten its names, or use fewer Lucky Cards."
    return data_code(letter, to_data(astuple(entry)), _WORDS, too_long)


@lru_cache(maxsize=1024)
def entry_in(code: str) -> Entry:
    """The entry whose code starts this text."""
    start = _START.match(code)
    if not start:
        raise FlipkitError("this is not one of the arcade's codes. They start FLD or FLF.")
    letter = start[1].upper()
    check_version(int(start[2]) or VERSION, VERSION, "code")
    values = data_after(letter, code[start.end() :], _WORDS)
    try:
        if letter == "D":
            design: Design = from_data(Design, _named(Design, values))
            return design
        data = _named(Feedback, values)
        games = [_named(Played, game) for game in data["games"][:MOST_GAMES_EACH]]
        feedback: Feedback = from_data(Feedback, data | {"games": games})
        return feedback
    except (Misfit, TypeError, ValueError, KeyError):
        raise FlipkitError("this code has a typo or is cut short. Copy it again.") from None


def entries_in(text: str) -> Iterator[tuple[str, Entry | str]]:
    """Each code in a chat or a file: where it is, and its entry or else what is wrong with it."""
    check_size(len(text), "this text")
    starts = [found.start() for found in islice(_START.finditer(text), _MOST_CODES + 1)]
    if len(starts) > _MOST_CODES:
        raise FlipkitError(f"there are over {_MOST_CODES:,} codes here. Add fewer at a time.")
    line, counted = 1, 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        line, counted = line + text.count("\n", counted, start), start
        before = tidy(text[max(0, start - 30) : start].rpartition("\n")[2]).strip(' :,"')
        where = f"Line {line} ({before})" if before else f"Line {line}"
        try:
            yield where, entry_in.__wrapped__(text[start : min(end, start + 4000)])
        except FlipkitError as error:
            yield where, page_words(error)


def _named(kind: Any, values: Any) -> dict[str, Any]:
    return dict(zip(kind.__dataclass_fields__, values, strict=True))
