"""The way to fill a sheet in the fewest turns, on average."""

from dataclasses import replace
from functools import cached_property, lru_cache
from math import isclose
from typing import Any

import numpy as np

from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver._chain import RAREST
from flipkit.flipseven.solver._house import HouseGame, between_players, solving_house
from flipkit.flipseven.solver._house_figures import HouseFigures
from flipkit.flipseven.solver._outlook import Outlook, check_solved_for, view_of
from flipkit.flipseven.solver._picture import picture
from flipkit.flipseven.solver._roots import find_roots
from flipkit.flipseven.solver._strategy import BestStrategy, Strategy
from flipkit.flipseven.solver.advice import check_decision, explain, rank
from flipkit.flipseven.solver.figures import Figures
from flipkit.flipseven.solver.sheets import (
    MAX_SHEETS,
    Array,
    Sheets,
    check_followed,
    count_sheets,
    spans,
)
from flipkit.flipseven.solver.turn import Turn
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.game import Bot
from flipkit.probability.charts import Chart
from flipkit.probability.formats import percent
from flipkit.settings import rules_error
from flipkit.solving import limits
from flipkit.solving.advice import Advice
from flipkit.solving.solve import watched
from flipkit.stepping import Steps, finish
from flipkit.turns.cells import Values
from flipkit.turns.pause import Pause
from flipkit.words import count_of, listed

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

    def picture(self) -> Chart:
        """Whether to keep or reflip each first throw, on the sheets of one game."""
        return picture(self.rules, self.bot, 1)

    def _to_go(self, state: Any, seat: int) -> float:
        """The turns that a seat has left, between turns."""
        return self.turns_from(state.sheets[seat])

    def _after(self, state: Any, move: Any) -> tuple[int, float]:
        """For the move that ends a turn: the turns that it uses up, and the turns then left."""
        return 1, self._to_go(state.apply(move), state.player)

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


class HouseSolution(HouseFigures, Solution):
    """The same, under house rules."""

    def __init__(self, game: HouseGame) -> None:
        super().__init__(game, game.play)

    @property
    def bot(self) -> Bot:
        return self._game.bot

    def advice(self, view: View | State, *, neutral: bool = False) -> Advice:
        advice = self._game.advice(view, neutral)
        is_usual = advice.unit == "turns" and "order" not in self._game.positions.noticed
        return replace(advice, assumes=_ASSUMES) if is_usual else advice

    def _from(self, start: Values) -> HouseFigures:
        return HouseSolution(finish(solving_house(self.rules, 1, start=start)))

    def _to_go(self, state: Any, seat: int) -> float:
        game, pause = self._game, state._pause
        node = game.node(pause) if seat == state.player else game.waiting(pause, seat)[0]
        return 0.0 if node is None else game.solved.figure(node)

    def _after(self, state: Any, move: Any) -> tuple[int, float]:
        position, answers = self._game.moment(state._pause)
        after = Pause.reach(self.rules._plan(1), position, (*answers, move))
        to_go = self._game.solved.figure(self._game.node(after)) if after.question else 0.0
        return after.turns_ended, to_go

    def __reduce__(self) -> tuple[object, ...]:
        return _alone, (self.rules,)

    def __repr__(self) -> str:
        if not self._play.graph.counts_turns:
            return f"Best play wins {percent(self.chance_to_win, 2)} of games."
        return f"Best play wins in {_on_average(self.expected_turns)}."

    def _repr_html_(self) -> str:
        aim = "for the fewest turns" if self._play.graph.counts_turns else "to win"
        caption = f"Playing {aim}, with {self.rules._show('house')}"
        return self._figures_html(caption) + self.picture().html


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
    rules = check_followed(rules)
    if rules.house:
        best: Solution = watched(solving(rules), None)  # with a bar, if it takes a while
        return best
    return _solve_small(rules) if count_sheets(rules) <= SMALL else _solve_large(rules)


def solving(rules: Rules, quick: bool = False, is_alone: bool = False) -> Steps[Solution]:
    """`solve` in short steps, which yield the share done. `quick` gives up in a second or two.

    A rule that is about other players is refused, unless the player really `is_alone`.
    """
    rules = check_followed(rules)
    if not rules.house:
        return solve(rules)
    try:
        game = yield from solving_house(rules, 1, quick, is_for_anyone=True)
    except limits.BetweenPlayers:
        if not is_alone:
            raise
        game = yield from solving_house(rules, 1, quick)
    best = _house_solution(game)
    if not best.chance_to_win:
        raise _impossible(game)
    if not (is_alone or game.is_own) and _changes_nothing_alone(best):
        raise between_players(rules)
    return best


def _house_solution(game: HouseGame) -> HouseSolution:
    """One for each solved game, so that its figures are worked out once."""
    best: HouseSolution = game.solved.extras.setdefault("solution", HouseSolution(game))
    return best


def _alone(rules: Rules) -> Solution:
    return finish(solving(rules, is_alone=True))


def _changes_nothing_alone(best: HouseSolution) -> bool:
    """As with a rule for the second seat. Its figure would be mistaken for the rule's."""
    usual = best.rules.tweak(house=())
    if best.chance_to_win < 1 or not can_solve(usual):
        return False
    return isclose(best.expected_turns, solve(usual).expected_turns, rel_tol=1e-10)


def _impossible(game: HouseGame) -> limits.Unsolvable:
    fewest = game.needs(game.play.layers.stops).min(axis=1).tolist()
    stuck = [
        count_of(n, "match", "matches")
        for n, left in zip(game.rules.goals, fewest, strict=True)
        if left
    ]
    why = f": the boxes for {listed(stuck)} can't all be ticked" if stuck else ""
    fault = f"under these house rules the sheet can never be finished{why}"
    return limits.Unsolvable(f"{fault}. Change a rule, or the goals.", fault=fault)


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
