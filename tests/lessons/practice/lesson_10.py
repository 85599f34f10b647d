"""Lesson 10's drills, worked out by listing."""

import itertools
from statistics import mean


def left(good, bad, good_out, bad_out):
    heap = [True] * good + [False] * bad
    for drawn in [True] * good_out + [False] * bad_out:
        heap.remove(drawn)
    return mean(heap)


def row(a, b, c, d):
    total = a + b + c + d
    return (a / total) / ((a + b) / total)


def independent(a, b, c, d):
    return "Yes" if a * d == b * c else "No"


def product(p, q, both):
    assert 0 < both < min(p, q)
    return "Yes" if both / q == (p - both) / (1 - q) else "No"


def both(good, bad):
    return mean(map(all, itertools.permutations([True] * good + [False] * bad, 2)))


def one_of_each(good, bad, fate):
    heap = [True] * good + [False] * bad
    stays_out = fate == "stays out"
    pairs = itertools.permutations(heap, 2) if stays_out else itertools.product(heap, repeat=2)
    return mean(first != second for first, second in pairs)
