"""What a guided first game is made of. The engine plays every move, so none can break a rule."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from flipkit.game import Move, State


@dataclass(frozen=True)
class Step:
    """One idea, and the one move that shows it."""

    idea: str
    task: str
    move: Move
    """The move that is asked for, and that Hint marks."""
    _: KW_ONLY
    allows: Callable[[Any, Any], bool] = lambda state, move: False
    """Does another move do as well here?"""
    why_not: str = ""
    """What to say to any other move, which is not made."""
    then: Sequence[Any] = ()
    """What luck and the bot do next: each is a move, or a function of the state that gives one."""
    done: str = ""
    """What to say while they do it."""


@dataclass(frozen=True)
class Script:
    """The student is whoever is to move at `start`, and wins with the last step."""

    start: State
    steps: Sequence[Step]
    last_word: str
