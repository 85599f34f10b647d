"""The exact figures for a student's bot, and where its turns go."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from flipkit.bots import name_of
from flipkit.flipseven.house_state import HouseState
from flipkit.flipseven.moves import CALLS, Move
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _waiting, _wording
from flipkit.flipseven.solver._chain import Chain
from flipkit.flipseven.solver._house import solving_house
from flipkit.flipseven.solver._house_figures import HouseFigures
from flipkit.flipseven.solver._house_interview import HouseInterview
from flipkit.flipseven.solver._strategy import Strategy
from flipkit.flipseven.solver.figures import Figures
from flipkit.flipseven.solver.sheets import Array, Sheets, check_followed, check_sheet, spans
from flipkit.flipseven.solver.solve import HouseSolution, solve, solving
from flipkit.flipseven.solver.tabulate import tabulating
from flipkit.flipseven.solver.turn import Decision
from flipkit.flipseven.view import Sheet
from flipkit.game import Bot
from flipkit.probability.formats import number, percent
from flipkit.solving.best import Play
from flipkit.stepping import Steps, finish, finish_async
from flipkit.turns.cells import Values
from flipkit.words import count_of

_COSTLIEST = 10
_FOR_EVER = 10_000  # turns on one sheet


@dataclass(frozen=True, repr=False)
class Mistake:
    """One decision on one sheet that best play makes differently."""

    sheet: Sheet
    call: str | None
    """None when the decision is the call itself."""
    matches: int
    reflips_left: int
    move: Move
    better: Move
    cost: float
    """The expected turns that it loses each time."""
    times: float
    """How often it comes up in a game, on average."""
    _when: str

    @property
    def total(self) -> float:
        """The expected turns that it loses in a game."""
        return self.cost * self.times

    def __repr__(self) -> str:
        needs, total = _wording.needing(self.sheet), _wording.turns(self.total)
        move, better = _wording.doing(self.move), _wording.doing(self.better)
        return (
            f"When it needs {needs}, {self._when}, it chooses to {move} but should {better}. "
            f"That costs {total} a game."
        )


@dataclass(frozen=True, repr=False)
class Habit:
    """One decision, with its cost added up over every sheet on which it is a mistake."""

    matches: int
    reflips_left: int
    move: Move
    total: float
    """The expected turns that it loses in a game."""
    _when: str

    def __repr__(self) -> str:
        choice, cost = _wording.doing(self.move), _wording.turns(self.total)
        return f"Choosing to {choice} {self._when} costs {cost} a game."


class Evaluation(Figures):
    """A bot's exact figures, beside best play's. `evaluate` makes one."""

    def __init__(self, bot: Bot, table: Strategy) -> None:
        self.bot, self.rules = bot, table._sheets.rules
        self._table, self._sheets = table, table._sheets
        self._best = solve(self.rules)

    @property
    def _strategy(self) -> Strategy:
        return self._table

    @property
    def gap(self) -> float:
        """How many more turns it takes than best play, on average."""
        gap = self.expected_turns - self._best.expected_turns
        return gap if gap > 1e-12 * self._best.expected_turns else 0.0

    @cached_property
    def stuck(self) -> Sheet | None:
        """The sheet where it sticks, if it never finishes in practice although best play does.

        No bot can dodge a box for certain, since reflipped coins may land as they lay before.
        But it can make the wait longer than anyone would ever play.
        """
        chain = self._chain
        at = int(chain.traps[0] if chain.traps.size else chain.visits.argmax())
        for_ever = max(_FOR_EVER, 10 * self._best.expected_turns)
        return self._sheets.sheet(at) if chain.traps.size or chain.visits[at] > for_ever else None

    @cached_property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The ten decisions that lose the most turns in a game, costliest first."""
        found = []
        for part, costs, times in self._losses():
            totals = (costs * times).ravel()
            for flat in np.argsort(totals)[-_COSTLIEST:]:
                row, column = divmod(int(flat), costs.shape[1])
                figures = (costs.item(row, column), times.item(row, column))
                found += (
                    [(totals[flat], row, part.start + column, *figures)] if totals[flat] else []
                )
        return tuple(self._mistake(*each[1:]) for each in sorted(found, reverse=True)[:_COSTLIEST])

    @cached_property
    def habits(self) -> tuple[Habit, ...]:
        """Its mistakes on all sheets together, costliest first. Their totals add up to the gap."""
        turn, totals = self._best._turn, Counter[tuple[int, int]]()
        for part, costs, times in self._losses():
            for row, chosen in enumerate(self._table._plans.part(part).rows()):
                by_choice = np.bincount(chosen, costs[row] * times[row])
                totals.update({(row, int(c)): by_choice[c] for c in by_choice.nonzero()[0]})
        habits = []
        for (row, chosen), total in totals.most_common():
            at = Decision.of(turn, row)
            move = turn.move(at.matches, chosen) if row else CALLS[chosen]
            when = _wording.moment(at, self.rules)
            habits.append(Habit(at.matches, at.reflips_left, move, float(total), when))
        return tuple(habits)

    def _losses(self) -> Iterator[tuple[slice, Array, Array]]:
        """For some sheets at a time: what each decision costs, and how often a game meets it."""
        turn = self._best._turn
        for part in spans(1, self._sheets.size, turn.columns):
            plans = self._table._plans.part(part)
            faced, _ = turn.follow(plans)
            yield (
                part,
                turn.losses(self._best._gains(part), plans),
                faced * self._chain.visits[part],
            )

    def _mistake(self, row: int, at: int, cost: float, times: float) -> Mistake:
        turn, plans = self._best._turn, self._table._plans
        decision = Decision.of(turn, row, plans.calls.item(at))
        best = turn.plan(self._best._gains(slice(at, at + 1)), decision.side)
        return Mistake(
            self._sheets.sheet(at),
            decision.call,
            decision.matches,
            decision.reflips_left,
            move=decision.move(turn, plans, at),
            better=decision.move(turn, best, 0),
            cost=cost,
            times=times,
            _when=_wording.moment(decision, self.rules),
        )

    def __repr__(self) -> str:
        name, mean = name_of(self.bot), _wording.turns(self.expected_turns)
        if self.stuck:
            sticks = f"it sticks when it needs {_wording.needing(self.stuck)}"
            if self.expected_turns == np.inf:
                return f"{name} never finishes: {sticks}."
            return f"In practice {name} never finishes: {sticks}, and takes {mean} on average."
        gap = f"{number(self.gap)} more than best play" if self.gap else "as few as best play"
        return f"{name} fills the sheet in {mean} on average, {gap}."

    def _repr_html_(self) -> str:
        figures = self._figures_html(repr(self))
        if not self.mistakes:
            return figures
        return figures + _wording.ranking("Its costliest decisions", self.mistakes[:5])


