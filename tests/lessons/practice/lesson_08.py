"""Lesson 8's practice, worked out from two standard errors, by searching, and by counting."""

from itertools import count
from math import sqrt


def margin(n):
    return 2 * sqrt(0.5 * 0.5 / n)


def end(end, rate, n):
    return {"low": rate - margin(n), "high": rate + margin(n)}[end]


def claim(rate, n):
    lead = rate * n - n / 2
    return "unknown" if lead * lead < n else "more" if lead > 0 else "less"


def how_many(wanted):
    return next(n for n in count(1) if margin(n) <= wanted + 1e-12)


def misses(studies, confidence):
    return studies - sum([confidence / 100] * studies)


def dead_heats(ties):
    """The favoured side leads by the ties, and the two sides' chances add up to 1."""
    (wins,) = (wins for wins in range(101) if wins - (100 - wins) == 100 * ties)
    return wins / 100
