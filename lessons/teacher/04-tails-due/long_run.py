"""One coin's share of heads and its lead for heads, side by side, with Kerrich's for company."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from random import Random
from typing import Annotated, Any

from flipkit.course.kerrich import HEADS_AFTER
from flipkit.probability import charts, percent
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

_MOST = max(HEADS_AFTER)
_POINTS = 250
_SHOWN = 10


def _share(heads: float, flips: int) -> float:
    return heads / flips


def _lead(heads: float, flips: int) -> float:
    return heads - (flips - heads)


def _usual_heads(flips: int) -> tuple[float, float]:
    """About 95% of fair coins are within two standard deviations of half."""
    return max(0, flips / 2 - sqrt(flips)), min(flips, flips / 2 + sqrt(flips))


@lru_cache(maxsize=1)
def _coin(seed: int) -> tuple[str, list[int]]:
    """All of one coin's flips, and its heads after 0, 1, 2... of them."""
    sides = "".join(Random(seed).choices("HT", k=_MOST))
    return sides, [0, *accumulate(int(side == "H") for side in sides)]


@dataclass
class Run:
    flips: Annotated[int, range(_MOST + 1)] = 0
    heads: Annotated[int, range(_MOST + 1)] = 0
    finished: list[int] = field(default_factory=list)  # each earlier coin's heads


def _in_words(heads: int, flips: int) -> dict[str, str]:
    lead = int(_lead(heads, flips))
    return {
        "share": percent(heads / flips) if flips else "–",
        "lead": f"{'Heads' if lead > 0 else 'Tails'} by {abs(lead)}" if lead else "Level",
    }


class LongRun(Interactive[Run]):
    _module = "long_run.js"

    def draw(self) -> View:
        run = self.state
        sides, heads_after = _coin(self.seed(len(run.finished)))
        return {
            **_in_words(heads_after[run.flips], run.flips),
            "most": _MOST,
            "flips": run.flips,
            "heads": heads_after[run.flips],
            "latest": sides[: run.flips][-_SHOWN:],
            "gaps": [abs(_lead(each, _MOST)) for each in run.finished],
            "charts": _charts(heads_after, run.flips),
        }

    def is_finished(self) -> bool:
        return self.state.flips == _MOST

    def value(self) -> str:
        """The latest coin's flips so far."""
        sides, _ = _coin(self.seed(len(self.state.finished)))
        return sides[: self.state.flips]

    @action
    def flip(self, times: int, quietly: bool = False) -> None:
        run = self.state
        _, heads_after = _coin(self.seed(len(run.finished)))
        run.flips = min(_MOST, run.flips + check_whole("the number of flips", times, 1, _MOST))
        run.heads = heads_after[run.flips]
        if not quietly:
            flips, words = count_of(run.flips, "flip"), _in_words(run.heads, run.flips)
            self.announce(f"{flips}: {words['share']} heads. {words['lead']}.")

    @action
    def new_coin(self) -> None:
        if self.is_finished():
            self.state = Run(finished=[*self.state.finished, self.state.heads])


def _charts(heads_after: list[int], flips: int) -> list[str]:
    width = max(10, flips)

    def spread(last: int) -> Iterable[int]:
        return sorted({*range(1, last, max(1, last // _POINTS)), last} - {0})

    def chart(measure: Callable[[float, int], float], **looks: Any) -> str:
        return charts.lines(
            {
                "Your coin": {n: measure(heads_after[n], n) for n in spread(flips)},
                "Kerrich": {n: measure(h, n) for n, h in HEADS_AFTER.items() if n <= flips},
            },
            bands={"Usual": {n: [measure(h, n) for h in _usual_heads(n)] for n in spread(width)}},
            x_label="Flips",
            x_range=(0, width),
            dots=flips <= _SHOWN,
            height=12,
            **looks,
        ).html

    zoom = 0.5 if flips <= 100 else 0.2 if flips <= 1000 else 0.1
    return [
        chart(_share, title="Share of heads", y_format=percent, y_range=(0.5 - zoom, 0.5 + zoom)),
        chart(_lead, title="Heads minus tails", y_format=number),
    ]
