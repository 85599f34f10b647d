"""Throws sorted by their number of heads: a few real ones, and then every possible one."""

from itertools import product
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, percent
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.count_tally import CountTally
from flipkit_widgets.lessons.restoring import Interactive, Place

RULES = flipseven.Rules()
_NAMES = {matches: flipseven.box_name(matches) for matches in RULES.goals}
_BY_HAND = 3


def every_outcome(coins: int) -> list[str]:
    return ["".join(sides) for sides in product("TH", repeat=coins)]


class FirstFlips(CountTally):
    def __init__(self, place: Place) -> None:
        super().__init__(place, Distribution.binomial(RULES.coins), _NAMES, goal=16)


class Piles(Interactive):
    """The student sorts a few outcomes by hand, and the rest then sort themselves."""

    _module = "piles.js"

    outcomes: Any = traitlets.List().tag(sync=True)
    """In the order that they are sorted."""
    placed = traitlets.Int(0).tag(sync=True)
    by_hand = traitlets.Int().tag(sync=True)
    chosen: Any = traitlets.List().tag(sync=True)
    message = traitlets.Unicode().tag(sync=True)

    def __init__(self, place: Place, coins: int = RULES.coins) -> None:
        super().__init__(place)
        self._coins = check_whole("coins", coins, 2, RULES.coins)
        self.outcomes = self._rng().sample(every_outcome(self._coins), 2**self._coins)
        self.by_hand = _BY_HAND

    def _restore(self, saved: Any) -> None:
        self.placed, self.chosen = saved["placed"], saved["chosen"]
        self.message = self._chance() if self.chosen else ""

    @action
    def _pile(self, heads: int) -> None:
        """While sorting, the next outcome goes here. Afterwards, this pile is counted or not."""
        heads = check_whole("the pile", heads, 0, self._coins)
        if self.placed == len(self.outcomes):
            self.chosen = sorted(set(self.chosen) ^ {heads})
            self._say(self._chance() if self.chosen else "")
            self._finish()
        elif self.outcomes[self.placed].count("H") == heads:
            self.placed += 1
            self._say(f"Yes: {count_of(heads, 'head')}.")
        else:
            self._say(f"Not pile {heads}. Count the coins that show H.")

    @action
    def _sort(self) -> None:
        if self.placed < _BY_HAND:
            raise FlipkitError(f"Sort {_BY_HAND} by hand first.")
        self.placed = len(self.outcomes)
        self._say("")
        self._announce("All sorted. Choose a pile to see its chance.")

    @action
    def _mix(self) -> None:
        self.placed, self.chosen = _BY_HAND, []
        self._say("")

    def _say(self, message: str) -> None:
        self.message = message
        self._save({"placed": self.placed, "chosen": self.chosen})
        if message:
            self._announce(message)

    def _chance(self) -> str:
        ways = [sum(each.count("H") == heads for each in self.outcomes) for heads in self.chosen]
        name = " or ".join(map(str, self.chosen)) + (" head" if self.chosen == [1] else " heads")
        if len(ways) == 1 and self._coins == RULES.coins and self.chosen[0] in _NAMES:
            name += f", a {_NAMES[self.chosen[0]]}"
        added = " + ".join(map(str, ways)) + " = " if len(ways) > 1 else ""
        total = len(self.outcomes)
        return f"{name}: {added}{sum(ways)} of the {total} ways, or {percent(sum(ways) / total)}."
