"""Every card of a deck laid out, and crossed off as it is seen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from flipkit import flipd
from flipkit.errors import FlipkitError
from flipkit.flipd.moves import Card
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, Place, View, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

_RULES = flipd.Rules(decks=1)
_ROUNDS_TO_FINISH = 2
_ROUNDS_DRAWN = 6
_TARGETS = {  # each one's words, and the least and the most that hit it
    "half": ("Exactly 1/2", Fraction(1, 2), Fraction(1, 2)),
    "likely": ("60% or more", Fraction(3, 5), Fraction(1)),
    "third": ("Exactly 1/3", Fraction(1, 3), Fraction(1, 3)),
}
_SAVED_AS_WORDS = {"Exactly 1/2": "half", "60% or more": "likely", "Exactly 1/3": "third"}

S = TypeVar("S")
Shown = Annotated[int, range(sum(_RULES.deck.values()) - 1)]


class _Counting(Interactive[S]):
    """One deck, of which only the Disc's card has been seen at first."""

    def __init__(self, place: Place, top: int = 4) -> None:
        super().__init__(place)
        self._top = check_whole("top", top, 0, _RULES.highest)
        # Seat 0 sees neither of these two cards, so it doesn't matter what they are.
        blind = flipd.position([[], []], mystery=[[0], [1]], disc=[self._top], rules=_RULES)
        self._plays, self._pack = blind.view(0).plays, Counter(blind.view(0).unseen)
        lucky = [card.name for card in _RULES.lucky]
        self._columns: list[Sequence[Card]] = [*([n] for n in range(_RULES.highest + 1)), lucky]

    def _odds(self, seen: Sequence[Card]) -> tuple[int, int]:
        """How many unseen cards play, and how many there are."""
        unseen = self._pack - Counter(seen)
        return sum(n for card, n in unseen.items() if self._plays(card)), unseen.total()

    def _count(self, seen: Sequence[Card]) -> View:
        unseen, (good, total) = self._pack - Counter(seen), self._odds(seen)
        columns = [
            {
                "plays": self._plays(kinds[0]),
                "cards": [
                    [card, copy < unseen[card]]
                    for card in kinds
                    for copy in range(_RULES.deck[card])
                ],
            }
            for kinds in self._columns
        ]
        odds = {"good": good, "unseen": total}
        return {"deck": deck_for_page(_RULES), "top": self._top, "columns": columns, **odds}

    def _say_the_odds(self, seen: Sequence[Card]) -> None:
        self.announce("{} of the {} unseen cards would play.".format(*self._odds(seen)))


@dataclass
class Rounds:
    rounds: list[Shown] = field(default_factory=list)
    """How many cards had been shown when each earlier round ended."""
    shown: Shown = 0
    turned: bool = False


class Tracker(_Counting[Rounds]):
    """The Mystery card is the last of a shuffled pack, whose other cards are shown one by one."""

    _module = "tracker.js"

    def draw(self) -> View:
        rounds, shown, turned = self.state.rounds, self.state.shown, self.state.turned
        *others, mystery = self._shuffled(len(rounds))
        drawn = [*enumerate([*rounds, shown])][-_ROUNDS_DRAWN:]
        return self._count(others[:shown]) | {
            "round": len(rounds),
            "latest": others[:shown][-1:],
            "mystery": {"card": mystery, "plays": self._plays(mystery)} if turned else {},
            "paths": [self._path(*each) for each in drawn],
            "isDone": self.is_finished(),
        }

    def is_finished(self) -> bool:
        """One of the rounds must have been counted down to the last card."""
        ended = [*self.state.rounds, self.state.shown] if self.state.turned else self.state.rounds
        return len(ended) >= _ROUNDS_TO_FINISH and self._pack.total() - 1 in ended

    def value(self) -> list[Card]:
        """The cards seen in the latest deal."""
        return self._shuffled(len(self.state.rounds))[: self.state.shown]

    @action
    def see(self, cards: int) -> None:
        if not self.state.turned:
            shown = self.state.shown + check_whole("the number of cards", cards, 1)
            self.state.shown = min(shown, self._pack.total() - 1)
            self._say_the_odds(self._shuffled(len(self.state.rounds))[: self.state.shown])

    @action
    def turn(self) -> None:
        self.state.turned = True
        card = self._shuffled(len(self.state.rounds))[-1]
        self.announce(f"It is {card}, which {'plays' if self._plays(card) else 'is too high'}.")

    @action
    def deal(self) -> None:
        if self.state.turned:
            self.state = Rounds([*self.state.rounds, self.state.shown])
            self._say_the_odds([])

    def _shuffled(self, round: int) -> list[Card]:
        return self.rng(round).sample([*self._pack.elements()], self._pack.total())

    def _path(self, round: int, shown: int) -> list[float]:
        order = self._shuffled(round)
        return [float(Fraction(*self._odds(order[:n]))) for n in range(shown + 1)]


@dataclass
class Stack:
    seen: list[Annotated[Card, tuple(_RULES.deck)]] = field(default_factory=list)
    hit: list[Annotated[str, tuple(_TARGETS)]] = field(default_factory=list)


class StackTheOdds(_Counting[Stack]):
    """The student chooses which cards have been seen, to hit some chances."""

    _module = "stack.js"

    def upgrade(self, saved: Any) -> object:
        return saved | {"hit": [_SAVED_AS_WORDS.get(each, each) for each in saved["hit"]]}

    def draw(self) -> View:
        targets = [[words, name in self.state.hit] for name, (words, *_) in _TARGETS.items()]
        return self._count(self.state.seen) | {"targets": targets, "chosen": len(self.state.seen)}

    def is_finished(self) -> bool:
        return len(self.state.hit) == len(_TARGETS)

    def value(self) -> list[Card]:
        """The cards that are crossed off."""
        return self.state.seen

    @action
    def cross_off(self, column: int) -> None:
        kinds = self._columns[check_whole("the column", column, 0, len(self._columns) - 1)]
        unseen = self._pack - Counter(self.state.seen)
        if unseen.total() == 1:
            raise FlipkitError("One card must stay unseen: it is your Mystery card.")
        self._have_seen(self.state.seen + [card for card in kinds if unseen[card]][-1:])

    @action
    def put_back(self, cards: int) -> None:
        self._have_seen(self.state.seen[: -check_whole("the number of cards", cards, 1)])

    def _have_seen(self, seen: list[Card]) -> None:
        self.state.seen, chance, hit = seen, Fraction(*self._odds(seen)), self.state.hit
        self._say_the_odds(seen)
        for name, (_, least, most) in _TARGETS.items():
            if least <= chance <= most and name not in hit:
                hit.append(name)
                self.announce(f"The chance is {chance}. That is {len(hit)} of the targets.")