class HouseEvaluation(HouseFigures, Evaluation):
    """The same, under house rules."""

    def __init__(
        self, bot: Bot, best: HouseSolution, interview: HouseInterview, play: Play
    ) -> None:
        super().__init__(best._game, play)
        self.bot, self._best, self._interview = bot, best, interview

    def _from(self, start: Values) -> HouseFigures:
        best = HouseSolution(finish(solving_house(self.rules, 1, start=start)))
        return finish(_under_house_rules(self.bot, best))

    @cached_property
    def stuck(self) -> Sheet | None:
        chain, stops = self._play.chain, self._play.layers.stops
        is_going = self._play.graph.degree(stops) > 0
        visits = np.where(chain.never_ends & (chain.visits > 0), np.inf, chain.visits) * 1.0
        visits[~is_going] = 0
        if visits.max() <= max(_FOR_EVER, 10 * self._best.expected_turns):
            return None
        needs = self._game.needs(stops[[visits.argmax()]])[:, 0].tolist()
        return check_sheet(self.rules, dict(zip(self.rules.goals, needs, strict=True)))

    @cached_property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(self._all_mistakes(_COSTLIEST))

    @cached_property
    def habits(self) -> tuple[Habit, ...]:
        totals: dict[tuple[Any, ...], float] = defaultdict(float)
        for each in self._all_mistakes():
            totals[each.matches, each.reflips_left, each.move, each._when] += each.total
        ranked = sorted(totals.items(), key=lambda pair: -pair[1])
        return tuple(Habit(n, left, move, total, when) for (n, left, move, when), total in ranked)

    def _all_mistakes(self, most: int | None = None) -> Iterator[Mistake]:
        self._check_counts_turns()
        best, mine, graph = self._game.play, self._play, self._play.graph
        nodes = np.flatnonzero((mine.picks != best.picks) & (mine.met > 0))
        nodes = nodes[np.isfinite(best.values[nodes])]
        edges = graph.first[nodes] + mine.picks[nodes]
        costs = (
            best.values[nodes] - best.values[graph.target[edges]] + graph.turns[graph.kind[edges]]
        )
        order = np.argsort(-costs * mine.met[nodes], kind="stable")
        order = order[costs[order] > 1e-11 * -best.values[nodes[order]]][:most]
        nodes, costs = nodes[order], costs[order]
        pauses = self._interview.pauses(nodes, self._interview.calls[nodes])
        for node, cost, pause in zip(nodes.tolist(), costs.tolist(), pauses, strict=True):
            at = HouseState.at(pause, 0)
            move, better = (pause.moves[play.picks[node]] for play in (mine, best))
            when = f"with {count_of(at.matches, 'match', 'matches')}" if at.call else "at the call"
            if question := pause.asked_of(0):
                when = f"for {question.rule}" + (f" {when}" if at.call else "")
            figures = at.call, at.matches, at.reflips_left, move, better, cost
            yield Mistake(at.sheets[0], *figures, mine.met.item(node), when)

    def __repr__(self) -> str:
        if self._play.graph.counts_turns and (self.chance_to_win == 1 or self.stuck):
            return super().__repr__()
        mine, best = (percent(each.chance_to_win, 2) for each in (self, self._best))
        return f"{name_of(self.bot)} wins {mine} of games, and best play wins {best}."

    def _repr_html_(self) -> str:
        if self._play.graph.counts_turns:
            return super()._repr_html_()
        return self._figures_html(repr(self))


