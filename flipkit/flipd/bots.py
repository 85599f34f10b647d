"""FLIP'D bots. Each is a function of a view and a random generator that returns a move."""

from random import Random

from flipkit.flipd._view import View
from flipkit.flipd.expert import expert
from flipkit.flipd.moves import Lucky, Move, Mystery, Play, Target

__all__ = ["expert", "greedy", "lowest"]


def greedy(view: View, rng: Random) -> Move:
    """Play every copy of the highest number that plays."""
    if plays := _plays_that_fit(view):
        return max(plays, key=lambda play: (play.number, play.hand + play.face_up))
    return _when_stuck(view)


def lowest(view: View, rng: Random) -> Move:
    """Play every copy of the lowest number that plays."""
    if plays := _plays_that_fit(view):
        return max(plays, key=lambda play: (-play.number, play.hand + play.face_up))
    return _when_stuck(view)


def _plays_that_fit(view: View) -> list[Play]:
    fit = view._playable
    return [move for move in view.moves if isinstance(move, Play) and chr(move.number) in fit]


def _when_stuck(view: View) -> Move:
    """A Lucky Card, aimed at the leader; else a Mystery card; else the highest card."""
    if targets := [move for move in view.moves if isinstance(move, Target)]:
        return min(targets, key=lambda target: view.cards_left[target.seat])
    for move in view.moves:  # Lucky Cards are listed before Mystery cards
        if isinstance(move, Lucky | Mystery):
            return move
    too_high = [move for move in view.moves if isinstance(move, Play)]
    return max(too_high, key=lambda play: (play.number, play.face_up))
