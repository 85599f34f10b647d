"""Rough judgements of a position, for bots that look ahead under house rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import comb, hypot
from typing import TYPE_CHECKING

from flipkit.flipseven.moves import Call, Keep, Move, Reflip

if TYPE_CHECKING:
    from flipkit.flipseven.state import State
    from flipkit.flipseven.view import Sheet, View


def prospects(state: State, mover: int, skips: Sequence[bool]) -> list[float]:
    """Minus the number of rounds until each seat's sheet is full, roughly."""
    rules, players = state.rules, state.players
    return [
        -_turns_to_fill(sheet, rules.reflips) - skips[seat] - (seat - mover) % players / players
        for seat, sheet in enumerate(state.sheets)
    ]


@lru_cache(maxsize=4096)
def _turns_to_fill(sheet: Sheet, reflips: int) -> float:
    """The slowest count matters most, since the others are ticked on the way."""
    coins = len(sheet) - 1
    chances = [(comb(coins, count) / 2**coins) ** (1 / (1 + reflips)) for count in range(coins + 1)]
    return hypot(*(boxes / chance for boxes, chance in zip(sheet, chances, strict=True)))


def by_rule_of_thumb(view: View, rng: object = None) -> Move:
    """Steer towards the nearest open box, with however many coins or dice there are."""
    if view.call is None:
        return Call("heads")
    reach = range(0 if view.rules.reflip_matches else view.matches, view.matches + view.misses + 1)
    gaps = [
        count - view.matches for count, left in enumerate(view.needs) if left and count in reach
    ]
    gap = min(gaps, key=abs, default=0)
    if gap > 0:
        return Reflip(misses=min(2 * gap, view.misses))
    return Reflip(matches=min(-2 * gap, view.matches)) if gap else Keep()
