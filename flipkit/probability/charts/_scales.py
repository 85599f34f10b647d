"""From values to positions, and the round numbers to label on the way."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, isfinite, isnan, log10

Range = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    log: bool = False
    whole: bool = False  # no tick between whole numbers

    def at(self, value: float, overshoot: float = 0) -> float:
        """How far along the axis a value lies, from 0 to 100, or `overshoot` lengths beyond."""
        spare = overshoot * (self.high - self.low)
        value = min(max(float(value), self.low - spare), self.high + spare)
        if isnan(value):
            return 0
        if self.log:
            return 100 * log10(value / self.low) / log10(self.high / self.low)
        return 100 * (value - self.low) / (self.high - self.low)

    def __contains__(self, value: float) -> bool:
        slack = 0 if self.log else (self.high - self.low) * 1e-9
        return self.low - slack <= value <= self.high + slack

    def ticks(self, most: int) -> list[float]:
        """Round values inside the scale, with no more than `most` gaps between them."""
        if self.log and self.high >= 10 * self.low:
            powers = range(floor(log10(self.low)), ceil(log10(self.high)) + 1)
            ticks: list[float] = []
            for firsts in ((1, 2, 5), (1, 3), (1,)):
                ticks = [x for p in powers for f in firsts if (x := float(f"{f}e{p}")) in self]
                if len(ticks) <= most + 1:
                    break
            return ticks[:: ceil(len(ticks) / (most + 1))]
        step = round_step((self.high - self.low) / most, self.whole)
        steps = range(floor(self.low / step), ceil(self.high / step) + 1)
        rounded = {float(f"{i * step:.14g}") for i in steps}  # among huge values, some are one
        return sorted(x for x in rounded if x in self)


def round_step(least: float, whole: bool = False) -> float:
    """The first of 1, 2 or 5 times a power of ten that is at least `least`."""
    least = max(least, 1.0 if whole else 1e-300)
    power = 10.0 ** floor(log10(least))
    return next(first * power for first in (1, 2, 5, 10) if first * power >= least * (1 - 1e-9))


def fit(
    values: Iterable[float], fixed: Range | None = None, *, log: bool = False, ticks: int = 0
) -> Scale:
    """A scale that holds the values. With `ticks`, it is widened: to round ends unless `log`."""
    kept = [float(v) for v in values if isfinite(v) and (v > 0 or not log)]
    whole = all(v.is_integer() for v in kept) and max(kept, default=0) > 1
    low, high = fixed or (min(kept, default=0.0), max(kept, default=1.0))
    if log and low <= 0:
        low = min(kept, default=1.0)
    if high - low <= abs(low) * 1e-9 + 1e-200:
        reach = abs(low) / 2 if abs(low) > 1e-200 else 1
        low, high = (low - reach if abs(low) > 1e-200 else 0), low + reach
    if ticks and not fixed and log:
        low, high = low / 1.25, high * 1.25
    elif ticks and not fixed:
        step = round_step((high - low) / ticks, whole)
        low, high = floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step
    return Scale(low, high, log, whole and high - low >= 1)
