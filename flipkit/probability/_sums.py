"""The weights of a sum of independent draws.

Going through every pair of values is the plain way. The other two ways give the same answer
sooner when the values are evenly spaced, and a sum that no way could finish is refused.
"""

from collections import defaultdict
from collections.abc import Callable
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from fractions import Fraction
from math import ceil, gcd, isclose, lcm, log2, log10
from numbers import Integral
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.probability._weights import MAX_EXACT_BITS, Weights

MAX_PAIRS = 20_000_000
MAX_FLOAT_VALUES = 2_500_000
_FEW_PAIRS = 1_000_000
_MOST_WORK = 100_000_000  # in pairs of small weights
_MOST_DIGITS = 30_000_000  # in one long multiplication of exact weights
_FLOAT_PLACES = 30


def added(first: Weights, second: Weights) -> Weights:
    """The weights of a + b, for independent draws a and b."""
    if len(first) * len(second) > 1000 and (ruler := _on_a_ruler(first, second)):
        (first, second), value_at = ruler
        return {value_at(mark, 1): weight for mark, weight in _added(first, second).items()}
    return _added(first, second)


def repeated(weights: Weights, draws: int) -> Weights | None:
    """The exact weights of a total of many draws, or None if this is not the way to get them.

    They are the coefficients of a polynomial's power, and by J. C. P. Miller's rule each follows
    from the few before it.
    """
    if draws * len(weights) < 30 or not (ruler := _on_a_ruler(weights)):
        return None
    (marks,), value_at = ruler
    size, bits = draws * max(marks) + 1, log2(sum(marks.values()))
    if size > MAX_PAIRS or not _is_run(marks) or size * draws * bits > MAX_EXACT_BITS:
        return None
    if _work(size * len(marks), bits, draws * bits) > 5 * _FEW_PAIRS:
        return None
    lowest = marks.pop(0)
    totals = [lowest**draws]
    for k in range(1, size):
        terms = (((draws + 1) * j - k) * w * totals[k - j] for j, w in marks.items() if j <= k)
        totals.append(sum(terms) // (k * lowest))
    return {value_at(mark, draws): weight for mark, weight in enumerate(totals)}


def check_spread(weights: Weights, draws: int) -> None:
    """Refuse at once a total of float draws that would spread over too many values."""
    if draws > 100 and (ruler := _on_a_ruler(weights)):
        (marks,), _ = ruler
        mean = sum(mark * chance for mark, chance in marks.items())
        variance = sum((mark - mean) ** 2 * chance for mark, chance in marks.items())
        # Beyond 10 standard deviations each way, the chances are too small to keep.
        if _is_run(marks) and 20**2 * variance > MAX_FLOAT_VALUES**2 / draws:
            raise _too_large(f"over {MAX_FLOAT_VALUES:,} values, which is the limit")


def _added(first: Weights, second: Weights) -> Weights:
    pairs = len(first) * len(second)
    are_runs = _is_run(first) and _is_run(second)
    totals = sum(first.values()), sum(second.values())
    is_exact = isinstance(totals[0], int)
    if not is_exact and are_runs and pairs > _FEW_PAIRS:
        if len(first) + len(second) > MAX_FLOAT_VALUES:
            raise _too_large(f"over {MAX_FLOAT_VALUES:,} values, which is the limit")
        whole = ({v: int(w * 10**_FLOAT_PLACES) for v, w in x.items()} for x in (first, second))
        return _by_long_multiplication(*whole, width=2 * _FLOAT_PLACES + 1, kind=float)
    if pairs > MAX_PAIRS:
        raise _too_large(f"{pairs:,} pairs of values, and the limit is {MAX_PAIRS:,}")
    work = _work(pairs, *map(log2, totals)) if is_exact else pairs
    if is_exact and are_runs and work > _FEW_PAIRS:
        width = ceil(log10(totals[0] * totals[1])) + 1
        if width * (max(first) - min(first) + max(second) - min(second)) < min(work, _MOST_DIGITS):
            return _by_long_multiplication(first, second, width=width, kind=int)
    if work > _MOST_WORK:
        raise _too_large("fractions that are too long to work with")
    return _pair_by_pair(first, second)


def _pair_by_pair(first: Weights, second: Weights) -> Weights:
    sums: Weights = defaultdict(int)
    for a, weight_a in first.items():
        for b, weight_b in second.items():
            sums[a + b] += weight_a * weight_b
    return sums


def _by_long_multiplication(*both: Weights, width: int, kind: Callable[[Decimal], Any]) -> Weights:
    """Write each list of whole weights side by side as one huge number, and multiply the two.

    Column k of a long multiplication adds up every pair of columns i + j = k, which is just
    the sum we want, and `decimal` multiplies huge numbers fast.
    """

    def packed(weights: Weights) -> Decimal:
        values = range(min(weights), max(weights) + 1)
        return Decimal("".join(str(Decimal(weights.get(v, 0))).zfill(width) for v in values))

    sums = range(sum(map(min, both)), sum(map(max, both)) + 1)
    product = Context(prec=MAX_PREC, Emax=MAX_EMAX).multiply(*map(packed, both))
    digits = str(product).zfill(len(sums) * width)
    columns = (digits[start : start + width] for start in range(0, len(digits), width))
    return {total: kind(Decimal(column)) for total, column in zip(sums, columns, strict=True)}


def _on_a_ruler(*each: Weights) -> tuple[list[Weights], Callable[[int, int], Any]] | None:
    """The weights by marks 0, 1, 2… on one ruler, and the way back from a mark to a value.

    The way back is told how many draws of each were added. Whole numbers add far quicker than
    Fractions, and 10, 20, 30 become neighbours.
    """
    values = [value for weights in each for value in weights]
    exact, scale = {}, 1
    for value in values:
        if (meant := _as_fraction(value)) is None or scale > 10**18:
            return None
        exact[value], scale = meant, lcm(scale, meant.denominator)
    whole = {value: meant.numerator * scale // meant.denominator for value, meant in exact.items()}
    lows = [min(whole[value] for value in weights) for weights in each]
    step = gcd(*(whole[v] - low for w, low in zip(each, lows, strict=True) for v in w)) or 1
    kinds = {kind for kind in (float, Fraction) if any(isinstance(v, kind) for v in values)}

    def by_mark(weights: Weights, low: int) -> Weights:
        marks: Weights = defaultdict(int)
        for value, weight in weights.items():
            marks[(whole[value] - low) // step] += weight
        return marks

    def value_at(mark: int, draws: int) -> Any:
        total = draws * sum(lows) + mark * step
        return total / scale if float in kinds else Fraction(total, scale) if kinds else total

    return list(map(by_mark, each, lows)), value_at


def _as_fraction(value: object) -> Fraction | int | None:
    """0.1 is a tenth, so that 0.1 + 0.2 and 0.3 are one value. Pi is no fraction."""
    if isinstance(value, int | Fraction):
        return value
    if isinstance(value, float) and abs(value) < 1e6:
        simple = Fraction(value).limit_denominator(1024)
        return simple if isclose(simple, value, rel_tol=1e-14) else None
    return int(value) if isinstance(value, Integral) else None


def _is_run(weights: Weights) -> bool:
    """Are the values whole numbers that lie close together?"""
    are_whole = all(isinstance(value, int) for value in weights)
    return are_whole and max(weights) - min(weights) < 4 * len(weights) + 20


def _work(pairs: int, bits: float, other_bits: float) -> float:
    """A pair of long weights takes as long as many pairs of small ones."""
    return pairs * (1 + (bits + other_bits) / 2000 + bits * other_bits / 100_000)


def _too_large(what: str) -> FlipkitError:
    return FlipkitError(
        f"That sum has {what}. Use fewer draws, or float weights on whole numbers, or simulate it."
    )
