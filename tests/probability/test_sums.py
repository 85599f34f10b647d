"""Long sums are exact, and never go through millions of pairs of long numbers."""

from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest

from flipkit import Distribution, FlipkitError

binomial = Distribution.binomial


@pytest.fixture
def few_pairs(monkeypatch):
    from flipkit.probability import _sums

    plain = _sums._pair_by_pair

    def counted(first, second):
        assert len(first) * len(second) <= 1_000_000
        return plain(first, second)

    monkeypatch.setattr(_sums, "_pair_by_pair", counted)


def test_a_thousand_throws_of_seven_coins_are_seven_thousand_flips(few_pairs):
    total = binomial(7).sum_of(1000)
    assert total == binomial(7000)
    assert total[3500] == Fraction(comb(7000, 3500), 2**7000)


@pytest.mark.parametrize("unit", [10, -1, Fraction(1, 3), 0.1])
def test_values_may_be_in_any_even_steps(few_pairs, unit):
    total = (binomial(7) * unit + 1).sum_of(500)
    assert len(total) == 3501
    assert total[500 + 1700 * unit] == Fraction(comb(3500, 1700), 2**3500)
    assert type(total.mode) is type(unit)


def test_two_long_distributions_add_exactly(few_pairs):
    third = Fraction(1, 3)
    assert binomial(1100, third) + binomial(1000, third) == binomial(2100, third)


def test_every_way_of_adding_agrees_with_one_draw_at_a_time():
    rng = Random(3)
    for _ in range(25):
        unit = rng.choice([1, 7, Fraction(2, 3)])
        weights = {unit * rng.randint(-9, 9): rng.randint(1, 9) for _ in range(rng.randint(1, 5))}
        draws, ways = rng.randint(8, 24), {0: 1}
        for _ in range(draws):
            before, ways = ways, Counter()
            for total, count in before.items():
                for value, weight in weights.items():
                    ways[total + value] += count * weight
        one = Distribution(weights)
        assert one.sum_of(draws) == one.sum_of(4) + one.sum_of(draws - 4) == Distribution(ways)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: binomial(7, 0.5).sum_of(10**12),
        lambda: Distribution({0: 1, 1: 1, 100: 1}).sum_of(10**6),
        lambda: binomial(4000) + binomial(4000).map(lambda k: k * k),
    ],
)
def test_a_sum_that_could_not_finish_is_refused(few_pairs, endless):
    with pytest.raises(FlipkitError, match="simulate it"):
        endless()


def test_a_second_step_may_be_exact_rough_or_certain():
    assert binomial(200).then(binomial) == binomial(200, Fraction(1, 4))
    steps = {0: 5, 1: binomial(1), 2: binomial(1, 0.2)}
    assert dict(binomial(2).then(steps.get)) == pytest.approx({0: 0.45, 1: 0.3, 5: 0.25})


def test_a_charts_table_never_calls_a_possible_value_impossible():
    html = Distribution({"rare": 1, "usual": 2**1100}).chart().html
    assert "&lt;0.0001%" in html and "&gt;99.9999%" in html
