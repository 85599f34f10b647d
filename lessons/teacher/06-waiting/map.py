"""A sheet with two boxes left, drawn as a Markov chain that a counter walks through."""

from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, percent
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_PAIRS = ((2, 7), (3, 4), (2, 6))
_WALKS_TO_FINISH = 2


class SheetMap(Interactive):
    """A place on the map is the boxes still needed, such as (2, 7), (7,) or ()."""

    _module = "map.js"

    chain: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place, boxes: tuple[int, int] = _PAIRS[0], reflips: int = 0) -> None:
        if not isinstance(boxes, tuple | list) or len(boxes) != 2 or boxes[0] == boxes[1]:
            raise FlipkitError("The map needs two different boxes, such as boxes=(2, 7).")
        super().__init__(place)
        self._pairs = list(dict.fromkeys([tuple(boxes), *_PAIRS]))
        self._reflips = reflips
        self._restore({"pair": 0, "walk": 0, "turn": 0, "finished": 0})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        first, second = self._pairs[saved["pair"]]
        rules = flipseven.Rules(goals={first: 1, second: 1}, reflips=self._reflips)
        self._best = flipseven.solve(rules)
        self._places = [(first, second), (second,), (first,), ()]
        self._exits = [self._exits_from(place) for place in self._places[:-1]]
        self.chain = saved | {
            "pairs": [" + ".join(map(flipseven.box_name, pair)) for pair in self._pairs],
            "places": [self._describe(place) for place in self._places],
            "arrows": [
                {"from": at, "to": to, "chance": float(chance), "label": percent(chance)}
                for at, exits in enumerate(self._exits)
                for to, chance in exits.items()
            ],
            "path": self._path(),
            "toGo": max(0, _WALKS_TO_FINISH - saved["finished"]),
        }

    def _exits_from(self, place: tuple[int, ...]) -> Distribution[int]:
        """Where one turn leads, by number. A turn that ticks nothing leads back here."""
        ticks = self._best.tick_chances(dict.fromkeys(place, 1))
        exits = {tuple(box for box in place if box != count): p for count, p in ticks.items()}
        exits[place] = 1 - sum(ticks.values())
        return Distribution({self._places.index(to): chance for to, chance in exits.items()})

    def _describe(self, place: tuple[int, ...]) -> dict[str, Any]:
        left = self._best.turns_from(dict.fromkeys(place, 1)) if place else 0
        return {
            "needs": " and ".join(map(flipseven.box_name, place)),
            "boxes": [[count, count not in place] for count in self._places[0]],
            "left": number(left, 1) if place and self._state["finished"] else "",
        }

    def _path(self) -> list[int]:
        luck, path = self._rng(self._state["walk"]), [0]
        while path[-1] < len(self._exits):
            path.append(self._exits[path[-1]].sample(luck))
        return path

    @action
    def _reach(self, turn: int) -> None:
        last = len(self.chain["path"]) - 1
        check_whole("turn", turn, 0, last)
        arrives = turn == last and self._state["turn"] < last
        self._change(turn=turn, finished=self._state["finished"] + arrives)
        needs = self.chain["places"][self.chain["path"][turn]]["needs"] or "nothing"
        self._announce(f"After {count_of(turn, 'turn')}, you need {needs}.")
        if not self.chain["toGo"]:
            self._finish()

    @action
    def _start_over(self, pair: int) -> None:
        check_whole("pair", pair, 0, len(self._pairs) - 1)
        self._change(pair=pair, walk=self._state["walk"] + 1, turn=0)

    def _change(self, **changes: int) -> None:
        self._restore(self._state | changes)
        self._save(self._state)
