"""Flip Seven's answers to what boards, tables and printing ask. Its solvers load when needed."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from flipkit import FlipkitError, flipseven
from flipkit.bots import KeptLegal
from flipkit.faces import Face, Moment, Progress, sentence
from flipkit.flipseven.how_to import how_to
from flipkit.game import Bot, Move
from flipkit.stepping import finish_async
from flipkit.words import count_of, listed
from flipkit_widgets.games.flipseven import paper, scene

_LEVELS = {
    "easy": "Keeps any tick, or reflips a few coins and hopes.",
    "medium": "Goes for whichever box is likeliest.",
    "hard": "Plans ahead, to fill its sheet in the fewest turns.",
    "perfect": "Plays to win. With more than two players, or a huge sheet, it plays as hard.",
}
_UNSOLVED = "Goes for the rare boxes first. The best play for these rules is not known."
_HOUSED = {
    "hard": "Plans ahead under these house rules, and exactly if they can be solved.",
    "perfect": "Plays to win, if two play and these rules can be solved. If not, it plays as hard.",
}


class FlipSevenFace(Face):
    shows = flipseven.Rules
    rules: flipseven.Rules
    pitch = "Call it, flip the coins, and dare to reflip. Be first to fill your sheet."
    real_coins_label = "Real coins: flip your own, and the board keeps score"
    coach_label = "Coach: show each player's chance to win"
    neutral_label = "Name the boxes by plain numbers"
    seating = "The top seat starts, so put the youngest first."

    def __init__(self, rules: flipseven.Rules) -> None:
        super().__init__(rules)
        self._solved: flipseven.Duel | None = None
        self._has_tried_duel = False
        self._solving, self._preparing = asyncio.Lock(), asyncio.Lock()

    @cached_property
    def has_secrets(self) -> bool:  # type: ignore[override]
        return any(rule._has_secrets for rule in self.rules.house)

    def duel(self, players: int) -> "flipseven.Duel | None":
        """The two-player game's exact answer, once `solve_duel` has found it."""
        return self._solved if players == 2 else None

    async def solve_duel(self, players: int, progress: Progress) -> None:
        from flipkit.flipseven.solver.duel import can_duel, duel_async

        async with self._solving:  # the coach and the perfect bot share one solve
            if not self._has_tried_duel and can_duel(self.rules, players):
                with suppress(FlipkitError):  # a rule's counters may make it too large after all
                    self._solved = await duel_async(self.rules, progress=progress or False)
            self._has_tried_duel |= players == 2

    async def prepare(self, players: int, progress: Progress = None) -> None:
        if self.rules.house:
            from flipkit.flipseven.solver.chances import preparing

            async with self._preparing:
                await finish_async(preparing(self.rules, players), progress or (lambda _: None))

    def scene(self, moment: Moment) -> dict[str, Any]:
        return scene.scene(moment)

    def describe(self, state: Any, move: Move, names: Sequence[str], neutral: bool) -> str:
        return str(state.describe(move, names, neutral=neutral))

    def how_to(self, players: int | None = None, neutral: bool = False) -> list[tuple[str, str]]:
        return how_to(self.rules, neutral)

    def levels(self) -> dict[str, str]:
        if self.rules._what_a_subclass_changes():
            return _LEVELS | dict.fromkeys(_HOUSED, _UNSOLVED)
        return _LEVELS | _HOUSED if self.rules.house else _LEVELS

    async def bot(self, level: str, players: int, progress: Progress = None) -> Bot:
        if self.rules.house and level in ("easy", "medium"):  # they needn't wait for a solver
            from flipkit.flipseven.solver.opponents import any_box, timid

            return KeptLegal(timid if level == "easy" else any_box)
        await self.prepare(players, progress)
        if level == "perfect":
            await self.solve_duel(players, progress)
        return flipseven.opponents(self.rules, players, duel=self.duel(players))[level].bot

    def hint(self, view: flipseven.View, players: int, neutral: bool) -> tuple[Move, str, str]:
        advice = flipseven.hint(view, duel=self.duel(players), neutral=neutral)
        return advice.move, advice.reason, advice.assumes

    def ending(self, end: Any, names: Sequence[str], wins_match: bool) -> tuple[str, str]:
        if end._is_lost or any(any(end.sheets[seat]) for seat in end.winners):
            return "", _ended_by_a_rule(end, names)
        left = [(sum(sheet), name) for sheet, name in zip(end.sheets, names, strict=True)]
        boxes, name = min((pair for pair in left if pair[0]), default=(0, ""))
        if not boxes:
            return "", "Every box is ticked."
        return "", f"{name} still had {count_of(boxes, 'box', 'boxes')} to tick."

    def pages(self) -> dict[str, str]:
        return {"rules": "Rule sheet", "score": "Score sheet"}

    def printed(self, part: str, title: str, card_size: str, neutral: bool) -> list[Any]:
        return [paper.page_for(self.rules, part, title, neutral)]


def _ended_by_a_rule(end: flipseven.State, names: Sequence[str]) -> str:
    """Nobody's sheet need be full, so give the counters in which the players differ."""
    told = [
        f"{sentence(name.replace('_', ' '))}: "
        + listed(f"{who} {count}" for who, count in zip(names, counts, strict=True))
        + "."
        for name, counts in end.view(0).counters.items()
        if name in end.rules._plan(end.players).places.each
        and (len(set(counts)) > 1 or not names[1:])
    ]
    return " ".join(["A rule of this game has ended it.", *told])
