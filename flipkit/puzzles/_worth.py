"""What each box and each move of Flip Seven is worth, in turns saved, when few boxes are left.

`flipseven.solve` gives the same figures for any sheet. This does without NumPy, which would add a
fifth to a student's memory. It adds up with `fsum`, whose result is the same in every Python.
"""

from functools import cache
from math import fsum

from flipkit import flipseven
from flipkit.flipseven import Call, Keep, State, Toss
from flipkit.flipseven.moves import Move
from flipkit.flipseven.plain_solver import tick
from flipkit.flipseven.view import Sheet

RULES = flipseven.Rules()
HEADS = Call("heads")

Endings = dict[int, float]
"""The chance of each count of matches, once the turn is over."""


@cache
def endings_after(matches: int) -> dict[Move, Endings]:
    """Each move that follows a first throw, and how it can end. Keeping comes first."""
    landed = _thrown().apply(Toss(matches))

    def endings(move: Move) -> Endings:
        if move == Keep():
            return {matches: 1.0}
        in_air = landed.apply(move)
        return {in_air.matches + toss.heads: float(p) for toss, p in in_air.chances().items()}

    return {move: endings(move) for move in landed.moves()}


def savings(sheet: Sheet) -> dict[int, float]:
    """For each count that is needed, how many turns sooner the sheet is full once it is ticked."""
    return {count: turns_left(sheet) - later for count, later in _turns_after(sheet).items()}


def worth(endings: Endings, saved: dict[int, float]) -> float:
    """The turns that a move saves, on average."""
    return fsum(endings[count] * saved[count] for count in saved if count in endings)


@cache
def turns_left(sheet: Sheet) -> float:
    """Play as if a guess were right, and see how long that takes. It is the next guess."""
    if not any(sheet):
        return 0.0
    later, guess = _turns_after(sheet), 1e6
    while True:
        ticks = _best_turn({count: guess - turns for count, turns in later.items()})
        turns = (1 + worth(ticks, later)) / fsum(ticks.values())
        if turns > guess - 1e-9:
            return turns
        guess = turns


def _best_turn(saved: dict[int, float]) -> Endings:
    """The chance of each tick in a whole turn, for someone who values the boxes so."""
    ticks = dict.fromkeys(saved, 0.0)
    for toss, chance in _thrown().chances().items():
        best = max(endings_after(toss.heads).values(), key=lambda endings: worth(endings, saved))
        for count in ticks:
            ticks[count] += float(chance) * best.get(count, 0)
    return ticks


def _turns_after(sheet: Sheet) -> dict[int, float]:
    return {count: turns_left(tick(sheet, count)) for count, boxes in enumerate(sheet) if boxes}


@cache
def _thrown() -> State:
    return RULES.start(1, seed=0).apply(HEADS)
