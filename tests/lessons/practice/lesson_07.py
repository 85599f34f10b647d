"""Lesson 7's practice, worked out by listing futures and by summing over every wait."""

from fractions import Fraction
from itertools import product
from math import comb


def price(good, bad, p):
    return Fraction(sum(good if future < 10 * p else bad for future in range(10)), 10)


def judge(good, bad, p, safe):
    values = {"risk": price(good, bad, p), "stick": safe}
    return (min if good < bad else max)(values, key=values.get)


def many_waits(need, p):
    """The last hit comes on go n, and the others anywhere before it."""
    p = float(p)
    return sum(n * comb(n - 1, need - 1) * p**need * (1 - p) ** (n - need) for n in range(1, 1500))


def slowest(need_a, wait_a, need_b, wait_b):
    return "a" if many_waits(need_a, 1 / wait_a) > many_waits(need_b, 1 / wait_b) else "b"


def steer(have, back, need):
    ends = [have - sum(lost) for lost in product([0, 1], repeat=back)]
    return Fraction(ends.count(need), len(ends))
