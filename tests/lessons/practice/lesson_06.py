"""Lesson 6's practice, worked out by listing outcomes and by summing over every wait."""

from itertools import product
from math import prod
from statistics import fmean

LONGEST = 600


def worth(low, middle, high, p_middle, p_high):
    some = [middle] * int(100 * p_middle) + [high] * int(100 * p_high)
    return fmean(some + [low] * (100 - len(some)))


def chance_of(is_wanted, n, p):
    paths = filter(is_wanted, product([False, True], repeat=n))
    return sum(prod(p if hit else 1 - p for hit in path) for path in paths)


def at_least_one(n, p):
    return chance_of(any, n, p)


def exact_wait(n, p):
    return chance_of(lambda path: any(path) and path.index(True) + 1 == n, n, p)


def still_waiting(p, missed):
    p = float(p)
    longer = {wait: (1 - p) ** (wait - 1) * p for wait in range(missed + 1, LONGEST)}
    return sum((wait - missed) * chance for wait, chance in longer.items()) / sum(longer.values())


def wait(p):
    return still_waiting(p, missed=0)
