"""Flip Seven bots. Each is a function of a view and a random generator that returns a move."""

from functools import wraps
from random import Random
from typing import Any

from flipkit.flipseven.moves import Call, Keep, Move, Reflip
from flipkit.flipseven.view import View
from flipkit.game import Bot
from flipkit.turns.ahead import best_move

__all__ = ["never_reflip", "reflip_misses", "steady"]
__dir__ = __all__.copy  # what Tab offers


def _under_any_rule(bot: Bot) -> Bot:
    """Where a house rule asks something, or forbids what the bot wants, it looks ahead."""

    @wraps(bot)
    def adapted(view: View, rng: Random) -> Any:
        if not view.rules.house:
            return bot(view, rng)
        if not view.question and (move := bot(view, rng)) in view.moves:
            return move
        is_a_call = view.call is None and not view.question  # one is as good as another
        return view.moves[0] if is_a_call else best_move(view, view.moves)

    return adapted


@_under_any_rule
def never_reflip(view: View, rng: Random) -> Move:
    """Call heads, and keep whatever lands."""
    return Call("heads") if view.call is None else Keep()


@_under_any_rule
def reflip_misses(view: View, rng: Random) -> Move:
    """Call heads, and reflip every miss: more matches must be better!"""
    if view.call is None:
        return Call("heads")
    return Reflip(misses=view.misses) if view.misses else Keep()


@_under_any_rule
def steady(view: View, rng: Random) -> Move:
    """Keep a count that ticks a box. Otherwise steer towards the nearest count that would."""
    wanted = [count for count, boxes in enumerate(view.needs) if boxes]
    if view.call is None:
        wants_many = sum(wanted) * 2 >= len(wanted) * view.rules.coins
        return Call("heads" if wants_many == (view.rules.p_heads >= 0.5) else "tails")
    if not view.rules.reflip_matches:
        wanted = [count for count in wanted if count >= view.matches]
    aim = min(wanted, key=lambda count: abs(count - view.matches), default=view.matches)
    gap = aim - view.matches
    # About half of the coins thrown change sides, so throw twice the gap.
    if gap > 0:
        return Reflip(misses=min(2 * gap, view.misses))
    if gap < 0:
        return Reflip(matches=min(-2 * gap, view.matches))
    return Keep()
