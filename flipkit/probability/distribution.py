"""One type for "what can happen, and how often", whether worked out or simulated."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from math import fsum, lcm, sqrt
from numbers import Integral, Real
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from flipkit.errors import FlipkitError
from flipkit.lazy import desktop_only
from flipkit.probability import _sums, _weights
from flipkit.probability.estimate import Estimate
from flipkit.probability.events import Event, as_test
from flipkit.probability.formats import fraction

if TYPE_CHECKING:
    from flipkit.probability.charts import Chart

T = TypeVar("T")
U = TypeVar("U")
Chance = Fraction | float
Seed = int | str | Random | None


class Distribution(Mapping[T, Chance]):
    """Each possible value and its chance. Whole-number or Fraction weights stay exact.

    >>> heads = Distribution.binomial(7)
    >>> heads[7], heads.mean
    (Fraction(1, 128), Fraction(7, 2))
    >>> heads.given(lambda k: k >= 6).chance(7)
    Fraction(1, 8)
    """

    def __init__(self, weights: Mapping[T, Chance]) -> None:
        self._weights = _weights.checked(weights)
        self._n: int | None = None

    @classmethod
    def from_samples(cls, values: Iterable[T]) -> Distribution[T]:
        """The share of each value among some simulated or observed results."""
        return cls.from_counts(_weights.tally(values))

    @classmethod
    def from_counts(cls, counts: Mapping[T, int]) -> Distribution[T]:
        """The same from a tally of how often each value came up."""
        result = cls(counts)
        if not all(isinstance(count, Integral) for count in counts.values()):
            raise FlipkitError("Counts are whole numbers. For other weights, use Distribution().")
        result._weights = {value: int(counts[value]) for value in result}
        result._n = sum(result._weights.values())
        return result

    @staticmethod
    def binomial(n: int, p: Chance = Fraction(1, 2)) -> Distribution[int]:
        """The number of hits in n independent tries that each hit with chance p."""
        return Distribution(_weights.binomial(n, p))

    @classmethod
    def uniform(cls, values: Iterable[T]) -> Distribution[T]:
        """One of these, picked fairly. A value listed twice is twice as likely."""
        return cls(_weights.tally(values))

    # What it is

    @property
    def n(self) -> int | None:
        """How many results it was counted from, or None if it was worked out."""
        return self._n

    @property
    def exact(self) -> bool:
        """Are its chances exact fractions?"""
        return self._n is None and isinstance(self._total, int)

    @property
    def counts(self) -> dict[T, int]:
        """How often each value came up."""
        self._trials()
        return dict(self._weights)

    def __getitem__(self, value: T) -> Chance:
        return self._share(self._weights.get(value, 0))

    def __contains__(self, value: object) -> bool:
        return value in self._weights

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Distribution) and self.exact and other.exact:
            return self._weights == other._weights  # both are in lowest terms
        return super().__eq__(other)

    # Chances

    def chance(self, event: Event) -> Chance:
        """The chance of an event: one value, a set or range of them, or a yes-or-no function."""
        return self._share(_sum(self._where(event).values()))

    def at_least(self, value: Any) -> Chance:
        return self.chance(lambda x: x >= value)

    def at_most(self, value: Any) -> Chance:
        return self.chance(lambda x: x <= value)

    # Centre and spread

    @cached_property
    def mean(self) -> Chance:
        self._need_numbers()
        return self._average(lambda x: x)

    @cached_property
    def variance(self) -> Chance:
        """The mean squared distance from the mean. For samples it divides by n, not n - 1."""
        mean = self.mean
        if isinstance(mean, Fraction):  # the same, without a long fraction in every term
            return self._average(lambda x: x * x) - mean**2
        return self._average(lambda x: (x - mean) ** 2)

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return sqrt(self.variance)

    @property
    def mode(self) -> T:
        """The likeliest value; the first of them if there is a tie."""
        return max(self, key=self._weights.__getitem__)

    @property
    def median(self) -> T:
        return self.quantile(0.5)

    def quantile(self, q: Chance) -> T:
        """The smallest value x for which the chance of x or less reaches q."""
        if not 0 <= q <= 1:
            raise FlipkitError(f"A quantile lies from 0 to 1, such as 0.99; not {q}.")
        if q == 1:
            return self._values[-1]
        # Read 0.1 as one tenth, and forgive float weights their rounding.
        goal = Fraction(str(q)) * self._total if isinstance(self._total, int) else q * (1 - 1e-12)
        return self._values[min(bisect_left(self._running_totals, goal), len(self) - 1)]

    # New distributions from old

    def given(self, event: Event) -> Distribution[T]:
        """What is left once you know that the event happened."""
        left = self._where(event)
        if not left:
            raise FlipkitError("That event never happens here, so nothing follows from it.")
        return self._like_this(left)

    def map(self, function: Callable[[T], U]) -> Distribution[U]:
        """The distribution of function(value)."""
        merged: _weights.Weights = defaultdict(int)
        for value, weight in self._weights.items():
            merged[function(value)] += weight
        return self._like_this(merged)

    def then(self, step: Callable[[T], Any]) -> Distribution[Any]:
        """Draw a value, then draw from step(value), which may also be a plain value."""
        # Steps with the same total are added up in whole numbers, as Fractions are far slower.
        by_total: dict[int, _weights.Weights] = defaultdict(lambda: defaultdict(int))
        rough: _weights.Weights = defaultdict(int)
        for value, weight in self._weights.items():
            after = step(value)
            after = after if isinstance(after, Distribution) else Distribution({after: 1})
            if self.exact and after.exact:
                merged, branches = by_total[after._total], after._weights
            else:
                merged, branches, weight = rough, after._floats(), weight / self._total
            for result, next_weight in branches.items():
                merged[result] += weight * next_weight
        scale = lcm(*by_total)
        whole: _weights.Weights = defaultdict(int)
        for total, merged in by_total.items():
            factor = scale // total
            for result, weight in merged.items():
                whole[result] += weight * factor
        if not rough:
            return Distribution(whole)
        for result, weight in whole.items():
            rough[result] += weight / (scale * self._total)
        return Distribution(rough)

    def __add__(self, other: Any) -> Distribution[Any]:
        """The sum of two independent draws, or one draw plus a constant."""
        if not isinstance(other, Distribution):
            return self.map(lambda value: value + other)
        if self.exact and other.exact:
            return Distribution(_sums.added(self._weights, other._weights))
        return Distribution(_sums.added(self._floats(), other._floats()))

    def __radd__(self, other: Any) -> Distribution[Any]:
        return self.map(lambda value: other + value)

    def __mul__(self, factor: Any) -> Distribution[Any]:
        """One draw times a constant. For several draws added up, use `sum_of`."""
        if isinstance(factor, Distribution):
            return self.then(lambda value: factor * value)
        return self.map(lambda value: value * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: Any) -> Distribution[Any]:
        return self * Fraction(1, divisor) if isinstance(divisor, int) else self * (1 / divisor)

    def __neg__(self) -> Distribution[Any]:
        return self * -1

    def __sub__(self, other: Any) -> Distribution[Any]:
        return self.__add__(-other)

    def __rsub__(self, other: Any) -> Distribution[Any]:
        return self.map(lambda value: other - value)

    def sum_of(self, draws: int) -> Distribution[Any]:
        """The total of this many independent draws."""
        _need_count(draws)
        if draws <= 1:
            return self if draws else Distribution({0: 1})
        if not self.exact:
            _sums.check_spread(self._floats(), draws)
        elif weights := _sums.repeated(self._weights, int(draws)):
            return Distribution(weights)
        half = self.sum_of(draws // 2)
        return half + half + self if draws % 2 else half + half

    # Simulation

    def sample(self, seed: Seed = None) -> T:
        """One random draw. `seed` may also be a `random.Random`, such as a bot's `rng`."""
        return self.samples(1, seed)[0]

    def samples(self, n: int, seed: Seed = None) -> list[T]:
        """A list of n independent draws."""
        _need_count(n)
        rng = seed if isinstance(seed, Random) else Random(seed)
        return rng.choices(self._values, cum_weights=self._running_chances, k=n)

    def simulate(self, n: int, seed: Seed = None) -> Distribution[T]:
        """The shares seen in n independent draws."""
        return Distribution.from_samples(self.samples(n, seed))

    def interval(self, event: Event, level: float = 0.95) -> Estimate:
        """The simulated share of an event, with its confidence interval."""
        return Estimate.share(sum(self._where(event).values()), self._trials(), level)

    def mean_interval(self, level: float = 0.95) -> Estimate:
        """The simulated mean, with its confidence interval."""
        n = self._trials()
        sample_sd = self.sd * sqrt(n / max(n - 1, 1))
        return Estimate.from_moments(float(self.mean), sample_sd, n, level)

    # Showing it

    def chart(
        self,
        title: str | None = None,
        *,
        x_label: str = "Value",
        exact: Distribution[T] | None = None,
        highlight: Event = (),
        markers: Mapping[str, float] | None = None,
    ) -> Chart:
        """Bars for a notebook, with `exact` as an outline over them and `markers` as lines."""
        from flipkit.probability._display import chart

        return chart(self, title, x_label, exact, highlight, markers)

    def plot(self, ax: Any = None, **style: Any) -> Any:
        """Draw it with matplotlib and return the Axes. `style` goes to `Axes.bar`."""
        from flipkit.probability._display import plot

        return plot(self, ax, style)

    def to_pandas(self) -> Any:
        """A pandas Series of float chances, indexed by value."""
        pandas = desktop_only("pandas")
        index = pandas.Index(self._values, name="value", tupleize_cols=False)
        return pandas.Series(list(self._floats().values()), index=index, name="chance")

    def _repr_html_(self) -> str:
        return self.chart().html

    def __repr__(self) -> str:
        shown = [
            f"{value!r}: {self._weights[value] if self._n else fraction(self[value])}"
            for value in islice(self, 24)
        ]
        more = f", ... {len(self) - len(shown):,} more" if len(self) > len(shown) else ""
        return f"Distribution{'.from_counts' if self._n else ''}({{{', '.join(shown)}{more}}})"

    # Inner workings

    @cached_property
    def _total(self) -> Any:
        return _sum(self._weights.values())

    @cached_property
    def _values(self) -> list[T]:
        return list(self._weights)

    @cached_property
    def _running_totals(self) -> list[Any]:
        return list(accumulate(self._weights.values()))

    @cached_property
    def _running_chances(self) -> list[float]:
        return [total / self._total for total in self._running_totals]

    def _share(self, weight: Any) -> Chance:
        return Fraction(weight, self._total) if self.exact else float(weight / self._total)

    def _average(self, function: Callable[[Any], Any]) -> Chance:
        """The mean of function(value): a Fraction if chances and values are all exact."""
        if any(isinstance(value, float) for value in self):
            return fsum(function(value) * chance for value, chance in self._floats().items())
        return self._share(_sum(function(x) * weight for x, weight in self._weights.items()))

    def _floats(self) -> dict[T, float]:
        return {value: weight / self._total for value, weight in self._weights.items()}

    def _where(self, event: Event) -> _weights.Weights:
        happens = as_test(event, self._weights)
        return {value: weight for value, weight in self._weights.items() if happens(value)}

    def _like_this(self, weights: _weights.Weights) -> Distribution[Any]:
        return Distribution.from_counts(weights) if self._n else Distribution(weights)

    def _trials(self) -> int:
        if self._n is None:
            raise FlipkitError(
                "This distribution was worked out, so it has no counts or sampling error. "
                "Use .chance(event) or .mean, or make a simulated one with .simulate(1000)."
            )
        return self._n

    def _need_numbers(self) -> None:
        for value in self:
            if not isinstance(value, Real):
                raise FlipkitError(
                    f"{value!r} is not a number, so there is no mean or spread. "
                    "Turn the values into numbers first with .map(function)."
                )


def _sum(terms: Iterable[Any]) -> Any:
    """An exact sum if the terms are exact, and otherwise one with no build-up of rounding."""
    terms = list(terms)
    return fsum(terms) if any(isinstance(term, float) for term in terms) else sum(terms)


def _need_count(draws: int) -> None:
    if not isinstance(draws, Integral) or draws < 0:
        raise FlipkitError(f"The number of draws is {draws!r}. Use a whole number, 0 or more.")
