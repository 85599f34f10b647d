"""A student counts real throws until three coins all match."""

from collections import Counter
from typing import Any

import traitlets

from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_COINS = 3
_WAITS_TO_FINISH = 3


class ShortWaits(Interactive):
    _module = "waits.js"

    tally: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"waits": [], "misses": 0, "thrown": 0})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        self._show()

    @action
    def _record(self, hit: bool) -> None:
        self._add(bool(hit))
        self._moved()

    @action
    def _throw(self) -> None:
        self._state["thrown"] += 1
        sides = "".join(self._rng(self._state["thrown"]).choices("HT", k=_COINS))
        self._add("T" not in sides)
        self._moved(sides)

    @action
    def _undo(self) -> None:
        if self._state["misses"]:
            self._state["misses"] -= 1
        elif self._state["waits"]:
            self._state["misses"] = self._state["waits"].pop() - 1
        self._moved()

    def _add(self, hit: bool) -> None:
        if hit:
            self._state["waits"].append(self._state["misses"] + 1)
        self._state["misses"] = 0 if hit else self._state["misses"] + 1

    def _moved(self, sides: str = "") -> None:
        waits, misses = self._state["waits"], self._state["misses"]
        self._show(sides)
        self._save(self._state)
        self._share("waits", dict(Counter(waits)) or None)
        self._announce(f"{count_of(len(waits), 'wait')} finished. Misses in this one: {misses}.")
        if len(waits) >= _WAITS_TO_FINISH:
            self._finish()

    def _show(self, sides: str = "") -> None:
        waits = list(self._state["waits"])
        self.tally = self._state | {
            "waits": waits,
            "sides": sides,
            "oneIn": 2**_COINS,
            "toGo": max(0, _WAITS_TO_FINISH - len(waits)),
        }
