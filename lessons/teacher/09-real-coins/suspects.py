"""A coin is drawn from a bag. Each flip shifts the chances of which kind it is."""

from fractions import Fraction
from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, percent
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_KINDS = {"Tails-heavy": Fraction(1, 4), "Fair": Fraction(1, 2), "Heads-heavy": Fraction(3, 4)}
_BAGS = {"1 of each": (1, 1, 1), "98 fair, 1 of each trick": (1, 98, 1)}
_FLIPS_TO_LOOK, _MOST_FLIPS = 5, 60


def beliefs(bag: tuple[int, ...], sides: str) -> Distribution[str]:
    """Bayes' rule: each kind's share of the bag, times its chance of giving these flips."""
    heads, tails = sides.count("H"), sides.count("T")
    kinds = zip(_KINDS.items(), bag, strict=True)
    return Distribution({kind: n * p**heads * (1 - p) ** tails for (kind, p), n in kinds})


class Suspects(Interactive):
    _module = "suspects.js"

    case: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"bag": 0, "coin": 0, "flips": 0, "looked": False})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        bag, luck = list(_BAGS.values())[saved["bag"]], self._rng(saved["coin"])
        kind = beliefs(bag, "").sample(luck)
        sides = "".join("H" if luck.random() < _KINDS[kind] else "T" for _ in range(saved["flips"]))
        before, now = beliefs(bag, sides[:-1]), beliefs(bag, sides)
        self.case = {
            "bag": saved["bag"],
            "bags": list(_BAGS),
            "sides": sides,
            "kind": kind if saved["looked"] else None,
            "canFlip": not saved["looked"] and len(sides) < _MOST_FLIPS,
            "toGo": max(0, _FLIPS_TO_LOOK - len(sides)),
            "suspects": [
                {
                    "name": name,
                    "heads": percent(p),
                    "before": percent(before[name]),
                    "fit": str(p if sides.endswith("H") else 1 - p),
                    "now": percent(now[name]),
                    "share": float(now[name]),
                }
                for name, p in _KINDS.items()
            ],
        }

    @action
    def _flip(self) -> None:
        if self.case["canFlip"]:
            self._change(flips=self._state["flips"] + 1)
            chances = ", ".join(f"{each['name']} {each['now']}" for each in self.case["suspects"])
            self._announce(f"{'Heads' if self.case['sides'][-1] == 'H' else 'Tails'}. {chances}.")

    @action
    def _look(self) -> None:
        if self.case["toGo"]:
            raise FlipkitError(f"Flip it at least {_FLIPS_TO_LOOK} times first.")
        self._change(looked=True)
        self._announce(f"The coin was {self.case['kind'].lower()}.")
        self._finish()

    @action
    def _draw(self, bag: int) -> None:
        check_whole("bag", bag, 0, len(_BAGS) - 1)
        self._change(bag=bag, coin=self._state["coin"] + 1, flips=0, looked=False)

    def _change(self, **changes: int) -> None:
        self._restore(self._state | changes)
        self._save(self._state)
