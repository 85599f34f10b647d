"""Lesson 15's drills, each worked out in another way."""

from fractions import Fraction
from math import comb

_LONGEST = 600


def _finishes_on(go, left, rare):
    return comb(go - 1, left - 1) * (1 / rare) ** left * (1 - 1 / rare) ** (go - left)


def how_far(left, rare):
    return sum(go * _finishes_on(go, left, rare) for go in range(left, _LONGEST))


def who_leads(few, slow, many, quick):
    """By the true chance of finishing first, with a tie shared."""
    ada_wins, bo_is_done = 0, 0
    for go in range(1, _LONGEST):
        ada, bo = _finishes_on(go, few, slow), _finishes_on(go, many, quick)
        ada_wins += ada * (1 - bo_is_done - bo / 2)
        bo_is_done += bo
    return "ada" if ada_wins > 0.5 else "bo"


def which_loop(who, gets):
    if "random" in who:
        return "none"
    scores = {"the leader": 10, "whoever is last": 5}
    scores[who] += 1 if any(word in gets for word in ("bonus", "boost", "clue")) else -1
    return "positive" if scores["the leader"] - scores["whoever is last"] > 5 else "negative"


def comeback_rate(games, held):
    return 1 - Fraction(held, games)


def cost(old, new, games):
    return (games - Fraction(new, 100) * games) - (games - Fraction(old, 100) * games)
