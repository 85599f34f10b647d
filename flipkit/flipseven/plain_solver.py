"""The whole idea of the solver, in plain Python. It is slow, so give it a short sheet."""

from functools import cache
from math import comb

from flipkit.errors import RulesError
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.view import Sheet


def fewest_turns(rules: Rules) -> float:
    """How many turns the best play takes, on average, to fill the sheet."""
    if reason := rules._why_not_modelled():
        raise RulesError(f"{reason}, and this solver knows only the usual game. Try solve(rules).")

    @cache
    def turns_left(sheet: Sheet) -> float:
        """A turn may tick nothing, so the answer depends on itself. Guess, and guess again."""
        if not any(sheet):
            return 0
        old, guess = -1.0, 0.0
        while guess - old > 1e-12 * guess:
            after = [turns_left(tick(sheet, n)) if need else guess for n, need in enumerate(sheet)]
            calls = [best_turn(rules, after, p) for p in (rules.p_heads, 1 - rules.p_heads)]
            old, guess = guess, 1 + min(calls)
        return guess

    return turns_left(rules.start(1, seed=0).sheets[0])


def best_turn(rules: Rules, after: list[float], p: float) -> float:
    """The turns left after this one, if scoring n leaves after[n]. p is the chance of a match."""

    @cache
    def throw(kept: int, coins: int, reflips: int) -> float:
        chances = [comb(coins, n) * p**n * (1 - p) ** (coins - n) for n in range(coins + 1)]
        return sum(chance * choose(kept + n, reflips) for n, chance in enumerate(chances))

    @cache
    def choose(matches: int, reflips: int) -> float:
        if reflips == 0:
            return after[matches]
        return min(  # to throw no coins is to keep them
            throw(matches - hits, hits + misses, reflips - 1)
            for hits in range(matches + 1 if rules.reflip_matches else 1)
            for misses in range(rules.coins - matches + 1)
        )

    return throw(0, rules.coins, rules.reflips)


def tick(sheet: Sheet, matches: int) -> Sheet:
    return (*sheet[:matches], sheet[matches] - 1, *sheet[matches + 1 :])
