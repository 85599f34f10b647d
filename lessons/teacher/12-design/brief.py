"""What the game has to do, and how a playtest measures up to it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from flipkit.game import Rules
from flipkit.lab.playtest import Playtest, playtest_among
from flipkit.probability.formats import percent, rounded

PLAYERS = 4

Figures = dict[str, list[float]]
"""By measure: the value, then the two ends of its interval. Length is kept in moves."""


class Goal(NamedTuple):
    measure: str
    title: str
    aim: str
    low: float
    high: float
    scale: float
    """Where its gauge ends."""


LENGTH = Goal("minutes", "Ten minutes", "average length: 9 to 11 minutes", 9, 11, 20)
GOALS = (
    LENGTH,
    Goal("seat", "Fair", "the best seat wins 30% or less", 0, 0.3, 0.6),
    Goal("skill", "Rewards skill", "a sensible bot beats random ones 60% or more", 0.6, 1, 1),
    Goal("stalls", "Ends", "1% of games or fewer get stuck", 0, 0.01, 0.1),
)

COUNTING_MOVES = 60
"""At this many seconds a move, a playtest's minutes are its moves."""


def reports(rules: Rules, games: int, seed: int) -> Iterator[Playtest]:
    """A test, as it grows. No goal needs the expert, which is by far the slowest bot."""
    bots = ("random", "greedy")
    return playtest_among(
        bots, rules, PLAYERS, games, seed, seconds_per_move=COUNTING_MOVES, max_moves=1000
    )


def figures_of(report: Playtest) -> Figures:
    estimates = {name: measure.estimate for name, measure in report.measures.items()}
    wanted = {goal.measure for goal in GOALS}
    return {name: [e.value, e.low, e.high] for name, e in estimates.items() if name in wanted}


def readings(figures: Figures, pace: float) -> list[dict[str, Any] | None]:
    """One for each goal, or None where the games didn't show it."""
    return [_reading(goal, figures.get(goal.measure), pace) for goal in GOALS]


def _reading(goal: Goal, figure: list[float] | None, pace: float) -> dict[str, Any] | None:
    if figure is None:
        return None
    value, low, high = (each * pace / 60 if goal is LENGTH else each for each in figure)
    value = rounded(value, 1 if goal is LENGTH else 3)  # judge the figure that the student sees
    is_met = goal.low <= value <= goal.high
    is_inside = goal.low <= max(low, 0) and (high <= goal.high or goal.high == goal.scale)
    return {
        "at": [min(each / goal.scale, 1) for each in (value, low, high)],
        "text": f"{value:g} min" if goal is LENGTH else percent(value),
        "met": is_met,
        "close": not is_inside if is_met else low <= goal.high and high >= goal.low,
    }
