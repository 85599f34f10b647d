"""A way to play that looks only at its own sheet and coins, written out as a table."""

from collections.abc import Callable
from random import Random

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import CALLS, Keep, Move
from flipkit.flipseven.solver.sheets import Array, Sheets, spans
from flipkit.flipseven.solver.turn import SIDES, Plans, Turn
from flipkit.flipseven.view import View


class Strategy:
    """A plan for every sheet. It is also a bot."""

    def __init__(self, name: str, sheets: Sheets, turn: Turn, plans: Plans) -> None:
        self.__name__ = name
        self._sheets, self._turn, self._plans = sheets, turn, plans

    def __call__(self, view: View, rng: Random | None = None) -> Move:
        if view.rules is not self._sheets.rules:
            self._check_fit(view)
        number = self._sheets.number(view.needs)
        if view.call is None:
            return CALLS[self._plans.calls.item(number)]
        left = min(view.reflips_left, self._turn.reflips)
        if not left:
            return Keep()
        picks = self._picks(number, SIDES.index(view.call))
        return self._turn.move(view.matches, picks.item(left - 1, view.matches))

    def _picks(self, number: int, side: int) -> Array:
        return self._plans.picks[:, :, number]

    def _check_fit(self, view: View) -> None:
        """A strategy may be tried under other rules, as long as it knows every sheet."""
        mine, theirs = self._sheets.rules, view.rules
        if theirs.goals == mine.goals and theirs.coins == mine.coins:
            return
        more_boxes = any(boxes > mine.goals.get(n, 0) for n, boxes in theirs.goals.items())
        if more_boxes or theirs.coins != mine.coins:
            raise FlipkitError(
                "this bot was worked out for other coins or goals. "
                "Use flipseven.solve(rules).bot with the rules that you are playing."
            )

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"


class BestStrategy(Strategy):
    """The strategy that makes the most of some gains on each sheet."""

    def __init__(
        self, name: str, sheets: Sheets, turn: Turn, gains: Callable[[slice], Array]
    ) -> None:
        plans = blank_plans(sheets)
        for part in spans(0, sheets.size, turn.columns):
            plans.calls[part], plans.picks[:, :, part] = turn.plan(gains(part))
        super().__init__(name, sheets, turn, plans)
        self._gains = gains

    def _picks(self, number: int, side: int) -> Array:
        if len(self._turn.sides) == 1 or side == self._plans.calls[number]:
            return super()._picks(number, side)
        # It has taken over a turn in which somebody else made the other call.
        return self._turn.plan(self._gains(slice(number, number + 1)), side).picks[:, :, 0]


def blank_plans(sheets: Sheets) -> Plans:
    """Call heads and keep, on every sheet."""
    rules = sheets.rules
    picks = np.empty((rules.reflips, rules.coins + 1, sheets.size), np.uint8)
    picks[:] = np.arange(rules.coins + 1)[:, None]
    return Plans(np.zeros(sheets.size, np.uint8), picks)
