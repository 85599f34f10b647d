"""Sheets, moves and amounts in plain words."""

from collections.abc import Iterable
from functools import lru_cache

from flipkit.flipseven.goals import box_name
from flipkit.flipseven.moves import Call, Keep, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.turn import Decision
from flipkit.flipseven.view import Sheet
from flipkit.flipseven.words import handful
from flipkit.markup import join, tag
from flipkit.solving.advice import points as points
from flipkit.solving.advice import turns as turns
from flipkit.turns.question import Target
from flipkit.words import count_of, listed


def a_box(count: int, neutral: bool = False) -> str:
    name = box_name(count, neutral)
    return f"{'an' if name[0] == 'E' else 'a'} {name}"


def needing(sheet: Sheet, neutral: bool = False) -> str:
    """Such as "2 Doubles and a Mega Jackpot"."""

    def boxes(count: int, left: int) -> str:
        name = box_name(count, neutral)
        plural = "Sixes" if name == "Six" else "Twenties" if name == "Twenty" else f"{name}s"
        return a_box(count, neutral) if left == 1 else f"{left} {plural}"

    return listed(boxes(count, left) for count, left in enumerate(sheet) if left) or "nothing"


@lru_cache(maxsize=1024, typed=True)  # a hint words every move, and the same ones recur
def doing(move: object) -> str:
    """Such as "reflip 2 misses"."""
    if isinstance(move, Call):
        return f"call {move.side}"
    if isinstance(move, Reflip):
        return f"reflip {handful(move.matches, move.misses)}"
    if isinstance(move, Target):
        return f"pick Player {move.seat + 1}"
    return "keep" if isinstance(move, Keep) else f"pick “{move}”"


def moment(decision: Decision, rules: Rules) -> str:
    """Such as "with 4 matches". The reflips left are told only where there can be several."""
    if decision.side is None:
        return "at the call"
    left = f" and {count_of(decision.reflips_left, 'reflip')} left" if rules.reflips > 1 else ""
    return f"with {count_of(decision.matches, 'match', 'matches')}{left}"


def ranking(title: str, items: Iterable[object]) -> str:
    lines = tag("ol", "", *(tag("li", "", item) for item in items))
    return join([tag("p", "", tag("strong", "", title)), lines])


def paragraph(text: str) -> str:
    return tag("p", "", text)
