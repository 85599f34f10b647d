"""Flip Seven: call a side, flip seven coins, reflip once, and fill a score sheet."""

from typing import TYPE_CHECKING

from flipkit.flipseven import bots
from flipkit.flipseven._turn import (
    Turn,
    after_scoring,
    after_throw,
    after_turn,
    at_end,
    before_move,
    before_scoring,
    before_turn,
)
from flipkit.flipseven.goals import box_name
from flipkit.flipseven.moves import Call, Keep, Reflip, Toss
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.lazy import lazy_exports

if TYPE_CHECKING:
    from flipkit.flipseven.solver.advice import Advice
    from flipkit.flipseven.solver.chances import hint, win_chances
    from flipkit.flipseven.solver.duel import Duel, duel
    from flipkit.flipseven.solver.evaluate import Evaluation, evaluate
    from flipkit.flipseven.solver.opponents import opponents
    from flipkit.flipseven.solver.review import Review, review
    from flipkit.flipseven.solver.solve import Solution, solve
    from flipkit.flipseven.solver.tree import best_chance, reflip_outcomes, turn_tree
else:  # the solvers need NumPy, which a game alone does not
    __getattr__ = lazy_exports(
        __name__,
        {
            name: f".solver.{home}"
            for home, names in {
                "advice": ["Advice"],
                "chances": ["hint", "win_chances"],
                "duel": ["Duel", "duel"],
                "evaluate": ["Evaluation", "evaluate"],
                "opponents": ["opponents"],
                "review": ["Review", "review"],
                "solve": ["Solution", "solve"],
                "tree": ["best_chance", "reflip_outcomes", "turn_tree"],
            }.items()
            for name in names
        },
    )

__all__ = [
    "Advice",
    "Call",
    "Duel",
    "Evaluation",
    "Keep",
    "Reflip",
    "Review",
    "Rules",
    "Solution",
    "State",
    "Toss",
    "Turn",
    "View",
    "after_scoring",
    "after_throw",
    "after_turn",
    "at_end",
    "before_move",
    "before_scoring",
    "before_turn",
    "best_chance",
    "bots",
    "box_name",
    "duel",
    "evaluate",
    "hint",
    "house",
    "opponents",
    "reflip_outcomes",
    "review",
    "solve",
    "turn_tree",
    "win_chances",
]


def __dir__() -> list[str]:
    return __all__


from flipkit.flipseven import house  # noqa: E402 (its rules are written with the names above)
