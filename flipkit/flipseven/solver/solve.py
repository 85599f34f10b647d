"""The way to fill a sheet in the fewest turns, on average."""

from functools import cached_property, lru_cache

import numpy as np

from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver._chain import RAREST
from flipkit.flipseven.solver._outlook import Outlook, check_solved_for, view_of
from flipkit.flipseven.solver._roots import find_roots
from flipkit.flipseven.solver._strategy import BestStrategy, Strategy
from flipkit.flipseven.solver.advice import Advice, check_decision, explain, rank
from flipkit.flipseven.solver.figures import Figures
from flipkit.flipseven.solver.sheets import (
    MAX_SHEETS,
    Array,
    Sheets,
    check_rules,
    count_sheets,
    spans,
)
from flipkit.flipseven.solver.turn import Turn
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.game import Bot
from flipkit.settings import rules_error
from flipkit.words import count_of

SMALL = 20_000  # sheets


class Solution(Figures):
    """Play for the fewest expected turns, and its exact figures. `solve` makes one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._sheets, self._turn = Sheets(rules), Turn(rules)
        self._expected = fewest_turns(self._sheets, self._turn)
        self._outlook = lru_cache(maxsize=256)(self._outlook_on)

    @property
    def bot(self) -> Bot:
        """A bot that always makes the move with the fewest expected turns."""
        return self._strategy

    def advice(self, view: View | State, *, neutral: bool = False) -> Advice:
        """Every legal move, ranked by expected turns. Neutral names have no gambling words."""
        view = view_of(view)
        check_solved_for(self.rules, view)
        check_decision(view)
        at = self._sheets.number(view.needs)
        outlook, if_idle = self._outlook(at), 1 + float(self._expected[at])
        options = rank(view, outlook, outlook.gains, lambda gain: if_idle - gain, neutral)
        reason = explain(view, outlook, options, _on_average, neutral)
        return Advice(options, reason, "turns", _ASSUMES)

    def _gains(self, part: slice) -> Array:
        """The turns that each count saves, on each of these sheets."""
        saved = self._expected[part] - self._expected[self._sheets.after[:, part]]
        # Beside a huge wait, an easy box's gain rounds to 0, but it is still worth ticking.
        least = np.spacing(self._expected[part]) * (self._sheets.needs[:, part] > 0)
        return self._sheets.by_count(np.maximum(saved, least))

    def _outlook_on(self, at: int) -> Outlook:
        return Outlook(self._turn, self._gains(slice(at, at + 1))[:, 0])

    @cached_property
    def _strategy(self) -> Strategy:
        return BestStrategy("fewest_turns", self._sheets, self._turn, self._gains)

    def __reduce__(self) -> tuple[object, ...]:
        return solve, (self.rules,)

    def __repr__(self) -> str:
        return f"Best play fills the sheet in {_on_average(self.expected_turns)}."

    def _repr_html_(self) -> str:
        return self._figures_html("Playing for the fewest turns")


_ASSUMES = "This aims to fill your sheet in the fewest turns, and takes no notice of other players."


def _on_average(turns: float) -> str:
    return f"{_wording.turns(turns)} on average"


_solve_small = lru_cache(maxsize=16)(Solution)
_solve_large = lru_cache(maxsize=1)(Solution)


def solve(rules: Rules | None = None) -> Solution:
    """Find the play that fills a sheet in the fewest turns, on average.

    >>> round(solve().expected_turns, 2)
    24.12
    """
    rules = check_rules(rules)
    return _solve_small(rules) if count_sheets(rules) <= SMALL else _solve_large(rules)


def can_solve(rules: Rules) -> bool:
    if rules._why_not_modelled():
        return False
    countable = Turn(rules).best_chances[list(rules.goals)].min() >= RAREST
    return count_sheets(rules) <= MAX_SHEETS and bool(countable)


def fewest_turns(sheets: Sheets, turn: Turn) -> Array:
    """The expected turns left on every sheet, working back from the full one."""
    chances = turn.best_chances[sheets.counts]
    if chances.min() < RAREST:
        rarest = count_of(sheets.counts[chances.argmin()], "match", "matches")
        raise rules_error(
            sheets.rules,
            "getting {0} is too rare for a computer to count the wait. "
            "Bring {p_heads} closer to 0.5.",
            rarest,
        )
    turns = np.zeros(sheets.size)
    for layer in sheets.layers:
        for part in spans(layer.start, layer.stop, turn.columns):
            turns[part] = _turns_on(sheets, turn, part, turns[sheets.after[:, part]])
    return turns


def _turns_on(sheets: Sheets, turn: Turn, part: slice, later: Array) -> Array:
    """Each turn costs 1, so the right figure is the one at which best play saves just 1."""
    needed = sheets.needs[:, part] > 0
    chances = turn.best_chances[sheets.counts, None]
    # A sheet takes at least as long as any that follows it. Solve for how much longer.
    least = later.max(axis=0)
    head_start = least - later
    most = np.where(needed, 1 / chances - head_start, np.inf).min(axis=0).clip(min=0)

    def error(extra: Array, columns: slice | Array) -> Array:
        saved = (head_start[:, columns] + extra) * needed[:, columns]
        return 1 - turn.value(sheets.by_count(saved))

    extra = find_roots(
        error,
        guess=most,
        slope=(chances * needed).sum(axis=0).clip(max=1),
        low=np.zeros_like(most),
        high=most,
        small_error=np.full_like(most, 1e-14),
        small_range=1e-15 * (least + most),
    )
    turns: Array = least + extra
    return turns
