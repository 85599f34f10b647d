"""Figures as a maths teacher would write them."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import inf, nan
from random import Random

import numpy as np
import pytest

from flipkit.probability import Distribution, formats, one_in, percent
from flipkit.probability.formats import evenly, fraction, number

TINY = Fraction(1, 2**1100)  # 2^1100 is 1.358 × 10^331


@pytest.mark.parametrize(
    ("say", "value", "words"),
    [
        (percent, TINY, "<0.0001%"),
        (percent, 1 - TINY, ">99.9999%"),
        (percent, 1 - Fraction(1, 2**60), ">99.9999%"),
        (percent, 5e-324, "<0.0001%"),
        (percent, 10**400, "1e+402%"),
        (one_in, TINY, "about 1 in 1.36e+331"),
        (one_in, 1 - TINY, "almost always"),
        (one_in, 1 - 1e-15, "almost always"),
        (one_in, 5e-324, "about 1 in 2.02e+323"),
        (one_in, Fraction(1, 2**20_000), "about 1 in 3.98e+6020"),
        (one_in, Fraction(1, 3) + TINY, "about 1 in 3"),
        (one_in, 1 / 3, "1 in 3"),
        (one_in, nan, "–"),
        (number, TINY, "7.36e-332"),
        (number, -(2**1100), "-1.36e+331"),
        (number, 9.996e20, "1e+21"),
        (number, np.int64(1234), "1,234"),
        (fraction, TINY, "7.36e-332"),
        (fraction, 1 - TINY, "1 - 7.36e-332"),
        (fraction, 1 / TINY, "1.36e+331"),
    ],
)
def test_no_number_is_too_small_too_large_or_too_nearly_certain(say, value, words):
    assert say(value) == words


def test_a_distribution_never_prints_a_possible_value_as_impossible():
    assert repr(Distribution.binomial(1100)).startswith("Distribution({0: 7.36e-332, ")


@pytest.mark.parametrize(
    ("say", "arguments", "words"),
    [
        (percent, (0.3125, 1), "31.3%"),
        (percent, (0.125, 0), "13%"),
        (percent, (0.285, 0), "29%"),
        (percent, (0.5025,), "50.3%"),
        (number, (2.5, 0), "3"),
        (number, (-2.5, 0), "-3"),
        (number, (2.675,), "2.68"),
        (number, (1.005, 2), "1.01"),
        (number, (-0.001, 2), "0.00"),
        (one_in, (Fraction(2, 25),), "about 1 in 13"),
        (one_in, (0.65,), "about 7 in 10"),
    ],
)
def test_a_half_rounds_up(say, arguments, words):
    assert say(*arguments) == words


def test_every_thousandth_rounds_as_it_does_on_paper():
    for thousandths in range(3000):
        on_paper = (Decimal(thousandths) / 1000).quantize(Decimal("0.01"), ROUND_HALF_UP)
        assert number(thousandths / 1000, 2) == str(on_paper)
        assert formats.rounded(thousandths / 1000, 2) == float(on_paper)


def test_a_short_exact_figure_is_shown_in_full():
    five_coins = [percent(chance) for chance in Distribution.binomial(5).values()]
    assert five_coins[:3] == ["3.1%", "15.6%", "31.25%"]
    assert [number(8.125), number(5 / 16), number(8.0625)] == ["8.125", "0.3125", "8.06"]
    assert evenly([1 / 16, 4 / 16, 6 / 16], percent) == ["6.25%", "25.00%", "37.50%"]


def test_a_difference_agrees_with_the_figures_shown():
    assert formats.gap(3.516, 3.504) == "0.02"
    assert formats.gap(inf, 3) == "∞"
    rng = Random(1)
    for _ in range(300):
        a, b = rng.uniform(0, 30), rng.uniform(0, 30)
        assert Decimal(formats.gap(a, b)) == abs(Decimal(number(a)) - Decimal(number(b)))
