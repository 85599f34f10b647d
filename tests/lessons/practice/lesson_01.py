"""Lesson 1's practice, worked out from the whole distribution or by listing."""

from itertools import product
from math import comb
from statistics import mean


def average_count(goes, p):
    return sum(k * comb(goes, k) * p**k * (1 - p) ** (goes - k) for k in range(goes + 1))


def expected(p, n):
    return average_count(n, p)


def estimate(n, k):
    return mean([1] * k + [0] * (n - k))


def streak(total, good, streak):
    """Of all the lists of goes that begin with the streak, the share that carry it on."""
    begun = product(*[range(good)] * streak, range(total))
    return mean(goes[-1] < good for goes in begun)


def best_call(reds, blues):
    matches = mean([1] * reds + [0] * blues)
    return {1: "red", 0: "either", -1: "blue"}[(matches > 0.5) - (matches < 0.5)]


def evidence(few, many, share):
    """Whose share is nearer to the truth, on average."""

    def error(goes, p=float(share)):
        chances = (comb(goes, k) * p**k * (1 - p) ** (goes - k) for k in range(goes + 1))
        return sum(chance * abs(k / goes - p) for k, chance in enumerate(chances))

    return "more-goes" if error(many) < error(few) else "few-goes"


def forecast(n, k, more):
    return average_count(more, k / n)
