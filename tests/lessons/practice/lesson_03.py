"""Lesson 3's practice, worked out by listing every outcome."""

from fractions import Fraction
from itertools import product


def share(outcomes, is_wanted):
    outcomes = list(outcomes)
    return Fraction(sum(map(is_wanted, outcomes)), len(outcomes))


def exactly(n, k):
    return share(product([0, 1], repeat=n), lambda outcome: sum(outcome) == k)


def how_many(a, b, c):
    return len(set(product(range(a), range(b), range(c))))


def total(top, total):
    return share(product(range(1, top + 1), repeat=2), lambda pair: sum(pair) == total)


def or_more(n, k):
    return share(product([0, 1], repeat=n), lambda outcome: sum(outcome) >= k)


def order(n, two, neat, mixed):
    outcomes = [" ".join(each) for each in product(two, repeat=n)]
    lead = outcomes.count(neat) - outcomes.count(mixed)
    return "same" if lead == 0 else "neat" if lead > 0 else "mixed"


def twins(n, k, twin, chance):
    assert chance == exactly(n, k)
    return exactly(n, twin)


def model(a, b, c):
    return share("a" * a + "b" * b + "c" * c, lambda result: result == "a")
