"""One line that gives the right board."""

from collections.abc import Sequence
from typing import Any, overload

from flipkit import FlipkitError, Record
from flipkit.faces import face_of
from flipkit.game import Bot, Rules, State
from flipkit_widgets.boards._board import Board
from flipkit_widgets.boards._replay import Replay


@overload
def board(rules: Record, seats: Sequence[str] | None = None, **options: Any) -> Replay: ...
@overload
def board(
    rules: Rules | State, seats: Sequence[str | Bot] | None = None, **options: Any
) -> Board: ...
def board(rules: Rules | State | Record, seats: Any = None, **options: Any) -> Board | Replay:
    """A board for these rules, a puzzle from this position, or a replay of this record.

    Each seat is a person's name, a bot level such as "hard", or a bot function.
    """
    if isinstance(rules, Record):
        return Replay(rules, options.pop("names", seats), **options)
    if isinstance(rules, State):
        return board(rules.rules, seats, start=rules, **options)
    if not isinstance(rules, Rules):
        raise FlipkitError(
            f"there is no board for {rules!r}. Give flipseven.Rules(), flipd.Rules(), "
            "a position or a record."
        )
    kind: type[Board] = getattr(face_of(rules).part("board"), "BOARD", Board)
    return kind(rules, seats, **options)
