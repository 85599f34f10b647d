"""Lesson 16's drills, each worked out in another way."""

from fractions import Fraction


def worth(n, better, plain):
    return 100 * Fraction(better - plain, n)


def price(each, base, rate):
    return len(range(base, rate, each))


def bargain(each, price, worth):
    for_each = Fraction(worth, price)
    return "cheap" if for_each > each else "dear" if for_each < each else "fair"


def rescued(better, plain, both):
    with_it, without = set(range(better)), set(range(better - both, better - both + plain))
    return len(with_it - without)


def rarely(often, low, high):
    matters, otherwise = Fraction(often, 100), 50
    with_it, without = (matters * rate + (1 - matters) * otherwise for rate in (high, low))
    return with_it - without
