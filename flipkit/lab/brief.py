"""Reading a brief such as "ten minutes, no seat above 52%". It is matched, and never run."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.lab._clause import goal_from, topics_in
from flipkit.lab._goals import Goal
from flipkit.lab._phrases import Phrase, phrases_in, skipped_in
from flipkit.words import count_of, listed

Wish = Goal | int
"""A goal, or the number of players."""

_LONGEST = 1000
_MOST_PARTS = 4  # as in "between one and a half and two minutes"
_MOST_STALLS = 0.05

_EXAMPLES = (
    'Write goals with commas between, like "ten minutes", "under 40 turns", "fair", '
    '"rewards skill", "4 players" or "comebacks between 25% and 40%".'
)
_ADVICE = {
    "minutes": 'For the whole game\'s time, try "about 10 minutes" or "at most 10 minutes".',
    "turns": 'Count everyone\'s turns together, like "under 40 turns" or "30 to 40 turns".',
    "seat": 'Put a limit on the best seat, like "no seat above 52%", or just "fair".',
    "stalls": 'Try "no stalls" or "stalls under 2%".',
    "choices": 'Try "at least 3 choices a turn".',
    "skill": 'Try "rewards skill", or say how often the better player wins: "skill above 70%".',
    "lead_changes": 'Try "at least 2 lead changes".',
    "comebacks": 'Give a share of the games, like "at least 30% comebacks".',
    "settled": 'Say how far through the game, like "not settled before 70%".',
    "waiting": 'Waits are counted in turns. Try "nobody waits more than 4 turns".',
    "wasted": 'Give a share of the turns, like "wasted turns under 10%".',
}
_ONE_TABLE = 'A search is for one number of players, like "4 players".'

_LIST_MARK = re.compile(r"(?:^|(?<=[,;\n])|(?<=\. ))\s*(?:\d[.)]|[-•])\s+(?=\S)")
_STOP = re.compile(r"[;!?\n]|(?<!\d),|,(?!\d{1,3}(?!\d))|\.(?!\d)")
_JOIN = re.compile(r"(\b(?:and|with|but)\b|[&:])", re.IGNORECASE)
_SAYS_NOTHING = re.compile(r"(?:\W|\b(?:an?|the|game|please)\b)*", re.IGNORECASE)
_STANDS_ALONE = ("players", "fair", "skilful")


@dataclass(frozen=True)
class Brief:
    wishes: Mapping[Wish, str]
    """Each thing that is asked for, and the words that asked for it."""
    skipped: tuple[str, ...] = ()

    @classmethod
    def of(cls, brief: object, wanted: Mapping[str, Any]) -> "Brief":
        """All that a search is held to: the words, the arguments, and a limit on stalls."""
        if isinstance(brief, Mapping):
            return cls.of("", {**brief, **wanted})
        if not isinstance(brief, str):
            raise FlipkitError(f'the brief is {brief!r}. Give some words, such as "ten minutes".')
        read = read_brief(brief) if brief.strip() or not wanted else cls({})
        wishes = dict(read.wishes)
        wishes |= {Goal.given(measure, target): "" for measure, target in wanted.items()}
        if all(goal.measure != "stalls" for goal in cls(wishes)):  # no other measure sees a stall
            wishes[Goal("stalls", high=_MOST_STALLS)] = ""
        return cls(wishes, read.skipped)

    def __iter__(self) -> Iterator[Goal]:
        return (wish for wish in self.wishes if isinstance(wish, Goal))

    @property
    def players(self) -> int | None:
        return next((wish for wish in self.wishes if isinstance(wish, int)), None)

    def reading(self) -> list[str]:
        """Such as: “over in 5 minutes” → Minutes in a game: at most 5."""
        lines = []
        for wish, words in self.wishes.items():
            meaning = count_of(wish, "player") if isinstance(wish, int) else str(wish)
            lines.append(f"“{words}” → {meaning}" if words not in ("", meaning) else meaning)
        if self.skipped:
            lines.append(f"skipped {listed(map(_quoted, self.skipped))}")
        return lines


def read_brief(brief: str) -> Brief:
    if len(brief) > _LONGEST:
        raise FlipkitError(f"the brief is over {_LONGEST:,} letters long. {_EXAMPLES}")
    wishes: dict[Wish, str] = {}
    for sentence in _STOP.split(_LIST_MARK.sub("", brief)):
        for wish, words in _wishes_in(_JOIN.split(sentence)):
            wishes.setdefault(wish, " ".join(words.split()))
    if not wishes:
        raise FlipkitError(f"the brief has no goal in it. {_EXAMPLES}")
    if sum(isinstance(wish, int) for wish in wishes) > 1:
        raise FlipkitError(f"the brief has two numbers of players. {_ONE_TABLE}")
    skipped = (word for words in wishes.values() for word in skipped_in(words))
    return Brief(wishes, tuple(dict.fromkeys(skipped)))


def _wishes_in(pieces: list[str]) -> Iterator[tuple[Wish, str]]:
    """`pieces` are parts with an "and" between each two, which may join goals or be inside one.

    So the longest run of parts that makes sense is taken first.
    """
    while pieces:
        for size in range(min(len(pieces), 2 * _MOST_PARTS - 1), 0, -2):
            words = "".join(pieces[:size])
            if (wishes := _clause(words)) is not None:
                break
        else:
            raise _unreadable("".join(pieces))
        yield from ((wish, words) for wish in wishes)
        pieces = pieces[size + 1 :]


def _clause(words: str) -> list[Wish] | None:
    """Some wishes need no comma, as in "a fair ten-minute game for four players"."""
    wishes: list[Wish] = []
    for alone, run in groupby(phrases_in(words), lambda phrase: phrase.kind in _STANDS_ALONE):
        phrases = list(run)
        if alone:
            wishes += map(_lone_wish, phrases)
        elif any(phrase.kind != "and" for phrase in phrases):
            if (goal := _goal(phrases, words)) is None:
                return None
            wishes.append(goal)
    return wishes if wishes or _SAYS_NOTHING.fullmatch(words) else None


def _lone_wish(phrase: Phrase) -> Wish:
    if phrase.kind == "players":
        return int(re.sub(r"\D", "", phrase.words))
    return Goal.fair() if phrase.kind == "fair" else Goal.skilful()


def _goal(phrases: list[Phrase], words: str) -> Goal | None:
    try:
        return goal_from(phrases)
    except FlipkitError as error:
        raise FlipkitError(f"in {_quoted(words)}, {error}") from error


def _unreadable(words: str) -> FlipkitError:
    phrases = phrases_in(words)
    topics = topics_in(phrases)
    advice = _ADVICE[min(topics)] if len(topics) == 1 else _EXAMPLES
    if not topics and any(phrase.kind == "players" for phrase in phrases):
        advice = _ONE_TABLE
    risky = [phrase.words for phrase in phrases if phrase.kind in ("risky", "each", "last")]
    why = f", as {_quoted(risky[0])} could change what it asks for" if risky else ""
    return FlipkitError(f"I can't make a goal of {_quoted(words)}{why}. {advice}")


def _quoted(words: str) -> str:
    words = " ".join(words.split())
    return f"“{words if len(words) <= 60 else words[:60] + '…'}”"
