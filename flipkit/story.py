"""One game of any kind, boiled down to what the lab measures."""

from collections.abc import Sequence
from typing import NamedTuple


class Story(NamedTuple):
    """A stalled game has no winners, and nothing else is told of it."""

    winners: tuple[int, ...] = ()
    movers: Sequence[int] = ()
    """Whose each turn was."""
    standings: Sequence[Sequence[float]] = ()
    """`State.standing()` at the start, and after each turn."""
    moves: int = 0
    """Moves made by players, leaving out those of luck."""
    alternatives: int = 0
    """The choices that they had and didn't take."""
