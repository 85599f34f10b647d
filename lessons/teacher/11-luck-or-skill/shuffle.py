"""The student's own result, beside what two equally good bots would get."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from flipkit.errors import FlipkitError
from flipkit.probability import charts
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.typed import Length
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

from .swap import DEALS_TO_FINISH

_SIZES = (5, 15, DEALS_TO_FINISH)
_ENOUGH_TRIES, _MOST_TRIES = 1000, 10_000


@dataclass
class Tries:
    size: Annotated[int, range(len(_SIZES))]
    tries: Annotated[list[Annotated[int, range(_MOST_TRIES + 1)]], Length(len(_SIZES))]
    found: dict[str, tuple[Whole, Whole]] = field(default_factory=dict)
    """By number of deals, the tries as lopsided and all the tries. The lesson quotes them."""


class LuckAlone(Interactive[Tries]):
    """If the bots were equals, each sweep (a deal won both ways) would go to either like a coin."""

    _module = "shuffle.js"

    def start(self) -> Tries:
        first = next((size for size, deals in enumerate(_SIZES) if self._sweeps(deals)), 0)
        return Tries(first, [0] * len(_SIZES))

    def draw(self) -> View:
        real, flips = self._real_and_flipped()
        counts = Counter(each.bit_count() for each in flips)
        return {
            "sizes": _SIZES,
            "size": self.state.size,
            "tries": len(flips),
            "batch": _ENOUGH_TRIES,
            "most": _MOST_TRIES,
            "real": real,
            "fake": [bool(flips[-1] >> place & 1) for place in range(len(real))] if flips else None,
            "extreme": _how_many_as_lopsided(counts, real),
            "toDo": [
                _SIZES[size]
                for size in (0, -1)
                if self.state.tries[size] < _ENOUGH_TRIES and self._sweeps(_SIZES[size])
            ],
            "chart": _chart(counts, real) if real else "",
        }

    def is_finished(self) -> bool:
        return not self.view["toDo"]

    @action
    def choose(self, size: int) -> None:
        self.state.size = check_whole("the size", size, 0, len(_SIZES) - 1)

    @action
    def flip(self, tries: int) -> None:
        done, size = self.state.tries, self.state.size
        if done[size] >= _MOST_TRIES:
            raise FlipkitError(f"{_MOST_TRIES:,} tries is plenty. Choose another number of deals.")
        done[size] = min(done[size] + check_whole("the number of tries", tries, 1), _MOST_TRIES)
        real, flips = self._real_and_flipped()
        extreme = _how_many_as_lopsided(Counter(each.bit_count() for each in flips), real)
        self.state.found[str(_SIZES[size])] = extreme, done[size]
        self.announce(f"As lopsided in {extreme:,} of {count_of(done[size], 'try', 'tries')}.")

    def _sweeps(self, deals: int) -> list[bool]:
        """For each sweep in the student's first few deals, whether it was Expert's."""
        results = (self.so_far.get("swap") or {"results": [""]})["results"][0][:deals]
        return [result == "2" for result in results if result in "02"]

    def _real_and_flipped(self) -> tuple[list[bool], list[int]]:
        """In each try, one random bit stands for each real sweep."""
        deals, tries = _SIZES[self.state.size], self.state.tries[self.state.size]
        real, rng = self._sweeps(deals), self.rng(deals)
        return real, [rng.getrandbits(len(real)) for _ in range(tries)]


def _is_as_lopsided(count: int, real: list[bool]) -> bool:
    return abs(2 * count - len(real)) >= abs(2 * sum(real) - len(real))


def _how_many_as_lopsided(counts: Counter[int], real: list[bool]) -> int:
    return sum(n for count, n in counts.items() if _is_as_lopsided(count, real))


def _chart(counts: Counter[int], real: list[bool]) -> str:
    return charts.bars(
        {count: counts[count] for count in range(len(real) + 1)},
        title="What luck alone does",
        x_label=f"Sweeps that go to Expert, out of {len(real)}",
        y_label="Tries",
        y_format=number,
        name="Closer than yours",
        highlight=lambda count: _is_as_lopsided(count, real),
        highlight_name="At least as lopsided",
        markers={"your result": sum(real)},
        show_values=False,
        height=11,
    ).html
