"""The same throws, called twice: once before the coins land, and once after."""

from dataclasses import dataclass, field
from typing import Literal

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .best import RULES

ROUNDS = 8
_BOXES = [2, 3, 4, 5]


@dataclass
class Calls:
    """For each round, the early call and then the late one."""

    made: list[Literal["H", "T"]] = field(default_factory=list)


class LateCall(Interactive[Calls]):
    _module = "late.js"

    def draw(self) -> View:
        made = len(self.state.made)
        now = min(made // 2, ROUNDS - 1)
        box, sides = self._round(now)
        has_landed = made > 2 * now
        hits = self._hits()
        return {
            "made": made,
            "rounds": ROUNDS,
            "goal": f"You need a {flipseven.box_name(box)}: exactly {box} matches.",
            "sides": sides if has_landed else "?" * RULES.coins,
            "hits": [hits[::2], hits[1::2]],
            "message": self._message(),
        }

    def is_finished(self) -> bool:
        return len(self.state.made) >= 2 * ROUNDS

    @action
    def call(self, side: Literal["H", "T"], made: int) -> None:
        if side not in ("H", "T"):
            raise FlipkitError("Call heads or tails.")
        if made == len(self.state.made) and not self.is_finished():
            self.state.made.append(side)
            self.announce(self._message())

    def _message(self) -> str:
        made = self.state.made
        if not made:
            return "The coins are still in your hand. Call first."
        _, sides = self._round((len(made) - 1) // 2)
        said = "Heads" if made[-1] == "H" else "Tails"
        result = f"{said} had {sides.count(made[-1])}: a {'hit' if self._hits()[-1] else 'miss'}."
        if self.is_finished():
            return result
        return f"{result} {'Now look, and call again.' if len(made) % 2 else 'Next throw!'}"

    def _round(self, number: int) -> tuple[int, str]:
        luck = self.rng(number)
        return luck.choice(_BOXES), "".join(luck.choices("HT", k=RULES.coins))

    def _hits(self) -> list[bool]:
        rounds = (self._round(index // 2) for index in range(len(self.state.made)))
        calls = zip(self.state.made, rounds, strict=True)
        return [sides.count(side) == box for side, (box, sides) in calls]
