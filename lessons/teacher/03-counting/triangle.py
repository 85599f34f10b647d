"""Add a coin, and every outcome splits in two. The piles' sizes are Pascal's triangle."""

from math import comb
from typing import Any

import traitlets

from flipkit.course import Count
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place
from flipkit_widgets.lessons.steps.echo import Echoing

from .piles import RULES, every_outcome

_ASKED = {4: 2, 5: 3, 6: 2}
"""For these numbers of coins, the student works out one pile before the coin is added."""


class Triangle(Echoing, Interactive):
    _module = "triangle.js"

    most = traitlets.Int(RULES.coins).tag(sync=True)
    outcomes: Any = traitlets.List().tag(sync=True)
    rows: Any = traitlets.List().tag(sync=True)
    asked: Any = traitlets.Int(None, allow_none=True).tag(sync=True)
    """The pile of the next row that the student must work out."""
    hint = traitlets.Unicode().tag(sync=True)
    is_unclear = traitlets.Bool().tag(sync=True)
    """The hint only asks what the student meant."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"coins": 1, "reached": 1})

    def _restore(self, saved: Any) -> None:
        coins, self._reached = saved["coins"], saved["reached"]
        self.outcomes = every_outcome(coins)
        self.rows = [[comb(n, heads) for heads in range(n + 1)] for n in range(1, coins + 1)]
        self.asked = _ASKED.get(coins + 1) if coins == self._reached else None
        self.hint = ""

    @action
    def _add(self, guess: str = "") -> None:
        coins, heads = len(self.rows) + 1, self.asked
        if coins > self.most:
            raise FlipkitError(f"That is all {self.most} coins.")
        if heads is not None and not self._is_right(str(guess), coins, heads):
            self._announce(self.hint)
            return
        self._go_to(coins)
        if coins == self.most:
            self._finish()

    @action
    def _remove(self) -> None:
        self._go_to(max(1, len(self.rows) - 1))

    def _asks(self) -> Count:
        return Count("ways", of=2 ** (len(self.rows) + 1), also="outcomes combinations")

    def _echo_of(self, text: str) -> str:
        return self._asks().echo(text)

    def _is_right(self, guess: str, coins: int, heads: int) -> bool:
        try:
            ways = self._asks().read(guess).value
        except FlipkitError as question:
            self.hint = str(question) if guess.strip() else "Type how many ways first."
            self.is_unclear = True
            return False
        if ways != comb(coins, heads):
            self.hint = (
                f"Not yet. You can reach {heads} heads from {heads - 1} (if the new coin is a "
                f"head) or from {heads} (if it is a tail). How many ways are in those two piles?"
            )
            self.is_unclear = False
        return ways == comb(coins, heads)

    def _go_to(self, coins: int) -> None:
        state = {"coins": coins, "reached": max(coins, self._reached)}
        self._restore(state)
        self._save(state)
        self._announce(f"Row {coins}: {', '.join(map(str, self.rows[-1]))}.")
