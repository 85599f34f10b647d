"""A real deal, played twice with the hands swapped."""

from collections import Counter
from typing import Any

import traitlets

from flipkit import flipd
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.parts.teamwork import ALONE, Teamwork
from flipkit_widgets.lessons.restoring import Place

_RULES = flipd.Rules()
_HAND = 6
_PACK = [*range(1, 11)] * 4  # the aces to tens of an ordinary pack
_OUTCOMES = ("One person won both", "One hand won both")
_MOST_DEALS = 30


class Rematch(Teamwork):
    """It deals the hands, so that a pair can find the same cards again."""

    _module = "rematch.js"

    deck: Any = traitlets.Dict().tag(sync=True)
    hands: Any = traitlets.List().tag(sync=True)
    outcomes: Any = traitlets.List().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place, deck=deck_for_page(_RULES))
        self._show([])

    def _restore(self, saved: Any) -> None:
        state: Any = {"played": saved, "who": ALONE} if isinstance(saved, list) else saved
        self.who = state["who"]
        self._show(state["played"])

    def _show(self, played: list[int]) -> None:
        self._played = played
        cards = self._rng(len(played)).sample(_PACK, 2 * _HAND)
        self.hands = [sorted(cards[:_HAND]), sorted(cards[_HAND:])]
        self.outcomes = [[name, played.count(index)] for index, name in enumerate(_OUTCOMES)]

    @action
    def _record(self, outcome: int) -> None:
        if len(self._played) >= _MOST_DEALS:
            raise FlipkitError(f"The tally is full at {_MOST_DEALS} deals. Time to pool them!")
        self._update([*self._played, check_whole("the outcome", outcome, 0, 1)])
        self._announce(f"{_OUTCOMES[outcome]}. Here is a new deal.")
        self._finish()

    @action
    def _undo(self) -> None:
        self._update(self._played[:-1])

    @action
    def _skip(self) -> None:
        self._finish()

    def _update(self, played: list[int]) -> None:
        self._show(played)
        self._settle()

    def _settle(self) -> None:
        self._save({"played": self._played, "who": self.who})
        self._share("rematches", Counter(_OUTCOMES[each] for each in self._played) or None)
