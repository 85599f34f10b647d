"""Four systems for calling, each with coins of its own, in a race for the most matches."""

import math
from collections.abc import Callable
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution
from flipkit.probability.formats import gap, number
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_LENGTHS = (10, 100, 1_000, 10_000)
_SPRINTS_TO_FINISH = 3

# Each system is told whether the last throw was mostly heads, and says whether to call heads.
_SYSTEMS: dict[str, tuple[str, Callable[[bool], bool]]] = {
    "Hattie": ("always calls heads", lambda _: True),
    "Theo": ("always calls tails", lambda _: False),
    "Stella": ("calls the side that's hot", lambda heads_won: heads_won),
    "Dev": ("calls the side that's due", lambda heads_won: not heads_won),
}


class Race(Interactive):
    _module = "race.js"

    race: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place, rules: flipseven.Rules | None = None) -> None:
        super().__init__(place)
        self._rules = rules or flipseven.Rules()
        self._restore({"sprints": 0, "throws": 0, "cups": dict.fromkeys(_SYSTEMS, 0)})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        self._show()

    @action
    def _sprint(self) -> None:
        """A new race, of the shortest length."""
        self._state = {**self._state, "sprints": self._state["sprints"] + 1, "throws": _LENGTHS[0]}
        averages = self._averages()
        for name, average in averages.items():
            self._state["cups"][name] += average == max(averages.values())
        self._moved()

    @action
    def _go_on(self) -> None:
        """The same race, ten times as long."""
        if self._state["throws"] not in _LENGTHS[:-1]:
            raise FlipkitError("Start a new race first.")
        self._state["throws"] *= 10
        if self._state["throws"] == _LENGTHS[-1]:
            self._state["long"] = True
            if self._rules == flipseven.Rules():  # the lesson goes on to quote this finish
                self._state["standard"] = self._averages()
        self._moved()

    def _moved(self) -> None:
        self._show()
        self._save(self._state)
        standings = ", ".join(
            f"{r['name']} {number(r['average'], 2)}" for r in self.race["runners"]
        )
        self._announce(f"Average matches after {self._state['throws']:,} throws: {standings}.")
        if "long" in self._state and self._state["sprints"] >= _SPRINTS_TO_FINISH:
            self._finish()

    def _averages(self) -> dict[str, float]:
        return {name: self._average(name) for name in _SYSTEMS}

    def _average(self, name: str) -> float:
        coins, throws = self._rules.coins, self._state["throws"]
        luck = self._rng(name, self._state["sprints"])
        total, heads_won = 0, True
        for heads in Distribution.binomial(coins, self._rules.p_heads).samples(throws, luck):
            total += heads if _SYSTEMS[name][1](heads_won) else coins - heads
            heads_won = heads > coins / 2
        return total / throws if throws else 0

    def _show(self) -> None:
        averages, throws = self._averages(), self._state["throws"]
        middle, best = self._rules.coins / 2, max(averages.values())
        furthest = max(abs(average - middle) for average in averages.values()) if throws else 0
        reach = min(middle, max(1.5, math.ceil(furthest * 2) / 2))
        self.race = {
            "throws": throws,
            "longest": _LENGTHS[-1],
            "sprintsToGo": max(0, _SPRINTS_TO_FINISH - self._state["sprints"]),
            "hasGoneLong": "long" in self._state,
            "low": middle - reach,
            "high": middle + reach,
            "gap": gap(best, min(averages.values()), 2),
            "runners": [
                {
                    "name": name,
                    "system": _SYSTEMS[name][0],
                    "average": average,
                    "leads": throws > 0 and average == best,
                    "cups": self._state["cups"][name],
                }
                for name, average in averages.items()
            ],
        }
