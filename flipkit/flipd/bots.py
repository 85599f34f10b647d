"""FLIP'D bots. Each is a function of a view and a random generator that returns a move."""

from random import Random

from flipkit.bots import LUCKLESS
from flipkit.flipd._judging import answer, or_better
from flipkit.flipd._view import View
from flipkit.flipd.expert import expert
from flipkit.flipd.moves import Lucky, Move, Mystery, Play

__all__ = ["expert", "greedy", "lowest"]
__dir__ = __all__.copy  # what Tab offers


def greedy(view: View, rng: Random) -> Move:
    """Play every copy of the highest number that plays."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    plays.sort(reverse=True)  # by number, then by how many
    return _first_that_fits(plays, view)


def lowest(view: View, rng: Random) -> Move:
    """Play every copy of the lowest number that plays."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    plays.sort(key=lambda play: (play.number, -play.hand - play.face_up))
    return _first_that_fits(plays, view)


LUCKLESS.extend([greedy, lowest])


def _first_that_fits(plays: list[Play], view: View) -> Move:
    for play in plays:
        if view.plays(play.number):
            return or_better(play, view) if view.moves[-1].kind == "run" else play
    return or_better(_when_stuck(view), view) if view.rules.house else _when_stuck(view)


def _when_stuck(view: View) -> Move:
    """A Lucky Card, aimed at the leader; else a Mystery card; else the highest card."""
    if view.question:
        return answer(view)
    for move in view.moves:  # Lucky Cards are listed before Mystery cards
        if isinstance(move, (Lucky, Mystery)):
            return move
    too_high = [move for move in view.moves if isinstance(move, Play)]
    return max(too_high, key=lambda play: (play.number, play.face_up), default=view.moves[0])
