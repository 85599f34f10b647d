"""What must hold after every move of FLIP'D, whatever the rules."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from flipkit.flipd import _layouts
from flipkit.flipd._deck import in_order
from flipkit.flipd.moves import Lucky, Move
from flipkit.turns.secrets import NO_LEAKS, keeps_secrets

if TYPE_CHECKING:
    from flipkit.flipd._state import State


def cards_in_play(state: State) -> str:
    layout = state._layout
    held = "".join(map(layout.all_cards, range(state.players)))
    return in_order(held + layout.table.disc + layout.table.gone)


def reshuffled(state: State, seat: int, rng: Random) -> State:
    """The same position for this seat, with all the cards that it hasn't seen dealt afresh."""
    layout = state._layout
    twin = _layouts.guess(layout.table, seat, layout.secret[seat], {}, rng)
    twin.pause = layout.pause  # a Lucky Card that is waiting, which began with the real cards
    return state._with(twin)


def _conserved(before: State, move: Move, after: State) -> bool:
    """Cards may be drawn from the undealt ones, but none goes back, and none is made up."""
    was, now = Counter(cards_in_play(before)), Counter(cards_in_play(after))
    return was <= now <= Counter(after._table.deck.whole)


def _counted(before: State, move: Move, after: State) -> bool:
    held = [len(after._layout.all_cards(seat)) for seat in range(after.players)]
    return list(after.view(0).cards_left) == held


def _in_sequence(before: State, move: Move, after: State) -> bool:
    pile = after.view(0).disc
    return all(card == top or after.rules.beats(card, top) for top, card in pairwise(pile))


def _flipped(before: State, move: Move, after: State) -> bool:
    top = after.view(0).disc[-after.rules.flip_at :]
    return len(top) < after.rules.flip_at or len(set(top)) > 1


def _out_wins(before: State, move: Move, after: State) -> bool:
    out = tuple(seat for seat, left in enumerate(after.view(0).cards_left) if not left)
    return after.winners == out


def _views_hide(before: State, move: Move, after: State) -> bool:
    seat = before.player
    return bool(after.winners) or reshuffled(after, seat, Random(0)).view(seat) == after.view(seat)


def _targets_hide(before: State, move: Move, after: State) -> bool:
    if not isinstance(move, Lucky) or after.winners:
        return True
    twins = (reshuffled(before, before.player, Random(n)).apply(move) for n in range(3))
    return all(_targets(twin) == _targets(after) for twin in twins)


def _targets(state: State) -> tuple[Move, ...]:
    return state.moves() if state.view(state.player).aiming else ()


INVARIANTS = {
    "no card appears or vanishes": _conserved,
    "the public counts match the cards": _counted,
    "each card in the Disc plays on the one below": _in_sequence,
    "the Disc never rests on a set that flips it": _flipped,
    "a player wins exactly when out of cards": _out_wins,
    "a view shows no hidden card": _views_hide,
    "the targets on offer don't give away hidden cards": _targets_hide,
}

WHATEVER_THE_HOUSE = {
    promise: holds for promise, holds in INVARIANTS.items() if holds in (_conserved, _counted)
} | {NO_LEAKS: keeps_secrets}
"""House rules may change what plays, what flips the Disc and who wins."""
