"""One decision, replayed again and again with new luck."""

from functools import cache
from random import Random
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.probability import Distribution
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipseven.Rules(goals={5: 1, 7: 1})
_MATCHES = 5
_MOVES: dict[str, flipseven.Keep | flipseven.Reflip] = {
    "Ana": flipseven.Keep(),
    "Ben": flipseven.Reflip(misses=_RULES.coins - _MATCHES),
}
_TILES = 60
_ENOUGH = 1_000


@cache
def _this_turn(name: str) -> Distribution[int]:
    return flipseven.reflip_outcomes(_RULES, _MATCHES, _MOVES[name])


@cache
def _next_tick(needs: frozenset[int]) -> Distribution[int]:
    """The box that best play ticks in a turn, or 0 for none."""
    ticks = flipseven.solve(_RULES).tick_chances(dict.fromkeys(needs, 1))
    return Distribution({0: 1 - sum(ticks.values()), **ticks})


def future(name: str, luck: Random) -> tuple[int, int]:
    """The count that this turn ends on, and the turns that best play then needs."""
    count = _this_turn(name).sample(luck)
    needs, turns = frozenset(_RULES.goals) - {count}, 0
    while needs:
        needs, turns = needs - {_next_tick(needs).sample(luck)}, turns + 1
    return count, turns


class Rewind(Interactive):
    _module = "rewind.js"

    replays: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        zeros = dict.fromkeys(_MOVES, 0)
        self._restore({"played": 0, "totals": zeros, "wins": zeros})

    def _replay_number(self, index: int) -> dict[str, tuple[int, int]]:
        luck = self._rng(index)
        return {name: future(name, luck) for name in _MOVES}

    def _restore(self, saved: Any) -> None:
        self._state, played = saved, saved["played"]
        latest = [self._replay_number(index) for index in range(max(0, played - _TILES), played)]
        ends = {name: count for name, (count, _) in latest[-1].items()} if latest else {}
        self.replays = saved | {
            "turns": [[turns for _, turns in each.values()] for each in latest],
            "sides": {n: ("H" * ends.get(n, _MATCHES)).ljust(_RULES.coins, "T") for n in _MOVES},
            "ticks": {
                name: f"a {flipseven.box_name(count)}" if count in _RULES.goals else "nothing"
                for name, count in ends.items()
            },
            "tiles": _TILES,
            "enough": _ENOUGH,
        }

    @action
    def _replay(self, times: int) -> None:
        start = self._state["played"]
        totals, wins = dict(self._state["totals"]), dict(self._state["wins"])
        played = start + check_whole("times", times, 1, _ENOUGH)
        for index in range(start, played):
            taken = {name: turns for name, (_, turns) in self._replay_number(index).items()}
            for name, turns in taken.items():
                totals[name] += turns
                wins[name] += turns < max(taken.values())
        self._restore({"played": played, "totals": totals, "wins": wins})
        self._save(self._state)
        averages = ", ".join(f"{name} {number(totals[name] / played, 1)}" for name in totals)
        self._announce(f"Average turns still needed: {averages}.")
        if played >= _ENOUGH:
            self._finish()
