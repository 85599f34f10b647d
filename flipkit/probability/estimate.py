"""A figure from a simulation, with the range that the true figure could plausibly be in."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import cos, fsum, hypot, inf, pi, sin, sqrt, tan
from statistics import NormalDist
from typing import SupportsFloat

from flipkit.errors import FlipkitError
from flipkit.markup import tag
from flipkit.probability.formats import Format, evenly, number
from flipkit.words import count_of


@dataclass(frozen=True)
class Estimate:
    """A value and its confidence interval, from `n` trials. An exact value has no `n`."""

    value: float
    low: float
    high: float
    n: int | None

    @classmethod
    def share(cls, hits: float, n: int, level: float = 0.95) -> "Estimate":
        """The share `hits / n`, with Wilson's interval, which is honest even at 0 hits."""
        if n < 1 or not 0 <= hits <= n:
            raise FlipkitError(
                f"{count_of(hits, 'hit')} in {count_of(n, 'trial')} is not a share. "
                "Give at least one trial, and between 0 and that many hits."
            )
        z, share = z_score(level), float(hits / n)
        centre = (hits + z * z / 2) / (n + z * z)
        reach = z * sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z)
        low = float(centre - reach) if hits > 0 else 0.0
        high = float(centre + reach) if hits < n else 1.0
        return cls(share, low, high, int(n))

    @classmethod
    def mean(cls, values: Iterable[SupportsFloat], level: float = 0.95) -> "Estimate":
        """The mean of some results, with Student's t interval."""
        xs = [float(value) for value in values]
        mean = fsum(xs) / max(len(xs), 1)
        sd = sqrt(fsum((x - mean) ** 2 for x in xs) / max(len(xs) - 1, 1))
        return cls.from_moments(mean, sd, len(xs), level)

    @classmethod
    def from_moments(cls, mean: float, sd: float, n: int, level: float = 0.95) -> "Estimate":
        """The same from a mean and a sample standard deviation. One result bounds nothing."""
        if n < 1:
            raise FlipkitError("There are no results to take the mean of. Give at least one.")
        reach = t_score(level, n - 1) * sd / sqrt(n) if n > 1 else inf
        return cls(float(mean), float(mean - reach), float(mean + reach), int(n))

    @classmethod
    def exactly(cls, value: SupportsFloat) -> "Estimate":
        """A value that was worked out, for use beside simulated ones."""
        return cls(float(value), float(value), float(value), None)

    @property
    def exact(self) -> bool:
        return self.n is None

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def overlaps(self, other: "Estimate") -> bool:
        return self.low <= other.high and other.low <= self.high

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference of two independent estimates. If it holds 0, noise could explain it."""
        gap = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        n = min((each.n for each in (self, other) if each.n is not None), default=None)
        return Estimate(gap, gap - below, gap + above, n)

    def text(self, format: Format = number) -> str:
        """For example "56.9% (55.9% to 57.9%)" when given `percent`."""
        if self.exact:
            return format(self.value)
        value, low, high = evenly((self.value, self.low, self.high), format)
        return f"{value} ({low} to {high})"

    def __contains__(self, value: SupportsFloat) -> bool:
        return self.low <= float(value) <= self.high

    def __float__(self) -> float:
        return float(self.value)

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        source = "exact" if self.n is None else f"from {count_of(self.n, 'trial')}"
        return tag("p", "", tag("b", "", self.text()), f", {source}")


def z_score(level: float) -> float:
    """How many standard deviations either side hold `level` of a normal curve."""
    if not 0 < level < 1:
        raise FlipkitError(f"A confidence level lies between 0 and 1, such as 0.95; not {level}.")
    return NormalDist().inv_cdf((1 + level) / 2)


@lru_cache(maxsize=1024)
def t_score(level: float, freedom: int) -> float:
    """The same for Student's t curve, which is wider when there are few results."""
    z = z_score(level)
    if freedom > 200:  # the start of a series in 1 / freedom is good to six figures here
        return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    low, high = 0.0, pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_area(angle, freedom) < level else (low, angle)
    return sqrt(freedom) * tan(low)


def _t_area(angle: float, freedom: int) -> float:
    """The area under the t curve within sqrt(freedom) * tan(angle) of zero."""
    odd = freedom % 2
    total, term = 0.0, cos(angle) if odd else 1.0
    for k in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (k + 1) / (k + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
