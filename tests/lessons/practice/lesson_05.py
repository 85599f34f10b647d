"""Lesson 5's practice, worked out by listing every path, or by filtering a population."""

from fractions import Fraction
from itertools import product
from math import prod


def land_on_it(have, need, n, p):
    paths = (path for path in product([0, 1], repeat=n) if have + sum(path) == need)
    return sum(prod(p if hit else 1 - p for hit in path) for path in paths)


def how_many(have, need, few, many, p):
    chances = {"few": land_on_it(have, need, few, p), "many": land_on_it(have, need, many, p)}
    return "same" if chances["few"] == chances["many"] else max(chances, key=chances.get)


def population(both, a_only, b_only, neither):
    return ["AB"] * both + ["A"] * a_only + ["B"] * b_only + [""] * neither


def hundred(a, if_a, if_not):
    with_a, without = int(100 * a), int(100 - 100 * a)
    both, b_only = int(with_a * if_a), int(without * if_not)
    return population(both, with_a - both, b_only, without - b_only)


def a_given_b(cases):
    left = [case for case in cases if "B" in case]
    return Fraction(left.count("AB"), len(left))


def both(a, if_a, if_not):
    return Fraction(hundred(a, if_a, if_not).count("AB"), 100)


def backwards(a, if_a, if_not):
    return a_given_b(hundred(a, if_a, if_not))


def counts(both, a_only, b_only, neither):
    return a_given_b(population(both, a_only, b_only, neither))


def divide(a, b, both):
    sizes = [int(100 * share) for share in (both, a - both, b - both, 1 - a - b + both)]
    assert min(sizes) >= 0, "no population is like that"
    return a_given_b(population(*sizes))
