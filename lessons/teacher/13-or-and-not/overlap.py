"""The 36 outcomes of two dice, sorted into a Venn diagram of two events that the student picks."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from flipkit.errors import FlipkitError
from flipkit_widgets.lessons.interactive import Interactive, View, action

Events = dict[str, tuple[str, Callable[[int, int], bool]]]

OUTCOMES = list(product(range(1, 7), repeat=2))
LEFT: Events = {
    "red-six": ("Red is 6", lambda red, blue: red == 6),
    "double": ("A double", lambda red, blue: red == blue),
    "red-high": ("Red is over 2", lambda red, blue: red > 2),
    "low": ("Total under 5", lambda red, blue: red + blue < 5),
}
RIGHT: Events = {
    "blue-six": ("Blue is 6", lambda red, blue: blue == 6),
    "blue-even": ("Blue is even", lambda red, blue: blue % 2 == 0),
    "seven": ("Total is 7", lambda red, blue: red + blue == 7),
    "high": ("Total over 6", lambda red, blue: red + blue > 6),
}


@dataclass
class Picked:
    left: str = "red-six"
    right: str = "blue-six"
    found_exact: bool = False
    found_too_big: bool = False


class Overlap(Interactive[Picked]):
    _module = "overlap.js"

    def draw(self) -> View:
        left, right = self._circles()
        return {
            "choices": [[[id_, each[0]] for id_, each in side.items()] for side in (LEFT, RIGHT)],
            "picked": [self.state.left, self.state.right],
            "outcomes": [[*each, each in left, each in right] for each in OUTCOMES],
            "sum": f"{len(left)} + {len(right)} = {len(left) + len(right)}",
            "either": len(left | right),
            "message": self._message(),
            "found": [self.state.found_exact, self.state.found_too_big],
        }

    def is_finished(self) -> bool:
        return self.state.found_exact and self.state.found_too_big

    @action
    def pick(self, event: str) -> None:
        if event in LEFT:
            self.state.left = event
        elif event in RIGHT:
            self.state.right = event
        else:
            raise FlipkitError("That event isn't on offer. Press one of the buttons.")
        left, right = self._circles()
        self.state.found_exact |= not left & right
        self.state.found_too_big |= len(left) + len(right) > len(OUTCOMES)
        self.announce(self._message())

    def _circles(self) -> list[set[tuple[int, ...]]]:
        tests = LEFT[self.state.left][1], RIGHT[self.state.right][1]
        return [{outcome for outcome in OUTCOMES if test(*outcome)} for test in tests]

    def _message(self) -> str:
        left, right = self._circles()
        added, twice = len(left) + len(right), len(left & right)
        if not twice:
            return "Nothing is in both circles, so this time Sam is right."
        if added > len(OUTCOMES):
            return f"Sam gets {added} out of {len(OUTCOMES)}! That counts the middle {twice} twice."
        return f"Sam is {twice} too high. Look at the middle."
