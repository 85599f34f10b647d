"""A table's score: the exact mean of the turns that it takes to fill a sheet. Fewer is better.

These are the solver's sums for the rulebook's game alone, in plain Python. Tests hold them to it.
"""

from functools import cache, lru_cache
from itertools import pairwise
from math import comb, isclose
from operator import mul

from flipkit.classroom.league.table import MOVES, RULES, SHEETS, STRIDES, plan_in
from flipkit.flipseven import Reflip
from flipkit.stepping import Steps

_solved: list[float] = [0.0]
"""Best play's expected turns, on as many sheets as have been worked out."""


def expected_turns(table: bytes) -> float:
    """It is always finite, since reflipped coins may land as they lay before."""
    turns = [0.0]
    for sheet, needs in enumerate(SHEETS[1:], start=1):
        endings, busy, later = _endings(plan_in(table, sheet)), 0.0, 0.0
        for count, stride in STRIDES.items():
            if needs[count]:
                busy += endings[count]
                later += endings[count] * turns[sheet - stride]
        turns.append((1 + later) / busy)
    return turns[-1]


def last_boxes(table: bytes) -> dict[int, float]:
    """For each count, the chance that its box is the last one to be ticked."""
    reached = [0.0] * (len(SHEETS) - 1) + [1.0]
    for sheet in range(len(SHEETS) - 1, 0, -1):
        endings = _endings(plan_in(table, sheet))
        wanted = [count for count in STRIDES if SHEETS[sheet][count]]
        busy = sum(endings[count] for count in wanted)
        for count in wanted:
            reached[sheet - STRIDES[count]] += reached[sheet] * endings[count] / busy
    return {count: reached[stride] for count, stride in STRIDES.items()}


def is_level(one: float, other: float) -> bool:
    """Whether two scores differ by no more than a computer's rounding."""
    return isclose(one, other, rel_tol=1e-12)


@lru_cache(maxsize=1024)
def _endings(plan: bytes) -> list[float]:
    """The chance that a turn ends on each count."""
    chances = [0.0] * len(MOVES)
    for matches, first in enumerate(_toss(RULES.coins)):
        move = MOVES[matches][plan[1 + matches]]
        hits, misses = (move.matches, move.misses) if isinstance(move, Reflip) else (0, 0)
        for landed, second in enumerate(_toss(hits + misses)):
            chances[matches - hits + landed] += first * second
    return chances


@cache
def _toss(coins: int) -> list[float]:
    return [comb(coins, matches) / 2**coins for matches in range(coins + 1)]


def solving() -> Steps[float]:
    """The score of best play, which no table can beat."""
    while (sheet := len(_solved)) < len(SHEETS):
        later = {n: _solved[sheet - stride] for n, stride in STRIDES.items() if SHEETS[sheet][n]}
        _solved[sheet:] = [_fewest_turns(later)]
        yield
    return _solved[-1]


def _fewest_turns(later: dict[int, float]) -> float:
    """A turn costs 1, so the answer is the guess at which the best turn saves just 1."""

    def error(guess: float) -> float:
        return _best_turn([guess - later.get(count, guess) for count in range(len(MOVES))]) - 1

    old = max(later.values())
    guess, old_error = old + 1, error(old)
    while abs(new_error := error(guess)) > 1e-13 and new_error != old_error:
        slope = (new_error - old_error) / (guess - old)
        old, old_error, guess = guess, new_error, guess - new_error / slope
    return guess


def _best_turn(gains: list[float]) -> float:
    """rows[thrown][kept] is what a reflip gains on average. Each count takes its best reflip."""
    rows = [gains]
    for _ in range(RULES.coins):
        rows.append([(miss + hit) / 2 for miss, hit in pairwise(rows[-1])])
    best = rows.pop()
    for row in reversed(rows):
        best = list(map(max, row, [best[0], *best], [*best, best[-1]]))
    return float(sum(map(mul, _toss(RULES.coins), best)))
