"""A hundred players throw until they get a Mega Jackpot, and each leaves when they do."""

import math
from random import Random
from statistics import fmean
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.probability import Distribution
from flipkit.probability.formats import rounded
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_PLAYERS = 100
_MORE_ROOMS = 1_000
_RULES = flipseven.Rules()
_CHANCE = Distribution.binomial(_RULES.coins, _RULES._exact_p_heads)[_RULES.coins]
_BELL = round(1 / _CHANCE)


def draw_waits(players: int, rng: Random) -> list[int]:
    """A wait outlasts n throws with chance (1 - p)**n, so one random number gives a whole wait."""
    per_throw = math.log(1 - _CHANCE)
    return [1 + int(math.log(1 - rng.random()) / per_throw) for _ in range(players)]


class WaitingRoom(Interactive):
    """It runs until the bell. What happens after that is `Overtime`'s to show."""

    _module = "room.js"

    room: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"waits": self._waits(), "throws": self._span(None)[0]})

    def _waits(self) -> list[int]:
        return draw_waits(_PLAYERS, self._rng())

    def _span(self, longest: int | None) -> tuple[int, int]:
        return 0, _BELL

    def _restore(self, saved: Any) -> None:
        self._state = saved
        start, end = self._span(max(saved["waits"]))
        waits = [min(wait, end + 1) for wait in saved["waits"]]
        self.room = saved | {"waits": waits, "start": start, "end": end, "bell": _BELL}

    @action
    def _reach(self, throws: int) -> None:
        check_whole("throws", throws, self.room["start"], self.room["end"])
        self._restore(self._state | {"throws": throws})
        self._save(self._state)
        waiting = sum(wait > throws for wait in self._state["waits"])
        self._announce(f"After throw {throws}, {waiting} still waiting.")
        if throws == self.room["end"]:
            self._finish()


class Overtime(WaitingRoom):
    """The same players, from the bell until the last one leaves."""

    def _waits(self) -> list[int]:
        earlier = self._so_far.get("room")
        return list(earlier["waits"]) if earlier else super()._waits()

    def _span(self, longest: int | None) -> tuple[int, int]:
        return _BELL, max(longest or 0, _BELL + 1)

    @action
    def _more_rooms(self) -> None:
        waits = draw_waits(_PLAYERS * _MORE_ROOMS, self._rng("more"))
        extra = fmean(wait - _BELL for wait in waits if wait > _BELL)
        many = {
            "rooms": _MORE_ROOMS,
            "fresh": int(rounded(fmean(waits))),
            "extra": int(rounded(extra)),
        }
        self._restore(self._state | {"many": many})
        self._save(self._state)
        self._announce(f"Average wait: {many['fresh']}. After the bell: {many['extra']} more.")
