"""The student's own result, beside what two equally good bots would get."""

from collections import Counter
from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.probability import charts
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

from .swap import DEALS_TO_FINISH

_SIZES = (5, 15, DEALS_TO_FINISH)
_ENOUGH_TRIES, _MOST_TRIES = 1000, 10_000


class LuckAlone(Interactive):
    """If the bots were equals, each sweep (a deal won both ways) would go to either like a coin."""

    _module = "shuffle.js"

    view: Any = traitlets.Dict().tag(sync=True)
    chart = traitlets.Unicode().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        first = next((size for size, deals in enumerate(_SIZES) if self._sweeps(deals)), 0)
        self._restore({"size": first, "tries": [0] * len(_SIZES)})

    def _sweeps(self, deals: int) -> list[bool]:
        """For each sweep in the student's first few deals, whether it was Expert's."""
        results = (self._so_far.get("swap") or {"results": [""]})["results"][0][:deals]
        return [result == "2" for result in results if result in "02"]

    def _restore(self, saved: Any) -> None:
        self._state = saved
        deals, tries = _SIZES[saved["size"]], saved["tries"][saved["size"]]
        real = self._sweeps(deals)
        sweeps, rng = len(real), self._rng(deals)
        flips = [rng.getrandbits(sweeps) for _ in range(tries)]
        counts = Counter(each.bit_count() for each in flips)

        def is_as_lopsided(count: int) -> bool:
            return abs(2 * count - sweeps) >= abs(2 * sum(real) - sweeps)

        self.view = {
            "sizes": _SIZES,
            "size": saved["size"],
            "tries": tries,
            "batch": _ENOUGH_TRIES,
            "most": _MOST_TRIES,
            "real": real,
            "fake": [bool(flips[-1] >> place & 1) for place in range(sweeps)] if flips else None,
            "extreme": sum(n for count, n in counts.items() if is_as_lopsided(count)),
            "toDo": [
                _SIZES[size]
                for size in (0, -1)
                if saved["tries"][size] < _ENOUGH_TRIES and self._sweeps(_SIZES[size])
            ],
        }
        if not sweeps:
            self.chart = ""
            return
        self.chart = charts.bars(
            {count: counts[count] for count in range(sweeps + 1)},
            title="What luck alone does",
            x_label=f"Sweeps that go to Expert, out of {sweeps}",
            y_label="Tries",
            y_format=number,
            name="Closer than yours",
            highlight=is_as_lopsided,
            highlight_name="At least as lopsided",
            markers={"your result": sum(real)},
            show_values=False,
            height=11,
        ).html

    @action
    def _choose(self, size: int) -> None:
        self._change(size=check_whole("the size", size, 0, len(_SIZES) - 1))

    @action
    def _flip(self, tries: int) -> None:
        done = list(self._state["tries"])
        if self.view["tries"] >= _MOST_TRIES:
            raise FlipkitError(f"{_MOST_TRIES:,} tries is plenty. Choose another number of deals.")
        more = check_whole("the number of tries", tries, 1)
        done[self._state["size"]] = min(self.view["tries"] + more, _MOST_TRIES)
        self._change(tries=done)
        tried = count_of(self.view["tries"], "try", "tries")
        self._announce(f"As lopsided in {self.view['extreme']:,} of {tried}.")

    def _change(self, **changes: Any) -> None:
        self._restore({**self._state, **changes})
        found = {**self._state.get("found", {})}  # the lesson goes on to quote these
        found[str(_SIZES[self._state["size"]])] = [self.view["extreme"], self.view["tries"]]
        self._state["found"] = found
        self._save(self._state)
        if not self.view["toDo"]:
            self._finish()
