from fractions import Fraction
from math import inf, nan, sqrt

import pytest

from flipkit import FlipkitError
from flipkit.probability import Distribution, Estimate, one_in, percent
from flipkit.probability.formats import fraction, number


@pytest.mark.parametrize(("hits", "n"), [(81, 263), (1, 29), (5067, 10_000)])
def test_wilsons_ends_are_the_chances_that_put_the_result_just_two_deviations_out(hits, n):
    share = Estimate.share(hits, n)
    for end in share.low, share.high:
        assert abs(hits / n - end) / sqrt(end * (1 - end) / n) == pytest.approx(1.959964)


def test_no_hits_still_leaves_doubt():
    assert Estimate.share(0, 20).text(percent) == "0.0% (0.0% to 16.1%)"
    assert Estimate.share(20, 20).high == 1


def test_share_intervals_hold_the_truth_about_95_times_in_100():
    results = Distribution.binomial(200, 0.3)
    assert 0.94 < results.chance(lambda hits: 0.3 in Estimate.share(hits, 200)) < 0.96


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.7062), (2, 4.3027), (5, 2.5706), (30, 2.0423), (1000, 1.9623)]
)
def test_means_use_the_t_table(freedom, t):
    n = freedom + 1
    assert Estimate.from_moments(0, sqrt(n), n).high == pytest.approx(t, abs=1e-4)


def test_a_mean_is_the_same_from_values_and_from_a_distribution():
    values = [21, 23, 23, 30]
    direct, counted = Estimate.mean(values), Distribution.from_samples(values).mean_interval()
    assert (direct.value, direct.low) == pytest.approx((counted.value, counted.low))
    assert Estimate.mean([5]).high == inf


def test_a_difference_can_be_real_although_the_intervals_overlap():
    a, b = Estimate(10, 8, 12, 50), Estimate(7, 5, 9, 50)
    assert a.overlaps(b) and 0 not in a.minus(b)
    assert a.minus(Estimate.exactly(9)) == Estimate(1, -1, 3, 50)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Estimate.share(3, 2),
        lambda: Estimate.share(0, 0),
        lambda: Estimate.share(1, 2, level=95),
        lambda: Estimate.mean([]),
    ],
)
def test_nonsense_is_refused(mistake):
    with pytest.raises(FlipkitError):
        mistake()


@pytest.mark.parametrize(
    ("say", "value", "words"),
    [
        (percent, 0.5688964, "56.9%"),
        (percent, Fraction(1, 128), "0.78%"),
        (percent, 0.5, "50%"),
        (percent, 0, "0%"),
        (percent, 1 - 1e-16, "100%"),
        (percent, 0.9999, "99.99%"),
        (percent, 1e-9, "<0.0001%"),
        (percent, 1 - 1e-9, ">99.9999%"),
        (percent, -0.031, "-3.1%"),
        (percent, nan, "–"),
        (one_in, 1 / 128, "1 in 128"),
        (one_in, Fraction(2187, 16384), "about 1 in 7.5"),
        (one_in, 0.71, "about 7 in 10"),
        (one_in, 0, "never"),
        (number, 24.1239, "24.1"),
        (number, 137.356, "137.4"),
        (number, 16384, "16,384"),
        (number, -0.0, "0"),
        (number, inf, "∞"),
        (fraction, Fraction(35, 128), "35/128"),
    ],
)
def test_numbers_read_as_people_say_them(say, value, words):
    assert say(value) == words


@pytest.mark.parametrize(
    ("figures", "format", "text"),
    [
        ((0.99, 0.964, 0.9973), percent, "99.0% (96.4% to 99.7%)"),
        ((0.999, 0.994, 0.9998), percent, "99.90% (99.40% to 99.98%)"),
        ((0.001, 0.0002, 0.012), percent, "0.10% (0.02% to 1.20%)"),
        ((9.87, 9.5, 10.24), number, "9.9 (9.5 to 10.2)"),
        ((9.99, 9.96, 10.3), number, "9.99 (9.96 to 10.30)"),
        ((3, 2, 5), number, "3 (2 to 5)"),
        ((2.5, -inf, inf), number, "2.5 (-∞ to ∞)"),
    ],
)
def test_an_interval_has_even_decimals_that_hide_nothing(figures, format, text):
    assert Estimate(*figures, n=100).text(format) == text
