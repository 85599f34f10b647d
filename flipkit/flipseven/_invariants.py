"""What must hold after every step of Flip Seven, whatever the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flipkit.flipseven.moves import Move

if TYPE_CHECKING:
    from flipkit.flipseven.state import State


def _only_fills(before: State, move: Move, after: State) -> bool:
    ticks = [
        (seat, was - now)
        for seat, sheets in enumerate(zip(before.sheets, after.sheets, strict=True))
        for was, now in zip(*sheets, strict=True)
        if was != now
    ]
    return ticks in ([], [(before.player, 1)])


def _never_overfills(before: State, move: Move, after: State) -> bool:
    return all(boxes >= 0 for sheet in after.sheets for boxes in sheet)


def _coins_add_up(before: State, move: Move, after: State) -> bool:
    return min(after.matches, after.misses, after.in_air, after.reflips_left) >= 0


def _winners_are_full(before: State, move: Move, after: State) -> bool:
    return not any(any(after.sheets[seat]) for seat in after.winners)


INVARIANTS = {
    "a step ticks at most one box, on the player's own sheet": _only_fills,
    "a sheet never overfills": _never_overfills,
    "the coins and reflips add up": _coins_add_up,
    "only a full sheet wins": _winners_are_full,
}

WHATEVER_THE_HOUSE = {
    promise: holds
    for promise, holds in INVARIANTS.items()
    if holds in (_never_overfills, _coins_add_up)
}
"""House rules may tick and untick as they like, and end the game in their own way."""
