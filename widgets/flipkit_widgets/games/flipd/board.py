"""The FLIP'D board."""

from collections.abc import Sequence
from typing import Any

from flipkit import flipd
from flipkit.game import Bot
from flipkit_widgets.boards import Board


class FlipdBoard(Board):
    """FLIP'D under any rules: a match to the target, single deals, or a puzzle from `start`.

    Each seat is a person's name, a level ("easy", "medium", "hard") or a bot function.
    The other options are `pace`, `coach`, `max_moves`, `on_finish` and `remember`.
    """

    _rules_type = flipd.Rules

    def __init__(
        self,
        rules: flipd.Rules | None = None,
        seats: Sequence[str | Bot] | None = None,
        *,
        seed: int | None = None,
        start: flipd.State | None = None,
        match: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(rules, seats, seed=seed, start=start, match=match, **options)


BOARD = FlipdBoard
