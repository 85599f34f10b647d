import random
from fractions import Fraction

import numpy as np
import pytest

from flipkit.course import Miss, expect, expect_like, expect_mean, expect_share, load
from flipkit.course._checks import FALSE_ALARM
from flipkit.probability import Distribution

THROW = load(1).steps["throw"]


@pytest.mark.parametrize("seed", range(3))
def test_right_simulations_pass_whatever_their_seed_or_order_of_draws(seed):
    rng = random.Random(seed)

    def all_at_once(call):
        return rng.getrandbits(7).bit_count()

    def misses_first(call):
        print("throwing")
        return 7 - sum(side != call for side in rng.choices(["tails", "heads"], k=7))

    assert THROW.judge(all_at_once).right
    assert THROW.judge(misses_first).right


@pytest.mark.parametrize(
    ("wrong", "hint"),
    [
        (lambda call: random.getrandbits(6).bit_count(), "too"),
        (lambda call: sum(random.random() < 0.6 for _ in range(7)), "too"),
        (lambda call: random.Random(1).getrandbits(7).bit_count(), "seed"),
        (lambda call: print(3), "return"),
        (lambda call: "3", "can't happen"),
        (lambda call: [1, 0], "single value"),
    ],
)
def test_a_wrong_simulation_fails_with_the_reason(wrong, hint):
    verdict = THROW.judge(wrong)
    assert not verdict.right
    assert hint in verdict.hint


def test_the_false_alarm_rate_is_below_its_bound_when_summed_exactly():
    trials, chance, refused = 600, Fraction(1, 128), 0
    for hits, p in Distribution.binomial(trials, chance).items():
        try:
            expect_share(hits / trials, chance, trials)
        except Miss:
            refused += p
    assert 0 < refused < FALSE_ALARM


def test_a_usual_wrong_value_is_named():
    with pytest.raises(Miss, match=r"^misses$"):
        expect_share(0.75, 0.25, 1000, unlike={"misses": 0.75})
    with pytest.raises(Miss, match=r"^off by one$"):
        expect_mean(1.0, 2, 1.4, 5000, unlike={"off by one": 1})
    expect_mean(2.03, 2, 1.4, 5000)
    expect_like(lambda: random.choice("HT"), Distribution.uniform("HT"))


def test_an_exact_check_shows_the_call_that_failed():
    expect(abs, -0.1 - 0.2, gives=Fraction(3, 10))
    with pytest.raises(Miss, match=r"`abs\(-2\)` gave `2`"):
        expect(abs, -2, gives=-2)


@pytest.mark.parametrize("container", [np.array, tuple, lambda found: list(np.array(found))])
def test_any_sequence_will_do_for_a_list(container):
    step = load(4).steps["after"]
    assert step.judge(lambda *args: container(step.solution(*args))).right
    wrong = step.mistakes[0]
    assert not step.judge(lambda *args: container(wrong.answer(*args))).right


def test_an_array_where_a_number_is_wanted_gets_a_hint():
    verdict = load(3).steps["ways"].judge(lambda coins, heads: np.arange(coins))
    assert "should give `6`" in verdict.hint
