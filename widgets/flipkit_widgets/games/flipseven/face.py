"""Flip Seven's answers to what boards, tables and printing ask. Its solvers load when needed."""

import asyncio
from collections.abc import Sequence
from typing import Any

from flipkit import flipseven
from flipkit.faces import Face, Moment, Progress
from flipkit.flipseven.how_to import how_to
from flipkit.game import Bot, Move
from flipkit.words import count_of
from flipkit_widgets.games.flipseven import paper, scene

_LEVELS = {
    "easy": "Keeps any tick, or reflips a few coins and hopes.",
    "medium": "Goes for whichever box is likeliest.",
    "hard": "Plans ahead, to fill its sheet in the fewest turns.",
    "perfect": "Plays to win. With more than two players, or a huge sheet, it plays as hard.",
}
_UNSOLVED = "Goes for the rare boxes first. The best play for these rules is not known."


class FlipSevenFace(Face):
    shows = flipseven.Rules
    rules: flipseven.Rules
    has_secrets = False
    pitch = "Call it, flip the coins, and dare to reflip. Be first to fill your sheet."
    real_coins_label = "Real coins: flip your own, and the board keeps score"
    coach_label = "Coach: show each player's chance to win"
    neutral_label = "Name the boxes by plain numbers"
    seating = "The top seat starts, so put the youngest first."

    def __init__(self, rules: flipseven.Rules) -> None:
        super().__init__(rules)
        self._solved: flipseven.Duel | None = None
        self._solving = asyncio.Lock()

    def duel(self, players: int) -> "flipseven.Duel | None":
        """The two-player game's exact answer, once `solve_duel` has found it."""
        return self._solved if players == 2 else None

    async def solve_duel(self, players: int, progress: Progress) -> None:
        from flipkit.flipseven.solver.duel import can_duel, duel_async

        async with self._solving:  # the coach and the perfect bot share one solve
            if not self._solved and can_duel(self.rules, players):
                self._solved = await duel_async(self.rules, progress=progress or False)

    def scene(self, moment: Moment) -> dict[str, Any]:
        return scene.scene(moment)

    def describe(self, state: Any, move: Move, names: Sequence[str], neutral: bool) -> str:
        return str(state.describe(move, names, neutral=neutral))

    def how_to(self, players: int | None = None, neutral: bool = False) -> list[tuple[str, str]]:
        return how_to(self.rules, neutral)

    def levels(self) -> dict[str, str]:
        if self.rules._why_not_modelled():
            return _LEVELS | dict.fromkeys(("hard", "perfect"), _UNSOLVED)
        return _LEVELS

    async def bot(self, level: str, players: int, progress: Progress = None) -> Bot:
        if level == "perfect":
            await self.solve_duel(players, progress)
        return flipseven.opponents(self.rules, players, duel=self.duel(players))[level].bot

    def hint(self, view: flipseven.View, players: int, neutral: bool) -> tuple[Move, str, str]:
        advice = flipseven.hint(view, duel=self.duel(players), neutral=neutral)
        return advice.move, advice.reason, advice.assumes

    def ending(self, end: Any, names: Sequence[str], wins_match: bool) -> tuple[str, str]:
        left = [(sum(sheet), name) for sheet, name in zip(end.sheets, names, strict=True)]
        boxes, name = min((pair for pair in left if pair[0]), default=(0, ""))
        if not boxes:
            return "", "Every box is ticked."
        return "", f"{name} still had {count_of(boxes, 'box', 'boxes')} to tick."

    def pages(self) -> dict[str, str]:
        return {"rules": "Rule sheet", "score": "Score sheet"}

    def printed(self, part: str, title: str, card_size: str, neutral: bool) -> list[Any]:
        return [paper.page_for(self.rules, part, title, neutral)]
