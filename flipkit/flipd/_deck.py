"""The cards that a set of rules is played with.

Inside the engine each card is one letter and a row of cards is a string, because Python counts,
joins and trims strings many times faster than lists. The number n is chr(n), and the Lucky Cards
follow the highest number. Moves and views use the cards themselves: 7, "free-flip".
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from flipkit.bots import line_that_raised
from flipkit.errors import RulesError, suggest
from flipkit.flipd.moves import Card, Lucky, Move, Play
from flipkit.settings import whole

if TYPE_CHECKING:
    from flipkit.flipd._rules import Rules

Row = str
"""Cards side by side, a letter each."""


class Deck:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plans: dict[int, Any] = {}
        """For Lucky Cards and house rules, by the number of players."""
        self.copies = rules.deck
        self.letter_of = {card: chr(place) for place, card in enumerate(self.copies)}
        self.card_of = {letter: card for card, letter in self.letter_of.items()}
        self.numbers: Row = self.row(range(rules.highest + 1))
        self.lucky = {self.letter_of[card.name]: card for card in rules.lucky}
        self.luckies: Row = "".join(self.lucky)
        self.whole: Row = "".join(self.letter_of[card] * n for card, n in self.copies.items())
        self.points_of = {letter: self._points(letter) for letter in self.card_of}
        # The numbers that play on each top card ("" for an empty Disc), and those that don't.
        self.playable = _Lazy(self._playable_on)
        self.too_high = _Lazy(self._too_high_for)
        self.from_hand = {card: self._from_hand(card) for card in self.card_of}
        """`from_hand[card][n]` is the ways to play up to n of a card from the hand."""
        self.from_face_up = {card: (self._from_face_up(card),) for card in self.card_of}
        """The move that plays one of a card from the Face-Up cards."""

    def row(self, cards: Iterable[object]) -> Row:
        return "".join(self._letter(card) for card in cards)

    def cards(self, row: Iterable[str]) -> tuple[Card, ...]:
        # By way of a list, since tuple(map(...)) leaves Python holding thousands of spare tuples.
        return (*map(self.card_of.__getitem__, row),)

    def cards_in_order(self, row: Row) -> tuple[Card, ...]:
        return self.cards(sorted(row)) if row else ()

    def points(self, row: Row) -> int:
        return sum(map(self.points_of.__getitem__, row))

    def _playable_on(self, top: str) -> Row:
        beats = self.rules.beats
        return "".join(c for c in self.numbers if not top or ask_beats(beats, ord(c), ord(top)))

    def _too_high_for(self, top: str) -> Row:
        return "".join(card for card in self.numbers if card not in self.playable[top])

    def _from_face_up(self, card: str) -> Move:
        if card in self.lucky:
            return Lucky(self.lucky[card].name, face_up=True)
        return Play(ord(card), face_up=1)

    def _from_hand(self, card: str) -> list[tuple[Move, ...]]:
        if card in self.lucky:
            return [(), (Lucky(self.lucky[card].name),)]
        number, copies = ord(card), self.whole.count(card)
        plays = tuple(Play(number, hand=count) for count in range(1, copies + 1))
        return [plays[:held] for held in range(copies + 1)]

    def _points(self, letter: str) -> int:
        if letter in self.lucky:
            return self.lucky[letter].points
        return self.rules.points_number if ord(letter) else self.rules.points_zero

    def _letter(self, card: Any) -> str:
        if (isinstance(card, str) or whole(card) is not None) and card in self.letter_of:
            return self.letter_of[card]
        names = [kind for kind in self.copies if isinstance(kind, str)]
        fix = f"Its numbers run from 0 to {self.rules.highest}."
        if isinstance(card, str) and names:
            fix = suggest(card, names)
        raise RulesError(f"the deck has no card {card!r}. {fix}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self.rules == other.rules

    def __hash__(self) -> int:
        return hash(self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return deck_of, (self.rules,)


class _Lazy(dict[str, Row]):
    """Works out each answer on first use, since a big deck has millions of pairs of numbers."""

    def __init__(self, work_out: Callable[[str], Row]) -> None:
        self._work_out = work_out

    def __missing__(self, top: str) -> Row:
        self[top] = self._work_out(top)
        return self[top]


def ask_beats(beats: Any, card: int, top: int) -> bool:
    try:
        answer = beats(card, top)
    except Exception as error:
        raise RulesError(
            f"beats({card}, {top}) raised {type(error).__name__}: {error}\n"
            f"  at {line_that_raised(error)}\nMake it return True or False for any two numbers."
        ) from error
    if answer not in (True, False):
        raise RulesError(f"beats({card}, {top}) returned {answer!r}. Make it return True or False.")
    return bool(answer)


@lru_cache(maxsize=32)
def deck_of(rules: Rules) -> Deck:
    return Deck(rules)


def in_order(row: Row) -> Row:
    return "".join(sorted(row))
