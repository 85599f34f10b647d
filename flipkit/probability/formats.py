"""Numbers as people say them.

The sums here are done in fractions, so a half rounds up as it does at school, and no number is
too small or too large to write.
"""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from math import floor, isfinite, isnan, log10
from numbers import Rational
from typing import SupportsFloat

Format = Callable[[float], str]
_PLAIN = re.compile(r"-?[\d,.]+%?")
_MILLIONTH = Fraction(1, 10**6)
_HUGE = 10**15


def number(value: SupportsFloat, digits: int | None = None) -> str:
    """24.1, 0.0078 or 1,234: about three figures, or else exactly `digits` decimals."""
    if symbol := _symbol(value):
        return symbol
    x = _exact(value)
    if abs(x) >= _HUGE or (digits is None and 0 < abs(x) < _MILLIONTH):
        return _scientific(x)
    if digits is not None:
        return _written(x, digits)
    decimals = 0 if x == 0 or abs(x) >= 1000 else max(1, 2 - _power_of_ten(x))
    return _briefly(x, decimals, _is_sixteenths(x))


def percent(chance: SupportsFloat, digits: int | None = None) -> str:
    """56.9%, 0.78% or 31.25%. Unless `digits` says so, a near thing never reads as 0% or 100%."""
    if symbol := _symbol(chance):
        return symbol
    x = _exact(chance)
    if digits is not None or abs(100 * x) >= _HUGE:
        return f"{number(100 * x, digits)}%"
    if not isinstance(chance, Rational) and abs(1 - x) < 1e-12:  # a float's rounding error
        return "100%"
    room = min(abs(x), abs(1 - x))
    if 0 < room < _MILLIONTH:
        return "<0.0001%" if room == abs(x) else ">99.9999%"
    decimals = max(1, 1 - _power_of_ten(100 * room)) if room else 1
    return _briefly(100 * x, decimals, _is_sixteenths(x)) + "%"


def rounded(value: SupportsFloat, digits: int = 0) -> float:
    """Like `round`, but a half goes away from zero: 2.5 gives 3, and 2.675 gives 2.68."""
    return float(value) if _symbol(value) else float(_round(_exact(value), digits))


def gap(first: SupportsFloat, second: SupportsFloat, digits: int | None = None) -> str:
    """How far apart two figures are as `number` shows them, so that a reader's sum agrees."""
    texts = [number(value, digits) for value in (first, second)]
    if not all(map(_PLAIN.fullmatch, texts)):
        return number(abs(float(first) - float(second)), digits)
    a, b = (Decimal(text.replace(",", "")) for text in texts)
    apart = f"{abs(a - b):,f}"
    return _without_zeros(apart) if digits is None else apart


def evenly(values: Sequence[float], format: Format) -> list[str]:
    """Figures that are read together, with the same decimals: the fewest that hide nothing."""
    texts = [format(value) for value in values]
    if format not in (number, percent) or not all(map(_PLAIN.fullmatch, texts)):
        return texts
    shown = {len(text.rstrip("%").partition(".")[2]) for text in texts}
    if len(shown) == 1:
        return texts
    write, ends = (percent, {0, 1}) if format is percent else (number, {0})
    if all(_is_sixteenths(_exact(value)) for value in values):
        return [write(value, max(shown)) for value in values]
    for digits in range(min(shown - {0}), max(shown) + 1):
        even = [write(value, digits) for value in values]
        looks_certain = {write(end, digits) for end in ends}
        misleads = any(
            t in looks_certain for t, v in zip(even, values, strict=True) if v not in ends
        )
        if len(set(even)) >= len(set(texts)) and not misleads:
            break
    return even


def one_in(chance: SupportsFloat) -> str:
    """A chance as "1 in 128", or "about 1 in 7.5" when it had to be rounded."""
    if _symbol(chance):
        return "–"
    x = _exact(chance)
    if x <= 0 or x >= 1:
        return "never" if x <= 0 else "always"
    tries = 1 / x
    slack = 0 if isinstance(chance, Rational) else tries / 10**14  # a float can't hold a third
    if 1.5 < tries < _HUGE and abs(tries - round(tries)) <= slack:
        return f"1 in {round(tries):,}"
    if x > 0.55:  # "1 in 1.1" says little
        out_of = 10 if 100 * x < 93 else 100
        hits = _round(x * out_of, 0)
        return f"about {hits} in {out_of}" if hits < out_of else "almost always"
    return f"about 1 in {number(_round(tries, 1 if 2 < tries < 10 else 0))}"


def fraction(chance: Fraction | float) -> str:
    """35/128 for an exact chance short enough to read, and a decimal for any other."""
    if isinstance(chance, Fraction) and max(abs(chance.numerator), chance.denominator) < 10**12:
        return str(chance)
    if 0.999 < chance < 1 and percent(chance) != "100%":  # it must not read as certain
        return f"1 - {number(1 - chance)}"
    return number(chance)


def _symbol(value: SupportsFloat) -> str:
    """What to show for something that has no digits, and otherwise nothing."""
    if isinstance(value, Rational) or isfinite(value):
        return ""
    return "–" if isnan(value) else "∞" if float(value) > 0 else "-∞"


def _exact(value: SupportsFloat) -> Fraction:
    """A float counts as the decimal that was meant: 2.675, though 2.67499… is what it holds."""
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    return Fraction(f"{float(value):.15g}")


def _round(x: Fraction, decimals: int) -> Fraction:
    unit = Fraction(10) ** -decimals
    size = floor(abs(x) / unit + Fraction(1, 2)) * unit
    return size if x >= 0 else -size


def _written(x: Fraction, decimals: int) -> str:
    units = _round(x * Fraction(10) ** decimals, 0)
    return f"{Decimal(f'{units}e{-decimals}'):,f}"


def _briefly(x: Fraction, decimals: int, in_full: bool) -> str:
    """If wanted `in_full`, it gets one more decimal when that is all it takes to be exact."""
    if in_full and _round(x, decimals + 1) == x:
        decimals += 1
    return _without_zeros(_written(x, decimals))


def _is_sixteenths(x: Fraction) -> bool:
    """The chances of up to four coins, which a class works out by hand and knows in full."""
    return 16 % x.denominator == 0


def _power_of_ten(x: Fraction) -> int:
    """2 for 345, and -3 for 0.001."""
    nearest = round(log10(abs(x.numerator)) - log10(x.denominator))
    return nearest if abs(x) >= Fraction(10) ** nearest else nearest - 1


def _scientific(x: Fraction) -> str:
    x = _round(x, 2 - _power_of_ten(x))
    power = _power_of_ten(x)
    return f"{_without_zeros(_written(x / Fraction(10) ** power, 2))}e{power:+03}"


def _without_zeros(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text
