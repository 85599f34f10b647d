"""The FLIP'D board."""

from collections.abc import Sequence
from typing import Any

from flipkit import FlipkitError, flipd
from flipkit.flipd.expert import hint
from flipkit.game import Bot, Move
from flipkit_widgets.boards._board import Board


class FlipdBoard(Board):
    """FLIP'D under any rules: a match to the target, single deals, or a puzzle from `start`.

    Each seat is a person's name, a level ("easy", "medium", "hard") or a bot function.
    The other options are `pace`, `coach`, `max_moves`, `on_finish` and `remember`.
    """

    _rules_type = flipd.Rules
    _has_secrets = True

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
        kind = {"match": bool(match)} if start is None else {}
        super().__init__(rules, seats, seed, start, kind, **options)

    def _advise(self, view: flipd.View) -> tuple[Move, str, str]:
        if why_not := self._rules._why_not_modelled():
            raise FlipkitError(f"{why_not}, and the coach knows only the rulebook's game.")
        move, reason = hint(view)
        return (
            move,
            reason,
            "The hard bot's choice, from only what you can see. It may not be best.",
        )
