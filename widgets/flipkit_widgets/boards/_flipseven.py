"""The Flip Seven board, and its coach. The solvers load NumPy, so they wait until asked for."""

import asyncio
from collections.abc import Sequence
from typing import Any

from flipkit import FlipkitError, flipseven
from flipkit.errors import page_words
from flipkit.game import Bot, Move
from flipkit.probability import percent
from flipkit_widgets.boards._board import Board
from flipkit_widgets.boards._moment import sentence
from flipkit_widgets.kit import action


class FlipSevenBoard(Board):
    """Flip Seven under any rules. With `real_coins`, people flip their own and it keeps score.

    Each seat is a person's name, a level ("easy", "medium", "hard", "perfect") or a bot function.
    The other options are `neutral`, `pace`, `coach`, `max_moves`, `on_finish` and `remember`.
    """

    _rules_type = flipseven.Rules
    _rules: flipseven.Rules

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
        self._solved: flipseven.Duel | None = None
        self._solving = asyncio.Lock()
        super().__init__(rules, seats, seed, start, {"real_coins": bool(real_coins)}, **options)

    @property
    def _duel(self) -> "flipseven.Duel | None":
        return self._solved if self.record.players == 2 else None

    async def _bot_for(self, level: str) -> Bot:
        if level == "perfect":
            await self._solve_duel()
        return flipseven.opponents(self._rules, self.record.players, duel=self._duel)[level].bot

    async def _solve_duel(self) -> None:
        from flipkit.flipseven.solver.duel import can_duel, duel_async  # loads NumPy

        async with self._solving:  # the coach and the perfect bot share one solve
            if not self._solved and can_duel(self._rules, self.record.players):
                try:
                    self._solved = await duel_async(self._rules, progress=self._report)
                finally:
                    self._progress = None

    def _report(self, done: float) -> None:
        self._progress = round(done, 2)

    def _advise(self, view: flipseven.View) -> tuple[Move, str, str]:
        advice = flipseven.hint(view, duel=self._duel, neutral=self._settings.neutral)
        return advice.move, advice.reason, advice.assumes

    def _coach(self) -> None:
        is_wanted = self._settings.coach or any(seat.bot == "perfect" for seat in self._game.seats)
        if not is_wanted:
            self._cancel("duel")
        elif not self._solved and "duel" not in self._tasks:
            self._spawn(self._prepare(), name="duel")
        self._spawn(self._show_chances(), name="chances")

    async def _prepare(self) -> None:
        await asyncio.sleep(0.05)  # let the scene reach the page first
        await self._solve_duel()
        if self._solved:
            await self._show_chances()

    async def _show_chances(self) -> None:
        if not self._settings.coach or self.record.players == 1:
            self._chances = {}
            return
        await asyncio.sleep(0.02)
        try:
            state = self._scenes.state_at(self._scene["at"])
            chances = flipseven.win_chances(state, duel=self._duel)
        except FlipkitError as error:
            self._chances = {"problem": sentence(page_words(error))}
            return
        self._chances = {
            "seats": [[float(chance), percent(chance, digits=0)] for chance in chances.seats],
            "assumes": chances.assumes,
        }

    @action
    def _review(self) -> dict[str, Any]:
        from flipkit_widgets.boards._review import review_page

        try:
            return review_page(self.record, self.names, self._duel, self._settings.neutral)
        except FlipkitError as error:
            return {"why_not": sentence(page_words(error))}
