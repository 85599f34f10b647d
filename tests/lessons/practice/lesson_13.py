"""Lesson 13's drills, worked out by listing."""

from fractions import Fraction
from itertools import product


def _inside(a, b, both):
    return set(range(a)) | set(range(a - both, a - both + b))


def either(a, b, both, total):
    return Fraction(len(_inside(a, b, both)), total)


def neither(a, b, both, total):
    return len(set(range(total)) - _inside(a, b, both))


def can_add(low, high):
    ten = range(1, 11)
    added = sum(n <= low for n in ten) + sum(n >= high for n in ten)
    return "Yes" if added == sum(n <= low or n >= high for n in ten) else "No"


def path(p, q):
    return Fraction(sum(a < 10 * p and b >= 10 * q for a, b in product(range(10), repeat=2)), 100)


def at_least_one(n, p):
    return Fraction(sum(min(goes) < 10 * p for goes in product(range(10), repeat=n)), 10**n)
