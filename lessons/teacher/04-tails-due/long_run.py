"""One coin's share of heads and its lead for heads, side by side, with Kerrich's for company."""

from collections.abc import Callable, Iterable
from itertools import accumulate
from math import sqrt
from typing import Any

import traitlets

from flipkit.course.kerrich import HEADS_AFTER
from flipkit.probability import charts, percent
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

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


class LongRun(Interactive):
    _module = "long_run.js"

    most = traitlets.Int(_MOST).tag(sync=True)
    now: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"flips": 0, "finished": []})

    def _restore(self, saved: Any) -> None:
        self._finished = saved["finished"]
        self._take_coin()
        self._show(saved["flips"])

    def _take_coin(self) -> None:
        self._sides = self._rng(len(self._finished)).choices("HT", k=_MOST)
        self._heads = [0, *accumulate(int(side == "H") for side in self._sides)]

    @action
    def _flip(self, times: int, quietly: bool = False) -> None:
        flips = min(_MOST, self.now["flips"] + check_whole("the number of flips", times, 1, _MOST))
        self._show(flips)
        self._keep()
        if not quietly:
            self._announce("{}: {share} heads. {lead}.".format(count_of(flips, "flip"), **self.now))
        if flips == _MOST:
            self._finish()

    @action
    def _new_coin(self) -> None:
        if self.now["flips"] == _MOST:
            self._finished = [*self._finished, self._heads[-1]]
            self._take_coin()
            self._show(0)
            self._keep()

    def _keep(self) -> None:
        flips = self.now["flips"]
        self._save({"flips": flips, "heads": self._heads[flips], "finished": self._finished})

    def _show(self, flips: int) -> None:
        heads = self._heads[flips]
        lead = int(_lead(heads, flips))
        self.now = {
            "flips": flips,
            "heads": heads,
            "latest": "".join(self._sides[max(0, flips - _SHOWN) : flips]),
            "share": percent(heads / flips) if flips else "–",
            "lead": f"{'Heads' if lead > 0 else 'Tails'} by {abs(lead)}" if lead else "Level",
            "gaps": [abs(_lead(each, _MOST)) for each in self._finished],
            "charts": self._draw(flips),
        }

    def _draw(self, flips: int) -> list[str]:
        width = max(10, flips)

        def spread(last: int) -> Iterable[int]:
            return sorted({*range(1, last, max(1, last // _POINTS)), last} - {0})

        def chart(measure: Callable[[float, int], float], **looks: Any) -> str:
            return charts.lines(
                {
                    "Your coin": {n: measure(self._heads[n], n) for n in spread(flips)},
                    "Kerrich": {n: measure(h, n) for n, h in HEADS_AFTER.items() if n <= flips},
                },
                bands={
                    "Usual": {n: [measure(h, n) for h in _usual_heads(n)] for n in spread(width)}
                },
                x_label="Flips",
                x_range=(0, width),
                dots=flips <= _SHOWN,
                height=12,
                **looks,
            ).html

        zoom = 0.5 if flips <= 100 else 0.2 if flips <= 1000 else 0.1
        return [
            chart(
                _share, title="Share of heads", y_format=percent, y_range=(0.5 - zoom, 0.5 + zoom)
            ),
            chart(_lead, title="Heads minus tails", y_format=number),
        ]
