"""Every card of a deck laid out, and crossed off as it is seen."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import traitlets

from flipkit import flipd
from flipkit.errors import FlipkitError
from flipkit.flipd.moves import Card
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipd.Rules(decks=1)
_ROUNDS_TO_FINISH = 2
_ROUNDS_DRAWN = 6
_TARGETS: dict[str, Callable[[Fraction], bool]] = {
    "Exactly 1/2": lambda chance: chance == Fraction(1, 2),
    "60% or more": lambda chance: chance >= Fraction(3, 5),
    "Exactly 1/3": lambda chance: chance == Fraction(1, 3),
}


class _Counting(Interactive):
    """One deck, of which only the Disc's card has been seen at first."""

    deck: Any = traitlets.Dict().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place, top: int) -> None:
        super().__init__(place, deck=deck_for_page(_RULES))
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

    def _count(self, seen: Sequence[Card]) -> dict[str, Any]:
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
        return {"top": self._top, "columns": columns, "good": good, "unseen": total}

    def _say_the_odds(self) -> None:
        self._announce("{good} of the {unseen} unseen cards would play.".format(**self.view))


class Tracker(_Counting):
    """The Mystery card is the last of a shuffled pack, whose other cards are shown one by one."""

    _module = "tracker.js"

    def __init__(self, place: Place, top: int = 4) -> None:
        super().__init__(place, top)
        self._restore({"rounds": [], "shown": 0, "turned": False})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        rounds, shown = saved["rounds"], saved["shown"]
        *others, mystery = self._shuffled(len(rounds))
        self.view = {
            **self._count(others[:shown]),
            "round": len(rounds),
            "latest": others[:shown][-1:],
            "mystery": {"card": mystery, "plays": self._plays(mystery)} if saved["turned"] else {},
            "paths": [
                self._path(*each) for each in [*enumerate([*rounds, shown])][-_ROUNDS_DRAWN:]
            ],
            "isDone": len(rounds) + saved["turned"] >= _ROUNDS_TO_FINISH
            and len(others) in [*rounds, shown],
        }

    def _shuffled(self, round: int) -> list[Card]:
        return self._rng(round).sample([*self._pack.elements()], self._pack.total())

    def _path(self, round: int, shown: int) -> list[float]:
        order = self._shuffled(round)
        return [float(Fraction(*self._odds(order[:n]))) for n in range(shown + 1)]

    def _change(self, **changes: Any) -> None:
        self._restore({**self._state, **changes})
        self._save(self._state)

    @action
    def _see(self, cards: int) -> None:
        if not self._state["turned"]:
            shown = self._state["shown"] + check_whole("the number of cards", cards, 1)
            self._change(shown=min(shown, self._pack.total() - 1))
            self._say_the_odds()

    @action
    def _turn(self) -> None:
        self._change(turned=True)
        card, plays = self.view["mystery"].values()
        self._announce(f"It is {card}, which {'plays' if plays else 'is too high'}.")
        if self.view["isDone"]:
            self._finish()

    @action
    def _deal(self) -> None:
        if self._state["turned"]:
            rounds = [*self._state["rounds"], self._state["shown"]]
            self._change(rounds=rounds, shown=0, turned=False)
            self._say_the_odds()


class StackTheOdds(_Counting):
    """The student chooses which cards have been seen, to hit some chances."""

    _module = "stack.js"

    def __init__(self, place: Place) -> None:
        super().__init__(place, top=4)
        self._restore({"seen": [], "hit": []})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        targets = [[name, name in saved["hit"]] for name in _TARGETS]
        self.view = {**self._count(saved["seen"]), "targets": targets, "chosen": len(saved["seen"])}

    @action
    def _cross_off(self, column: int) -> None:
        kinds = self._columns[check_whole("the column", column, 0, len(self._columns) - 1)]
        unseen = self._pack - Counter(self._state["seen"])
        if unseen.total() == 1:
            raise FlipkitError("One card must stay unseen: it is your Mystery card.")
        self._have_seen(self._state["seen"] + [card for card in kinds if unseen[card]][-1:])

    @action
    def _put_back(self, cards: int) -> None:
        self._have_seen(self._state["seen"][: -check_whole("the number of cards", cards, 1)])

    def _have_seen(self, seen: list[Card]) -> None:
        chance, before = Fraction(*self._odds(seen)), self._state["hit"]
        hit = [name for name, is_hit in _TARGETS.items() if name in before or is_hit(chance)]
        self._restore({"seen": seen, "hit": hit})
        self._save(self._state)
        self._say_the_odds()
        if hit != before:
            self._announce(f"The chance is {chance}. That is {len(hit)} of the targets.")
        if len(hit) == len(_TARGETS):
            self._finish()
