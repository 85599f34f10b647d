"""The Flip Seven board, and its coach. The solvers load NumPy, so they wait until asked for."""

import asyncio
from collections.abc import Sequence
from typing import Any

from flipkit import FlipkitError, flipseven
from flipkit.errors import page_words
from flipkit.faces import sentence
from flipkit.game import Bot
from flipkit.probability import percent
from flipkit_widgets.boards import Board
from flipkit_widgets.games.flipseven.face import FlipSevenFace
from flipkit_widgets.kit import action


class FlipSevenBoard(Board):
    """Flip Seven under any rules. With `real_coins`, people flip their own and it keeps score.

    Each seat is a person's name, a level ("easy", "medium", "hard", "perfect") or a bot function.
    The other options are `neutral`, `pace`, `coach`, `max_moves`, `on_finish` and `remember`.
    """

    _rules_type = flipseven.Rules
    _face: FlipSevenFace

    def __init__(
        self,
        rules: flipseven.Rules | None = None,
        seats: Sequence[str | Bot] | None = None,
        *,
        seed: int | None = None,
        start: flipseven.State | None = None,
        real_coins: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(rules, seats, seed=seed, start=start, real_coins=real_coins, **options)

    @property
    def _duel(self) -> "flipseven.Duel | None":
        return self._face.duel(self.record.players)

    def _costs(self, steps: Sequence[tuple[Any, Any]]) -> list[float]:
        from flipkit.flipseven.solver.choices import costs
        from flipkit.flipseven.solver.sheets import count_sheets
        from flipkit.flipseven.solver.solve import SMALL, can_solve

        return costs(steps) if can_solve(self.rules) and count_sheets(self.rules) <= SMALL else []

    def _coach(self) -> None:
        is_wanted = self._settings.coach or any(seat.bot == "perfect" for seat in self._game.seats)
        if not is_wanted:
            self._cancel("duel")
        elif not self._duel and "duel" not in self._tasks:
            self._spawn(self._solve_duel(), name="duel")
        self._spawn(self._show_chances(), name="chances")

    async def _solve_duel(self) -> None:
        await asyncio.sleep(0.05)  # let the scene reach the page first
        with self._reporting() as progress:
            await self._face.solve_duel(self.record.players, progress)
        if self._duel:
            await self._show_chances()

    async def _show_chances(self) -> None:
        if not self._settings.coach or self.record.players == 1:
            self._chances = {}
            return
        await asyncio.sleep(0.02)
        try:
            await self._ready()
            state = self._scenes.state_at(self._scene["at"])
            chances = flipseven.win_chances(state, duel=self._duel)
        except FlipkitError as error:
            self._chances = {"problem": sentence(page_words(error))}
            return
        self._chances = {
            "seats": [[float(chance), percent(chance, digits=0)] for chance in chances.seats],
            "assumes": chances.assumes,
        }

    async def _ready(self) -> None:
        """Each move restarts the chance bar's task, and that must not restart the solving."""
        if self.rules.house and "prepare" not in self._tasks:
            self._spawn(self._prepare(), name="prepare")
        if task := self._tasks.get("prepare"):
            await asyncio.shield(task)

    @action
    async def _review(self) -> dict[str, Any]:
        from flipkit_widgets.games.flipseven.review import review_page

        try:
            await self._ready()
            return review_page(self.record, self.names, self._duel, self._settings.neutral)
        except FlipkitError as error:
            return {"why_not": sentence(page_words(error))}


BOARD = FlipSevenBoard
