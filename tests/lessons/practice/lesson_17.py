"""Lesson 17's drills, each worked out in another way."""

from fractions import Fraction


def push(pot, gain, odds):
    return pot + gain * (1 - Fraction(1, odds)) - pot * Fraction(1, odds)


def dominant(a1, a2, a3, b1, b2, b3):
    picks = {"a" if a > b else "b" for a, b in ((a1, b1), (a2, b2), (a3, b3))}
    return picks.pop() if len(picks) == 1 else "none"


def balance(sure, chance):
    return next(prize for prize in range(100) if prize * chance == sure)


def last_turn(need, sure, prize, chance):
    wins = {"safe": int(sure >= need), "risky": chance * (prize >= need)}
    return max(wins, key=wins.get)


def tipping(gain, odds):
    return next(pot for pot in range(100) if push(pot, gain, odds) == pot)
