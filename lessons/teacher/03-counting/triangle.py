"""Add a coin, and every outcome splits in two. The piles' sizes are Pascal's triangle."""

from dataclasses import dataclass
from math import comb
from typing import Annotated

from flipkit.course import Count
from flipkit.errors import FlipkitError
from flipkit_widgets.lessons.interactive import Interactive, View, action
from flipkit_widgets.lessons.steps.echo import Echoing

from .piles import RULES, every_outcome

_ASKED = {4: 2, 5: 3, 6: 2}
"""For these numbers of coins, the student works out one pile before the coin is added."""


def row(coins: int) -> list[int]:
    return [comb(coins, heads) for heads in range(coins + 1)]


@dataclass
class Growth:
    coins: Annotated[int, range(1, RULES.coins + 1)] = 1
    reached: Annotated[int, range(1, RULES.coins + 1)] = 1

    @property
    def asked(self) -> int | None:
        """The pile of the next row that the student must work out."""
        return _ASKED.get(self.coins + 1) if self.coins == self.reached else None


class Triangle(Echoing, Interactive[Growth]):
    _module = "triangle.js"
    hint = ""
    is_unclear = False  # the hint only asks what the student meant

    def draw(self) -> View:
        return {
            "most": RULES.coins,
            "outcomes": every_outcome(self.state.coins),
            "rows": [row(coins) for coins in range(1, self.state.coins + 1)],
            "asked": self.state.asked,
            "hint": self.hint,
            "isUnclear": self.is_unclear,
        }

    def is_finished(self) -> bool:
        return self.state.reached == RULES.coins

    @action
    def add(self, guess: str = "") -> None:
        if self.state.coins == RULES.coins:
            raise FlipkitError(f"That is all {RULES.coins} coins.")
        if self.state.asked is not None:
            self.hint, self.is_unclear = self.hint_for(str(guess), self.state.asked)
        if self.hint:
            self.announce(self.hint)
        else:
            self.go_to(self.state.coins + 1)

    @action
    def remove(self) -> None:
        self.go_to(max(1, self.state.coins - 1))

    def go_to(self, coins: int) -> None:
        self.state, self.hint = Growth(coins, max(coins, self.state.reached)), ""
        self.announce(f"Row {coins}: {', '.join(map(str, row(coins)))}.")

    def asks(self) -> Count:
        return Count("ways", of=2 ** (self.state.coins + 1), also="outcomes combinations")

    def _echo_of(self, text: str) -> str:
        return self.asks().echo(text)

    def hint_for(self, guess: str, heads: int) -> tuple[str, bool]:
        """The hint, if the guess needs one, and whether the guess was unclear."""
        try:
            ways = self.asks().read(guess).value
        except FlipkitError as question:
            return str(question) if guess.strip() else "Type how many ways first.", True
        hint = (
            f"Not yet. You can reach {heads} heads from {heads - 1} (if the new coin is a "
            f"head) or from {heads} (if it is a tail). How many ways are in those two piles?"
        )
        return "" if ways == comb(self.state.coins + 1, heads) else hint, False
