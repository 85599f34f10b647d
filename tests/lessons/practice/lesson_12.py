"""Lesson 12's drills, worked out in other ways."""

from collections import Counter
from datetime import timedelta
from itertools import count
from statistics import mean


def minutes(n, pace):
    return n * timedelta(seconds=pace) / timedelta(minutes=1)


def fair(games, seats):
    (share,) = set(Counter(game % seats for game in range(games)).values())
    return share


def average(first, b, c, d, e):
    return mean([first, b, c, d, e])


def one_change(a_more, one, b, two, many):
    return f"{a_more} {one} and {b} {two}, in {many} games"


def plan(n, pace, adds, minutes):
    return next(extra for extra in count() if (n + extra * adds) * pace >= 60 * minutes)
