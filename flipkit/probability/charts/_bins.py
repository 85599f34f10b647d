"""Which values share a bar."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import floor, gcd, isfinite
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeGuard

from flipkit.probability.charts._scales import Range, Scale, round_step
from flipkit.probability.estimate import Estimate

if TYPE_CHECKING:
    from flipkit.probability.distribution import Distribution

MOST_BARS = 60
TAIL = 0.001  # the chance that may lie off each end of a long distribution's chart


@dataclass(frozen=True)
class Bins:
    """Equal stretches of a number line, each holding `group` possible values `step` apart."""

    first: float
    step: float
    group: int
    count: int
    continuous: bool = False

    @property
    def scale(self) -> Scale:
        low = self.first - (0 if self.continuous else self.step / 2)
        whole = not self.continuous and self.step % 1 == 0 and self.first % 1 == 0
        return Scale(low, low + self.count * self.group * self.step, whole=whole)

    def index(self, value: float) -> int:
        """The bin that a value is in: -1 below them all, and `count` above."""
        steps = (value - self.first) / self.step + (1e-9 if self.continuous else 0.5)
        return max(-1, min(floor(steps) // self.group, self.count))

    def name(self, index: int) -> str:
        low = self.first + index * self.group * self.step
        high = low + self.step * (self.group - (not self.continuous))
        if index == -1:
            return f"under {self.first:,.10g}"
        if index == self.count:
            return f"{low:,.10g} or more"
        return f"{low:,.10g}" if high == low else f"{low:,.10g} to {high:,.10g}"


def bins_for(
    series: Sequence[Mapping[Any, Any]], x_range: Range | None, marked: Iterable[float]
) -> Bins | None:
    """Bins for these series' values, or None if each value needs a bar with its name under it."""
    values = {value for each in series for value in each}
    if not (values or x_range) or not all(map(_is_number, values)):
        return None
    xs = sorted(set(map(float, values)))
    step = _spacing(xs)
    ends = x_range or [*_worth_showing(series, xs, step), *map(float, filter(isfinite, marked))]
    low, high = min(ends), max(ends)
    bins = _stretches(low, high) if step is None else _groups(low, high, step, xs[0] if xs else 0)
    merges = bins.continuous or bins.group > 1
    heights = () if is_distribution(series[0]) else series[0].values()
    has_intervals = any(isinstance(y, Estimate) for y in heights)
    return None if merges and has_intervals else bins  # intervals can't be added up


def _stretches(low: float, high: float) -> Bins:
    step = round_step((high - low or 1) / 40)
    first = floor(low / step) * step
    return Bins(first, step, 1, floor((high - first) / step + 1e-9) + 1, continuous=True)


def _groups(low: float, high: float, step: float, a_value: float) -> Bins:
    first = a_value + floor((low - a_value) / step + 0.5) * step
    last = floor((high - first) / step + 0.5)
    group = int(round_step((last + 1) / MOST_BARS, whole=True))
    # Groups start on round numbers, but counts from 1 go 1 to 10, so the first bar is a full one.
    back = 0 if first == step else round(first / step) % group
    return Bins(first - back * step, step, group, (last + back) // group + 1)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)


def _spacing(xs: Sequence[float]) -> float | None:
    """The step between possible values, or None if they can fall anywhere."""
    gaps = [b - a for a, b in pairwise(xs)]
    if all(x.is_integer() for x in xs):
        return gcd(*map(int, gaps)) if len(xs) > 3 else 1
    step = min(gaps, default=1.0)
    regular = step > 1e-9 and all(abs(gap / step - round(gap / step)) < 1e-6 for gap in gaps)
    return step if regular and sum(gaps) / step < 1e5 else None


def _worth_showing(
    series: Collection[Mapping[Any, Any]], xs: list[float], step: float | None
) -> Range:
    """The whole range, less the far tails of long distributions."""
    if step is not None and (xs[-1] - xs[0]) / step <= 25:
        return xs[0], xs[-1]
    ends = [
        (each.quantile(TAIL), each.quantile(1 - TAIL))
        if is_distribution(each)
        else (min(each), max(each))
        for each in series
        if each
    ]
    return float(min(low for low, _ in ends)), float(max(high for _, high in ends))


def is_distribution(data: object) -> TypeGuard[Distribution[Any]]:
    return hasattr(data, "quantile") and isinstance(data, Mapping)
