"""Lesson 14's drills, worked out by listing."""

from fractions import Fraction
from itertools import product


def _share(n, test):
    return Fraction(sum(test(sum(goes)) for goes in product([0, 1], repeat=n)), 2**n)


def kind(a1, b1, a2, b2):
    winners = {a > b for a, b in ((a1, b1), (a2, b2)) if a != b}
    return ["meaningless", "obvious", "trade-off"][len(winners)]


def mend(cost):
    return cost


def different(a, b):
    return len({(sum(taken[:a]), sum(taken[a:])) for taken in product([0, 1], repeat=a + b)})


def gamble(have, n, target):
    return _share(n, lambda gained: have + gained == target)


def late(n, k):
    return _share(n, lambda heads: k in (heads, n - heads))
