import doctest
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, inf, nan, sqrt
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipkit import FlipkitError
from flipkit.probability import Distribution, distribution

heads = Distribution.binomial(7)
die = Distribution.uniform(range(1, 7))
bags = st.lists(st.integers(-5, 9), min_size=1, max_size=8)
quick = settings(derandomize=True, deadline=None, max_examples=40)


def test_the_docstring_examples_hold():
    failed, attempted = doctest.testmod(distribution)
    assert attempted and not failed


def test_exact_weights_give_exact_answers():
    assert heads.exact
    assert dict(heads) == {k: Fraction(comb(7, k), 128) for k in range(8)}
    assert (heads.mean, heads.variance, heads.sd) == (Fraction(7, 2), Fraction(7, 4), sqrt(1.75))
    assert (heads.median, heads.mode) == (3, 3)
    assert Distribution({"b": Fraction(1, 3), "a": 1, "c": 0}) == Distribution.uniform("aaab")
    assert (die / 3).mean == Fraction(7, 6)


def test_an_impossible_value_has_chance_zero_but_is_not_listed():
    assert heads[9] == 0 and 9 not in heads


@pytest.mark.parametrize("event", [{6, 7}, [6, 7], (6, 7), range(6, 8), lambda k: k > 5])
def test_an_event_can_be_named_in_several_ways(event):
    assert heads.chance(event) == heads.at_least(6) == 1 - heads.at_most(5) == Fraction(1, 16)
    assert heads.given(event) == {6: Fraction(7, 8), 7: Fraction(1, 8)}


def test_a_tuple_or_word_that_is_a_value_is_one_value():
    pairs = die.then(lambda a: die.map(lambda b: (a, b)))
    assert pairs.chance((6, 6)) == Fraction(1, 36)
    assert Distribution.uniform(["H", "T", "HT"]).chance("HT") == Fraction(1, 3)


def test_reflipping_every_miss_is_a_binomial_with_three_quarters():
    after = heads.then(lambda kept: kept + Distribution.binomial(7 - kept))
    assert after == Distribution.binomial(7, Fraction(3, 4))


@quick
@given(bags, bags)
def test_arithmetic_matches_listing_every_pair(first, second):
    a, b = Distribution.uniform(first), Distribution.uniform(second)
    assert a + b == Distribution.uniform(x + y for x, y in product(first, second))
    assert a - b == Distribution.uniform(x - y for x, y in product(first, second))
    assert a * b == Distribution.uniform(x * y for x, y in product(first, second))
    assert (3 - 2 * a).variance == 4 * a.variance
    assert a.sum_of(5) == sum([a] * 5)


@quick
@given(bags, st.integers(0, 20))
def test_quantiles_match_numpy(bag, twentieths):
    expected = np.quantile(bag, twentieths / 20, method="inverted_cdf")
    floats = Distribution({value: count / 7 for value, count in Counter(bag).items()})
    for each in Distribution.uniform(bag), Distribution.from_samples(bag), floats:
        assert each.quantile(twentieths / 20) == expected


def test_float_binomials_match_exact_ones_and_do_not_overflow():
    exact = Distribution.binomial(30, Fraction(3, 5))
    assert dict(Distribution.binomial(30, 0.6)) == pytest.approx(dict(exact), rel=1e-12)
    assert Distribution.binomial(50_000, 0.5).variance == pytest.approx(12_500)
    assert Distribution.binomial(5, 0) == {0: 1} and Distribution.binomial(5, 1.0) == {5: 1}


def test_exact_weights_too_big_for_a_float_still_work():
    many = Distribution.binomial(2000)
    assert (many / 2.0).mean == pytest.approx(500)
    assert 800 < many.sample(seed=1) < 1200


def test_long_float_distributions_add_up_like_numpy():
    weights = 0.999 ** np.arange(20_000)
    weights /= weights.sum()
    wait = Distribution(dict(enumerate(weights, start=1)))
    short = Distribution(dict(enumerate(weights[:300], start=-7)))
    expected = np.convolve(weights, weights[:300] / weights[:300].sum())
    total = wait + short
    assert list(total) == list(range(-6, len(expected) - 6))
    assert np.allclose(list(total.values()), expected, rtol=1e-9, atol=0)
    assert wait.mean == pytest.approx(1000, rel=1e-6) and wait.median == 693


def test_one_seed_gives_one_sample_and_no_seed_a_fresh_one():
    assert die.samples(50, seed=1) == die.samples(50, seed=Random(1))
    assert die.samples(50) != die.samples(50)


def test_simulated_results_keep_their_counts():
    seen = heads.simulate(4000, seed=3)
    assert seen.n == sum(seen.counts.values()) == 4000 and not seen.exact
    assert heads[3] in seen.interval(3, level=0.999)
    assert heads.mean in seen.mean_interval(level=0.999)
    assert seen.map(lambda k: k % 2).n == 4000
    assert seen.given({6, 7}).n == seen.counts[6] + seen.counts[7]
    assert Distribution.from_samples("HHTT").counts == {"H": 2, "T": 2}
    assert (seen + die).n is None and not (seen + die).exact


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Distribution({}), "at least one"),
        (lambda: Distribution.from_samples([]), "at least one"),
        (lambda: Distribution([1, 2]), "from_samples"),
        *[(lambda w=w: Distribution({1: w}), "0 or more") for w in (-1, nan, inf, "1", None)],
        (lambda: Distribution.from_counts({1: 0.5}), "whole numbers"),
        (lambda: Distribution.from_samples([[1, 2]]), "tuple"),
        (lambda: Distribution.binomial(7, 60), "from 0 to 1"),
        (lambda: Distribution.binomial(-1), "whole number"),
        (lambda: Distribution.binomial(10**6), "p=0.5"),
        (lambda: heads.given(9), "never happens"),
        (lambda: heads.quantile(99), "0.99"),
        (lambda: heads.interval(3), "simulate"),
        (lambda: heads.sum_of(1.5), "whole number"),
        (lambda: Distribution.uniform("HT").mean, "map"),
        (lambda: Distribution.uniform(range(5000)).sum_of(2), "limit"),
    ],
)
def test_a_mistake_names_its_fix(mistake, words):
    with pytest.raises(FlipkitError, match=words):
        mistake()


def test_it_converts_to_pandas_and_matplotlib():
    from matplotlib.figure import Figure

    assert heads.to_pandas().loc[7] == 1 / 128
    ax = heads.plot(Figure().subplots(), color="red")
    assert [bar.get_height() for bar in ax.patches] == list(heads.values())


def test_drawing_a_distribution_loads_nothing_heavy():
    code = (
        "import sys; from flipkit.probability import Distribution as D; D.binomial(7).chart();"
        "sys.exit(bool({'numpy', 'matplotlib', 'pandas'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
