"""Ten throws at the Mega Jackpot, to get the feel of the wait."""

from typing import Annotated

from flipkit import flipseven
from flipkit_widgets.lessons.interactive import Interactive, View, action

_COINS = flipseven.Rules().coins
_THROWS = 10


class LastBox(Interactive[Annotated[int, range(_THROWS + 1)]]):
    """The state is how many throws have been taken. Each has its own luck."""

    _module = "last_box.js"

    def start(self) -> int:
        return 0

    def draw(self) -> View:
        return {
            "sides": self._sides(self.state) if self.state else " " * _COINS,
            "counts": self.value(),
            "throws": _THROWS,
            "isOver": self.is_finished(),
        }

    def is_finished(self) -> bool:
        return self.state == _THROWS or _COINS in self.value()

    def value(self) -> list[int]:
        """The heads in each throw so far."""
        return [self._sides(throw).count("H") for throw in range(1, self.state + 1)]

    @action
    def throw(self) -> None:
        if not self.is_finished():
            self.state += 1
            self.announce(f"Throw {self.state}: {self.value()[-1]} of {_COINS} match.")

    def _sides(self, throw: int) -> str:
        return "".join(self.rng(throw).choices("HT", k=_COINS))
