"""Sam's bet, rolled sixty times. There are enough sixes to go round, but they bunch up."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

DICE = 6
ROLLS = 60
_BY_HAND = 3


@dataclass
class Rolled:
    rolls: Annotated[int, range(ROLLS + 1)] = 0
    is_spread: bool = False


def homes(sixes: list[int], is_spread: bool) -> list[list[int]]:
    """For each six: the roll that it came from, and the roll that it is shown on."""
    empty = [roll for roll, count in enumerate(sixes) if count == 0]
    placed = []
    for roll, count in enumerate(sixes):
        for six in range(count):
            is_moved = is_spread and six > 0 and empty
            placed.append([roll, empty.pop(0) if is_moved else roll])
    return placed


class Bet(Interactive[Rolled]):
    _module = "bet.js"

    def value(self) -> list[list[int]]:
        """The faces of each roll."""
        lucks = [self.rng(roll) for roll in range(self.state.rolls)]
        return [[luck.randint(1, 6) for _ in range(DICE)] for luck in lucks]

    def draw(self) -> View:
        rolls, sixes = self.value(), self._sixes()
        return {
            "faces": rolls[-1] if rolls else [0] * DICE,
            "sixes": sixes,
            "homes": homes(sixes, self.state.is_spread),
            "isSpread": self.state.is_spread,
            "rolls": ROLLS,
            "byHand": _BY_HAND,
            "message": self._message(),
        }

    def is_finished(self) -> bool:
        return self.state.is_spread

    @action
    def roll(self) -> None:
        self._roll_to(min(self.state.rolls + 1, ROLLS))

    @action
    def roll_the_rest(self) -> None:
        if self.state.rolls < _BY_HAND:
            raise FlipkitError(f"Roll {_BY_HAND} times yourself first.")
        self._roll_to(ROLLS)

    @action
    def spread(self, on: bool) -> None:
        if self.state.rolls < ROLLS:
            raise FlipkitError(f"Finish all {ROLLS} rolls first.")
        self.state.is_spread = bool(on)
        self.announce(self._message())

    def _roll_to(self, rolls: int) -> None:
        self.state.rolls = rolls
        self.share("sixes", dict(Counter(self._sixes())))
        self.announce(self._message())

    def _sixes(self) -> list[int]:
        return [faces.count(6) for faces in self.value()]

    def _message(self) -> str:
        sixes = self._sixes()
        if not sixes:
            return "Sam says that every square will get a six."
        if len(sixes) < ROLLS:
            if not sixes[-1]:
                return "No six. Sam loses!"
            return f"{count_of(sixes[-1], 'six', 'sixes')}. Sam wins."
        lost = sixes.count(0)
        spare = sum(sixes) - (ROLLS - lost)
        if not self.state.is_spread:
            return f"Sam lost {lost} times. But some rolls had sixes to spare: {spare} in all."
        if spare >= lost:
            return "Shared out, there is a six for every roll. If only dice did share!"
        return (
            f"Shared out, the spares rescue {spare} of the {lost} losses. If only dice did share!"
        )