def evaluate(bot: Bot, rules: Rules | None = None) -> Evaluation:
    """Exact figures for a bot that decides from its own sheet and coins.

    >>> from flipkit.flipseven import bots
    >>> round(evaluate(bots.reflip_misses).expected_turns)
    520
    """
    return finish(_evaluating(bot, check_followed(rules)))


async def evaluate_async(bot: Bot, rules: Rules | None = None) -> Evaluation:
    """As `evaluate`, but in short steps, so that a page stays alive. Cancel its task to stop it."""
    return await finish_async(_evaluating(bot, check_followed(rules)))


def racing(
    bots: Sequence[Bot], rules: Rules, positions: Sequence[Sequence[Sheet]]
) -> Steps[list[tuple[float, ...]]]:
    """Each seat's chance to win, from each position between rounds. A shared win is split."""
    sheets, chains = Sheets(rules), []
    for bot in bots:
        chains.append(Chain((yield from tabulating(bot, sheets))))
    at = np.array([[sheets.number(sheet) for sheet in each] for each in positions]).T
    pace, rounds, curves = _waiting.pace_of(chains[0]), [], []
    for seats in zip(*(_waiting.unfinished(chain, pace) for chain in chains), strict=False):
        rounds.append(seats[0][0])
        curves.append([going[mine] for (_, going), mine in zip(seats, at, strict=True)])
        if np.prod(curves[-1], axis=0).max() < 1e-9:  # by now, every race is as good as over
            break
        yield
    by_position = np.transpose(curves, (2, 1, 0))
    return [_waiting.race(np.array(rounds), list(each), rules.equal_turns) for each in by_position]


def _evaluating(bot: Bot, rules: Rules) -> Steps[Evaluation]:
    best = (yield from solving(rules)) if rules.house else None
    if isinstance(best, HouseSolution):
        return (yield from _under_house_rules(bot, best))
    return Evaluation(bot, (yield from tabulating(bot, Sheets(rules))))


def _under_house_rules(bot: Bot, best: HouseSolution) -> Steps[HouseEvaluation]:
    interview = HouseInterview(bot, best._game)
    return HouseEvaluation(bot, best, interview, (yield from interview.playing()))
