"""A game's listing together with its best play, and the answers that are remembered."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from types import CodeType, FunctionType
from typing import Any, cast

from flipkit.errors import FlipkitError
from flipkit.probability.formats import percent
from flipkit.solving import limits
from flipkit.solving.advice import Advice, Option, points, turns
from flipkit.solving.best import Play, best_play
from flipkit.solving.positions import Positions
from flipkit.stepping import Steps, T
from flipkit.turns.cells import Values
from flipkit.turns.question import Target
from flipkit.turns.step import Plan
from flipkit.words import listed

_NEAR_HORIZON = 300  # values of one counter
_NEGLIGIBLE = 1e-11
_MOST_KEPT, _MOST_MOVES_KEPT = 24, 22_000_000


@dataclass(frozen=True, eq=False)
class Solved:
    listing: Any
    """Its `Positions`, or its `States`."""
    play: Play
    extras: dict[str, Any] = field(default_factory=dict)
    """Whatever has been built on it, to be remembered for as long as it is."""

    def move(self, node: int) -> Any:
        return self.listing.moves(node)[self.play.picks[node]]

    def figure(self, node: int, seat: int = 0) -> float:
        return self.play.figure(self.play.values[node], seat)

    def advice(
        self,
        node: int,
        offered: Sequence[tuple[Any, int]],
        label: Callable[[Any], str],
        prospects: Sequence[str] | None = None,
    ) -> Advice:
        """`offered` pairs each legal move with its place among the node's edges."""
        graph, pick = self.play.graph, self.play.picks.item(node)
        figures = [self.play.figure(v, graph.owner.item(node)) for v in self.play.options(node)]

        def judge(move: Any, nth: int) -> Option:
            value = figures[nth]
            cost = value - figures[pick] if graph.counts_turns else figures[pick] - value
            cost = cost if cost > 1e-11 * max(1, figures[pick]) else 0.0
            reason = prospects[nth] if prospects else self._outlook(value)
            return Option(move, value, cost, reason, label(move))

        ranked = sorted(offered, key=lambda pair: pair[1] != pick)
        best, *rest = (judge(*pair) for pair in ranked)
        rest.sort(key=lambda option: option.cost)
        unit: Any = "turns" if graph.counts_turns else "chance"
        return Advice((best, *rest), f"{best.reason} {self._beside(rest)}", unit, self.assumes)

    def _outlook(self, figure: float) -> str:
        if not self.play.graph.counts_turns:
            return f"Your chance to win is then {percent(figure)}."
        if figure == float("inf"):
            return "You might then never win."
        return f"The rest takes {turns(figure)} on average."

    def _beside(self, rest: Sequence[Option]) -> str:
        if not rest:
            return "It is the only move."
        if not (cost := rest[0].cost):
            return "No other move does better."
        if cost == float("inf"):
            return "After any other move, you might never win."
        amount = turns(cost) if self.play.graph.counts_turns else points(cost)
        return f"The next best, “{rest[0].label}”, would cost {amount}."

    @property
    def assumes(self) -> str:
        graph = self.play.graph
        if graph.counts_turns:
            return "This aims to win in the fewest turns."
        if graph.players == 1:
            return "This aims for the best chance to win."
        draws = " A draw counts as half a win." if self.play.endings[2] else ""
        return f"This assumes that both players make the moves that win most often.{draws}"


def label_of(move: Any) -> str:
    text = f"pick Player {move.seat + 1}" if isinstance(move, Target) else str(move)
    if type(move) is tuple:
        text = listed(move) or "none"
    return text[:1].upper() + text[1:]


def found(node: int | None) -> int:
    if node is None:
        raise FlipkitError(
            "this position can't be reached from the start of the game that was solved. "
            "Give one from a game with the same rules and the same number of players."
        )
    return node


def solve_positions(
    make: Callable[[], Positions], most: limits.Limits, start: Values | None = None
) -> Steps[Solved]:
    """A lone player's counter may have no end, if best play as good as never takes it far.

    What lies beyond the horizon counts as won. So if best play doesn't go there, nothing is lost.
    """
    horizon = _NEAR_HORIZON
    while True:
        positions = make()
        horizon = horizon if positions.plan.players == 1 else limits.MOST_VALUES
        yield from rising(positions.explore(most, start, horizon), 0, 0.5)
        play = yield from rising(best_play(positions.graph), 0.5, 1)
        cut = play.layers.stop_number[positions.cut]
        if not cut.size or play.chain.visits[cut].sum() < _NEGLIGIBLE:
            return Solved(positions, play)
        if horizon == limits.MOST_VALUES:
            raise limits.endless_counter(positions.widest)
        horizon = limits.MOST_VALUES


def rising(steps: Steps[T], low: float = 0, high: float = 1) -> Steps[T]:
    """The same work, with the shares that it yields made to go from low to high and never fall."""
    done = low
    with closing(steps):
        try:
            while True:
                done = max(done, low + (high - low) * (next(steps) or 0))
                yield done
        except StopIteration as end:
            return cast(T, end.value)


_kept: dict[Hashable, Solved | limits.Unsolvable] = {}
"""The latest comes last."""


def remembered(
    key: Hashable, plan: Plan | None, quick: bool, work: Callable[[limits.Limits], Steps[Solved]]
) -> Steps[Solved]:
    """Do the work once. A refusal is remembered too, since it can take as long."""
    key = key, _surroundings(plan)
    too_slow = key, "quick"
    if key not in _kept and not (quick and too_slow in _kept):
        try:
            _kept[key] = yield from rising(work(limits.QUICK if quick else limits.FULL))
        except limits.Unsolvable as why:
            is_final = not (quick and isinstance(why, limits.TooLarge))
            _kept[key if is_final else too_slow] = _afresh(why)
    key = key if key in _kept else too_slow
    answer = _kept[key] = _kept.pop(key)
    while len(_kept) > _MOST_KEPT or sum(map(_size, _kept.values())) > _MOST_MOVES_KEPT:
        del _kept[next(iter(_kept))]
    if isinstance(answer, limits.Unsolvable):
        raise _afresh(answer)
    if quick:  # so that the lab's bots don't depend on what happened to be solved earlier
        answer.listing.check_within(limits.QUICK)
    return answer


def _afresh(error: limits.Unsolvable) -> limits.Unsolvable:
    """A copy with no traceback, which would keep all of the abandoned work in memory."""
    return type(error)(*error.args, on_page=error._on_page, fault=error.fault)


def _size(answer: object) -> int:
    return len(answer.play.graph.target) if isinstance(answer, Solved) else 0


def _surroundings(plan: Plan | None) -> Hashable:
    """What the rules' functions read from a notebook, where any cell can change it."""
    scripts = [script for each in plan.scripts.values() for script in each] if plan else []
    functions: list[Any] = [script.function for script in scripts]
    read: list[Hashable] = []
    for function in functions:
        if isinstance(function, FunctionType) and not str(function.__module__).startswith(
            "flipkit."
        ):
            values = [function.__globals__.get(name) for name in _names_in(function.__code__)]
            for value in values + [cell.cell_contents for cell in function.__closure__ or ()]:
                if isinstance(value, int | float | str | tuple | list | dict | set | range):
                    read.append(repr(value))
                elif isinstance(value, FunctionType) and value not in functions:
                    functions.append(value)
    return *functions, *read


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
