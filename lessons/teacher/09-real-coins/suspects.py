"""A coin is drawn from a bag. Each flip shifts the chances of which kind it is."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, percent
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_KINDS = {"Tails-heavy": Fraction(1, 4), "Fair": Fraction(1, 2), "Heads-heavy": Fraction(3, 4)}
_BAGS = {"1 of each": (1, 1, 1), "98 fair, 1 of each trick": (1, 98, 1)}
_FLIPS_TO_LOOK, _MOST_FLIPS = 5, 60


def beliefs(bag: tuple[int, ...], sides: str) -> Distribution[str]:
    """Bayes' rule: each kind's share of the bag, times its chance of giving these flips."""
    heads, tails = sides.count("H"), sides.count("T")
    kinds = zip(_KINDS.items(), bag, strict=True)
    return Distribution({kind: n * p**heads * (1 - p) ** tails for (kind, p), n in kinds})


@dataclass
class Case:
    bag: Annotated[int, range(len(_BAGS))] = 0
    coin: Whole = 0
    flips: Annotated[int, range(_MOST_FLIPS + 1)] = 0
    looked: bool = False

    @property
    def can_flip(self) -> bool:
        return not self.looked and self.flips < _MOST_FLIPS


class Suspects(Interactive[Case]):
    _module = "suspects.js"

    def draw(self) -> View:
        case = self.state
        bag, (kind, sides) = list(_BAGS.values())[case.bag], self._coin()
        before, now = beliefs(bag, sides[:-1]), beliefs(bag, sides)
        return {
            "bag": case.bag,
            "bags": list(_BAGS),
            "sides": sides,
            "kind": kind if case.looked else None,
            "canFlip": case.can_flip,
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

    def is_finished(self) -> bool:
        return self.state.looked

    def value(self) -> str:
        """The flips of the latest coin. Which kind it is stays secret."""
        return self._coin()[1]

    @action
    def flip(self) -> None:
        if self.state.can_flip:
            self.state.flips += 1
            view = self.draw()
            chances = ", ".join(f"{each['name']} {each['now']}" for each in view["suspects"])
            self.announce(f"{'Heads' if view['sides'][-1] == 'H' else 'Tails'}. {chances}.")

    @action
    def look(self) -> None:
        if self.state.flips < _FLIPS_TO_LOOK:
            raise FlipkitError(f"Flip it at least {_FLIPS_TO_LOOK} times first.")
        self.state.looked = True
        self.announce(f"The coin was {self.draw()['kind'].lower()}.")

    @action
    def take(self, bag: int) -> None:
        self.state = Case(check_whole("bag", bag, 0, len(_BAGS) - 1), self.state.coin + 1)

    def _coin(self) -> tuple[str, str]:
        """Its kind, and its flips so far."""
        case, luck = self.state, self.rng(self.state.coin)
        kind = beliefs(list(_BAGS.values())[case.bag], "").sample(luck)
        return kind, "".join(
            "H" if luck.random() < _KINDS[kind] else "T" for _ in range(case.flips)
        )
