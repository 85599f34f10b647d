"""Single throws: on the screen, with real coins, and beside their twins."""

from collections import Counter
from random import Random
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipseven.Rules()
_CALLS = {"H": "heads", "T": "tails"}
_MOST_THROWS = 200
_TWINS_TO_TRY = 3


def _throw(rng: Random) -> str:
    return "".join("H" if rng.random() < _RULES.p_heads else "T" for _ in range(_RULES.coins))


def _checked(call: str) -> str:
    if call not in _CALLS:
        raise FlipkitError("Call heads or tails first.")
    return call


class FirstThrows(Interactive):
    """Call, throw and count, a few times over."""

    _module = "throws.js"

    goal = traitlets.Int(5).tag(sync=True)
    coins = traitlets.Int(_RULES.coins).tag(sync=True)
    thrown = traitlets.Int(0).tag(sync=True)
    latest: Any = traitlets.List().tag(sync=True)

    def _restore(self, saved: Any) -> None:
        self.thrown, self.latest = saved["thrown"], saved["latest"]

    @action
    def _call(self, call: str) -> None:
        sides = _throw(self._rng(self.thrown))
        matches = sides.count(_checked(call))
        box = flipseven.box_name(matches) if matches in _RULES.goals else ""
        throw = {"call": call, "sides": sides, "matches": matches, "box": box}
        self.latest = [*self.latest, throw][-self.goal :]
        self.thrown += 1
        self._announce(f"You called {_CALLS[call]}. Matches: {matches}. {box}")
        self._save({"thrown": self.thrown, "latest": self.latest})
        if self.thrown >= self.goal:
            self._finish()


class PairTally(Interactive):
    """The matches that a student got with real coins, kept apart by call."""

    _module = "tally.js"

    goal = traitlets.Int(10).tag(sync=True)
    coins = traitlets.Int(_RULES.coins).tag(sync=True)
    throws: Any = traitlets.List().tag(sync=True)

    def _restore(self, saved: Any) -> None:
        self.throws = saved

    @action
    def _record(self, call: str, matches: int | None = None) -> None:
        """With no count given, the computer throws."""
        if len(self.throws) >= _MOST_THROWS:
            raise FlipkitError(f"The tally is full at {_MOST_THROWS} throws. Time to pool them!")
        if matches is None:
            matches = _throw(self._rng(len(self.throws))).count(_checked(call))
        matches = check_whole("the number of matches", matches, 0, self.coins)
        self._update([*self.throws, [_checked(call), matches]])
        self._announce(f"Throw {len(self.throws)}: called {_CALLS[call]}, matched {matches}.")

    @action
    def _undo(self) -> None:
        self._update(self.throws[:-1])

    def _update(self, throws: list[Any]) -> None:
        self.throws = throws
        self._save(throws)
        for side, name in _CALLS.items():
            tally = Counter(matches for call, matches in throws if call == side)
            self._share(name, tally or None)
        if len(throws) >= self.goal:
            self._finish()


class Twins(Interactive):
    """Any throw that the student builds, beside the same throw with every coin turned over."""

    _module = "twins.js"

    sides = traitlets.Unicode().tag(sync=True)
    twin = traitlets.Unicode().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"sides": "HHTHTTH", "turns": 0})

    def _restore(self, saved: Any) -> None:
        self.sides, self._turns = saved["sides"], saved["turns"]
        self.twin = self.sides.translate(str.maketrans("HT", "TH"))

    @action
    def _turn(self, index: int) -> None:
        index = check_whole("the coin", index, 0, len(self.sides) - 1)
        sides = self.sides[:index] + self.twin[index] + self.sides[index + 1 :]
        state = {"sides": sides, "turns": self._turns + 1}
        self._restore(state)
        heads = self.sides.count("H")
        self._announce(f"Heads matches {heads} in your throw. Tails matches {heads} in its twin.")
        self._save(state)
        if self._turns >= _TWINS_TO_TRY:
            self._finish()
