"""The rules of FLIP'D that a designer can change."""

from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from flipkit.bots import name_of, random_bot
from flipkit.errors import RulesError
from flipkit.flipd import _layouts, _storing
from flipkit.flipd._deck import ask_beats, deck_of
from flipkit.flipd._lucky import LuckyCard, takes
from flipkit.flipd._paused import go_on
from flipkit.flipd._state import State
from flipkit.flipd._step import plan_for
from flipkit.flipd._table import Layout
from flipkit.flipd.bots import greedy
from flipkit.flipd.expert import expert
from flipkit.flipd.moves import Card
from flipkit.flipd.stock import FREE_FLIP, SIT_OUT, TURN_AROUND, equal_or_lower
from flipkit.game import Bot, setting
from flipkit.markup import tag
from flipkit.seeds import settle, stream
from flipkit.settings import check_whole, labels_of, rules_error
from flipkit.turns.housed import Housed, house_field
from flipkit.turns.rule import HouseRule
from flipkit.turns.step import Plan

MAX_CARDS = 2000
_is_starting = ContextVar("_is_starting", default=False)  # a subclass's start may call `position`


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Housed):
    """FLIP'D. With no arguments, the rulebook's game on an assumed deck, since it lists none."""

    game = "flipd"
    title = "FLIP'D"
    seats = range(2, 9)
    ahead = "the fewest cards left"
    _package = "flipkit.flipd"
    _hooks = ("start", "_begin", "deck")

    decks: int = setting(4, "Decks shuffled together", 1, MAX_CARDS)
    highest: int = setting(10, "Highest number", 0, MAX_CARDS)
    copies: int = setting(4, "Copies of each number in a deck", 1, MAX_CARDS)
    lucky: tuple[LuckyCard, ...] = setting((FREE_FLIP, SIT_OUT, TURN_AROUND), "Lucky Cards")
    hand: int = setting(12, "Cards in hand", 0, MAX_CARDS)
    face_up: int = setting(4, "Face-Up cards", 0, MAX_CARDS)
    mystery: int = setting(4, "Mystery cards", 0, MAX_CARDS)
    beats: Callable[[int, int], bool] = setting(equal_or_lower, "Which numbers play")
    flip_at: int = setting(4, "Cards of a kind that flip the Disc", 2, MAX_CARDS)
    hand_first: bool = setting(False, "The hand must be played first")
    free_pickup: bool = setting(False, "A player may pick up on purpose")
    points_number: int = setting(1, "Points for a number card", 0, 1000)
    points_zero: int = setting(2, "Points for a 0", 0, 1000)
    target: int | None = setting(None, "Points to win a match", 1, 1_000_000)
    house: tuple[HouseRule, ...] = house_field()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "lucky", _check_lucky(self.lucky))
        if self.target is not None:
            label = f"“{labels_of(self)['target']}”"
            target = check_whole("target", self.target, 1, 1_000_000, label)
            object.__setattr__(self, "target", target)
        if self._deck_size > MAX_CARDS:
            raise rules_error(
                self,
                "these rules need {0:,} cards, and the limit is {1:,}. "
                "Lower {decks}, {copies} or {highest}.",
                self._deck_size,
                MAX_CARDS,
            )
        if not self.hand + self.face_up + self.mystery:
            raise rules_error(self, "nobody is dealt a card. Raise {hand}, {face_up} or {mystery}.")
        self._check_players(2)
        _check_beats(self.beats, self.highest)
        self._check_house()

    @property
    def deck(self) -> dict[Card, int]:
        """How many of each card there are, once the decks are shuffled together."""
        each: dict[Card, int] = dict.fromkeys(range(self.highest + 1), self.copies)
        each.update((card.name, card.count) for card in self.lucky)
        return {card: count * self.decks for card, count in each.items()}

    def start(self, players: int = 2, seed: int | None = None, *, first: int = 0) -> State:
        """A new deal. `first` is the seat on the dealer's left."""
        players = self._check_players(players)
        first = check_whole("first", first, 0, players - 1)
        layout = _layouts.deal(deck_of(self), players, first, stream(settle(seed), "deal"))
        return self._opening_with(layout, "deal") if self.house else State(layout)

    def ladder(self) -> dict[str, Bot]:
        return {"random": random_bot, "greedy": greedy, "expert": expert}

    def usual_bot(self) -> Bot:
        return greedy

    @cached_property
    def _deck_size(self) -> int:
        return sum(self.deck.values())

    def _check_players(self, players: object) -> int:
        count = super()._check_players(players)
        needed = count * (self.hand + self.face_up + self.mystery)
        if needed > self._deck_size:
            raise rules_error(
                self,
                "dealing to {0} players takes {1:,} cards, and there {2} only {3:,}. "
                "Raise {decks}, or deal fewer cards.",
                count,
                needed,
                "is" if self._deck_size == 1 else "are",
                self._deck_size,
            )
        return count

    def _begin(self, players: int, seed: int, setup: Any) -> State:
        cards = {name: value for name, value in dict(setup).items() if name != "phase"}
        layout = _layouts.from_data(deck_of(self), **cards)
        if self.house:
            return self._opening_with(layout, "deal" if setup.get("phase") == "deal" else "begin")
        return self._state_with(layout, seed)

    def _opening_with(self, layout: Layout, phase: str) -> State:
        state = self._state_with(go_on(layout, phase))
        state._began = layout, phase
        return state

    def _plan(self, players: int) -> Plan:
        return plan_for(self, players)

    def _state_with(self, layout: Layout, seed: int = 0) -> State:
        """A state of the kind that `start` makes, which in a subclass may be its own."""
        if not self._what_a_subclass_changes() or _is_starting.get():
            return State(layout)
        mark = _is_starting.set(True)
        try:
            return self.start(len(layout.secret), seed)._with(layout)
        finally:
            _is_starting.reset(mark)

    def _store(self, name: str, value: Any) -> Any:
        return super()._store(name, _storing.store(name, value))

    @classmethod
    def _fetch(cls, name: str, stored: Any, using: Sequence[Any]) -> Any:
        return super()._fetch(name, _storing.fetch(name, stored, using), using)

    def _show(self, name: str) -> str:
        match name:
            case "lucky":
                cards = ", ".join(f"{card.count} × {card.title}" for card in self.lucky)
                return f"{cards} in each deck" if cards and self.decks > 1 else cards or "none"
            case "beats":
                return (
                    name_of(self.beats).replace("<lambda>", "a rule of its own").replace("_", " ")
                )
            case "target" if self.target is None:
                return "set by the number of players"
        return super()._show(name)

    def _repr_html_(self) -> str:
        note = "The standard deck is assumed: the rulebook lists none."
        return super()._repr_html_() + tag("p", "", note)


def _check_lucky(cards: object) -> tuple[LuckyCard, ...]:
    if not isinstance(cards, list | tuple) or not all(isinstance(c, LuckyCard) for c in cards):
        raise RulesError(
            f"lucky is {cards!r}. Give a list of Lucky Cards, such as [flipd.FREE_FLIP], or [].",
            on_page=f"“Lucky Cards” is {cards!r}. Give a list of the cards' names.",
        )
    names = [card.name for card in cards]
    for name in names:
        if names.count(name) > 1:
            raise RulesError(f"two Lucky Cards are named {name!r}. Rename one, or raise its count.")
    return tuple(cards)


def _check_beats(beats: object, highest: int) -> None:
    if not takes(beats, 2) or not isinstance(beats, Hashable):
        raise RulesError(
            f"beats is {beats!r}. Give a function of two numbers, "
            "such as lambda card, top: card <= top."
        )
    for card, top in product(range(min(highest, 12) + 1), repeat=2):  # fail now, not mid-game
        ask_beats(beats, card, top)
