"""Lesson 11's drills, worked out in other ways."""

from itertools import product
from math import prod
from statistics import mean


def fluke(n):
    return mean(len(set(winners)) == 1 for winners in product("AB", repeat=n))


def wins(pairs, hers, his):
    return ("AA" * hers + "BB" * his + "AB" * (pairs - hers - his)).count("A")


def best_of_three(win):
    """Playing the third game anyway changes no match's winner."""
    matches = (games for games in product([0, 1], repeat=3) if sum(games) >= 2)
    return sum(prod(win if won else 1 - win for won in games) for games in matches)


def stalls(games, won, lost):
    return mean(result == "W" for result in ("W" * won + "L" * lost).ljust(games, "S"))


def loop(first, again, far):
    position = 0
    for _ in range(far):
        position = first if position + 1 == again else position + 1
    return position
