"""Lesson 4's practice, worked out from the whole distribution or by listing."""

from itertools import product
from math import comb
from statistics import mean


def head_start(start, more, odds):
    ways = {k: comb(more, k) * (odds - 1) ** (more - k) for k in range(more + 1)}
    return sum((start + k) * each for k, each in ways.items()) / sum(ways.values())


def finish(n, done, odds):
    begun = product(*[[0]] * done, *[range(odds)] * (n - done))
    return mean(not any(goes) for goes in begun)


def both(a, b):
    return mean(x < 10 * a and y < 10 * b for x, y in product(range(10), repeat=2))


def independent(a, b, both):
    """Whether the second is as likely after the first as without it."""
    assert min(both, a - both, b - both, 1 - a - b + both) >= 0, "no such events exist"
    return "Yes" if both / a == (b - both) / (1 - a) else "No"


def kept_out(others, wanted, taken):
    bag = [0] * others + [1] * wanted
    for _ in range(taken):
        bag.remove(0)
    return mean(bag)


def short_or_long(low, high, few, many):
    def wins(goes):
        return (
            sum(comb(goes, k) for k in range(goes + 1) if low <= 100 * k / goes <= high) / 2**goes
        )

    return "short" if wins(few) > wins(many) else "long"
