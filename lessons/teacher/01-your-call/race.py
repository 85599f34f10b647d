"""Four systems for calling, each with coins of its own, in a race for the most matches."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Annotated

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution
from flipkit.probability.formats import gap, number
from flipkit_widgets.lessons.interactive import Interactive, Place, View, Whole, action

_LENGTHS = (10, 100, 1_000, 10_000)
_SPRINTS_TO_FINISH = 3

# Each system is told whether the last throw was mostly heads, and says whether to call heads.
_SYSTEMS: dict[str, tuple[str, Callable[[bool], bool]]] = {
    "Hattie": ("always calls heads", lambda _: True),
    "Theo": ("always calls tails", lambda _: False),
    "Stella": ("calls the side that's hot", lambda heads_won: heads_won),
    "Dev": ("calls the side that's due", lambda heads_won: not heads_won),
}


@lru_cache(maxsize=len(_SYSTEMS))  # an action and the drawing after it both ask
def average_matches(name: str, rules: flipseven.Rules, throws: int, seed: int) -> float:
    _, calls_heads = _SYSTEMS[name]
    total, heads_won = 0, True
    for heads in Distribution.binomial(rules.coins, rules.p_heads).samples(throws, Random(seed)):
        total += heads if calls_heads(heads_won) else rules.coins - heads
        heads_won = heads > rules.coins / 2
    return total / throws if throws else 0


@dataclass
class Races:
    sprints: Whole = 0
    throws: Annotated[int, (0, *_LENGTHS)] = 0
    cups: dict[str, Whole] = field(default_factory=lambda: dict.fromkeys(_SYSTEMS, 0))
    long: bool | None = None  # whether any race has gone all the way
    standard: dict[str, float] | None = None  # how it ended with the usual coins, for the lesson


class Race(Interactive[Races]):
    _module = "race.js"

    def __init__(self, place: Place, rules: flipseven.Rules | None = None) -> None:
        if rules and rules.house:
            raise FlipkitError("The race has only plain first flips. Take the house rules out.")
        super().__init__(place)
        self.rules = rules or flipseven.Rules()

    def averages(self) -> dict[str, float]:
        throws, sprint = self.state.throws, self.state.sprints
        return {n: average_matches(n, self.rules, throws, self.seed(n, sprint)) for n in _SYSTEMS}

    def draw(self) -> View:
        averages, throws = self.averages(), self.state.throws
        middle, best = self.rules.coins / 2, max(averages.values())
        furthest = max(abs(average - middle) for average in averages.values()) if throws else 0
        reach = min(middle, max(1.5, math.ceil(furthest * 2) / 2))
        return {
            "throws": throws,
            "longest": _LENGTHS[-1],
            "sprintsToGo": max(0, _SPRINTS_TO_FINISH - self.state.sprints),
            "hasGoneLong": bool(self.state.long),
            "low": middle - reach,
            "high": middle + reach,
            "gap": gap(best, min(averages.values()), 2),
            "runners": [
                {
                    "name": name,
                    "system": _SYSTEMS[name][0],
                    "average": average,
                    "leads": throws > 0 and average == best,
                    "cups": self.state.cups[name],
                }
                for name, average in averages.items()
            ],
        }

    def is_finished(self) -> bool:
        return bool(self.state.long) and self.state.sprints >= _SPRINTS_TO_FINISH

    def value(self) -> dict[str, float]:
        """Each runner's average in the latest race."""
        return self.averages()

    @action
    def sprint(self) -> None:
        """A new race, of the shortest length."""
        self.state.sprints += 1
        self.state.throws = _LENGTHS[0]
        averages = self.averages()
        for name, average in averages.items():
            if average == max(averages.values()):
                self.state.cups[name] += 1
        self.announce_standings()

    @action
    def go_on(self) -> None:
        """The same race, ten times as long."""
        if self.state.throws not in _LENGTHS[:-1]:
            raise FlipkitError("Start a new race first.")
        self.state.throws *= 10
        if self.state.throws == _LENGTHS[-1]:
            self.state.long = True
            if self.rules == flipseven.Rules():
                self.state.standard = self.averages()
        self.announce_standings()

    def announce_standings(self) -> None:
        standings = ", ".join(f"{name} {number(each, 2)}" for name, each in self.averages().items())
        self.announce(f"Average matches after {self.state.throws:,} throws: {standings}.")
