"""The arithmetic under Distribution.

Exact weights are whole numbers over one total, which is far quicker than adding Fractions.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from math import fsum, gcd, inf, isfinite, lcm
from numbers import Rational, Real
from typing import Any

from flipkit.errors import FlipkitError

Weights = dict[Any, Any]  # all ints or all floats

MAX_TRIALS = 1_000_000
MAX_EXACT_BITS = 1_000_000_000


def checked(weights: Mapping[Any, Any]) -> Weights:
    """The positive weights in order: whole numbers in lowest terms, or floats that sum to 1."""
    if not hasattr(weights, "items"):
        raise FlipkitError(
            "A Distribution takes a dict of value: weight, such as {'H': 1, 'T': 1}. "
            "For a list of results, use Distribution.from_samples."
        )
    for value, weight in weights.items():
        if not _is_weight(weight):
            raise FlipkitError(f"The weight of {value!r} is {weight!r}. Use a number, 0 or more.")
    kept = in_order({value: weight for value, weight in weights.items() if weight})
    if not kept:
        raise FlipkitError("A Distribution needs at least one value with a weight above 0.")
    if all(isinstance(weight, int | Rational) for weight in kept.values()):
        scale = lcm(*(weight.denominator for weight in kept.values()))
        whole = {v: int(w.numerator) * (scale // int(w.denominator)) for v, w in kept.items()}
        # The two ends seldom share a factor, and once it is down to 1 the rest cost nothing.
        common = gcd(next(reversed(whole.values())), *whole.values())
        return {value: weight // common for value, weight in whole.items()}
    total = fsum(kept.values())
    return {value: float(weight) / total for value, weight in kept.items()}


def tally(values: Iterable[Any]) -> Weights:
    """How often each value occurs."""
    counts: Weights = defaultdict(int)
    for value in values:
        if not isinstance(value, Hashable):
            raise FlipkitError(f"A {type(value).__name__} can't be counted. Make each a tuple.")
        counts[value] += 1
    return counts


def _is_weight(weight: Any) -> bool:
    if isinstance(weight, int | float):  # the commonest kinds, and the quickest to check
        return 0 <= weight < inf
    is_number = isinstance(weight, Rational) or (isinstance(weight, Real) and isfinite(weight))
    return is_number and bool(weight >= 0)


def in_order(weights: Weights) -> Weights:
    """Sorted by value, or as given when the values have no order."""
    try:
        return {value: weights[value] for value in sorted(weights)}
    except TypeError:
        return weights


def binomial(n: int, p: Any) -> Weights:
    """The weight of each number of hits in n tries. Each follows from the one before it."""
    if not isinstance(n, int) or not 0 <= n <= MAX_TRIALS:
        raise FlipkitError(f"n is {n!r}. Use a whole number of tries from 0 to {MAX_TRIALS:,}.")
    if not _is_weight(p) or p > 1:
        raise FlipkitError(f"p is {p!r}. Use a chance from 0 to 1.")
    if p in (0, 1):
        return {n * int(p): 1}
    if isinstance(p, Fraction):
        if n * n * p.denominator.bit_length() > MAX_EXACT_BITS:
            raise FlipkitError(f"The fractions for {n:,} tries are too long. Use p={float(p)}.")
        hit, miss = p.numerator, p.denominator - p.numerator
        whole = {0: miss**n}
        for k in range(n):
            whole[k + 1] = whole[k] * (n - k) * hit // ((k + 1) * miss)
        return whole
    peak, odds = round(n * p), p / (1 - p)  # work outwards from the peak, so nothing overflows
    weights = {peak: 1.0}
    for k in range(peak, n):
        weights[k + 1] = weights[k] * (n - k) / (k + 1) * odds
    for k in range(peak, 0, -1):
        weights[k - 1] = weights[k] * k / (n - k + 1) / odds
    return weights
