"""Sheets, moves and amounts in plain words."""

from collections.abc import Iterable

from flipkit.flipseven.goals import box_name
from flipkit.flipseven.moves import Call, Move, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.turn import Decision
from flipkit.flipseven.view import Sheet
from flipkit.flipseven.words import handful
from flipkit.markup import join, tag
from flipkit.probability.formats import number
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


def doing(move: Move) -> str:
    """Such as "reflip 2 misses"."""
    if isinstance(move, Call):
        return f"call {move.side}"
    return f"reflip {handful(move.matches, move.misses)}" if isinstance(move, Reflip) else "keep"


def moment(decision: Decision, rules: Rules) -> str:
    """Such as "with 4 matches". The reflips left are told only where there can be several."""
    if decision.side is None:
        return "at the call"
    left = f" and {count_of(decision.reflips_left, 'reflip')} left" if rules.reflips > 1 else ""
    return f"with {count_of(decision.matches, 'match', 'matches')}{left}"


def turns(amount: float) -> str:
    return f"{number(amount)} turn{'' if number(amount) == '1' else 's'}"


def points(chance: float) -> str:
    """A change in the chance to win."""
    amount = number(100 * chance)
    return f"{amount} percentage point{'' if amount == '1' else 's'}"


def ranking(title: str, items: Iterable[object]) -> str:
    lines = tag("ol", "", *(tag("li", "", item) for item in items))
    return join([tag("p", "", tag("strong", "", title)), lines])


def paragraph(text: str) -> str:
    return tag("p", "", text)
