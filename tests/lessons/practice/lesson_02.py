"""Lesson 2's practice, worked out by listing, or from the letters that the student sees."""

from itertools import pairwise, product
from math import comb
from statistics import mean


def switches(n, kinds):
    pairs = list(product(range(kinds), repeat=2))
    return sum(mean(a != b for a, b in pairs) for _ in pairwise(range(n)))


def longest(letters, two):
    return max(n for n in range(1, 15) for side in two if " ".join(side * n) in letters)


def forgery(a, b):
    """The one whose number of switches a coin makes less often."""

    def ways(letters):
        return comb(15, sum(x != y for x, y in pairwise(letters.split())))

    return "a" if ways(a) < ways(b) else "b"


def false_alarms(rate, n):
    return sum(person % 100 < 100 * rate for person in range(n))


def verdict(tries, as_odd):
    assert not 0.04 < as_odd / tries < 0.2, "people would disagree about this one"
    return "suspicious" if as_odd / tries < 0.1 else "ordinary"


def alike(n, kinds):
    return mean(len(set(goes)) == 1 for goes in product(range(kinds), repeat=n))
