"""Flip Seven: call a side, flip seven coins, reflip once, and fill a score sheet."""

from typing import TYPE_CHECKING, Any

from flipkit.flipseven import bots
from flipkit.flipseven._position import position
from flipkit.flipseven._turn import (
    Turn,
    after_scoring,
    after_throw,
    after_turn,
    at_end,
    before_game,
    before_move,
    before_scoring,
    before_turn,
)
from flipkit.flipseven.goals import box_name
from flipkit.flipseven.moves import Call, Keep, Reflip, Toss
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.lazy import export_imports

if TYPE_CHECKING:  # the solvers need NumPy, which a game alone does not
    from flipkit.flipseven import house
    from flipkit.flipseven.solver.chances import hint, win_chances
    from flipkit.flipseven.solver.duel import Duel, duel
    from flipkit.flipseven.solver.evaluate import Evaluation, evaluate
    from flipkit.flipseven.solver.opponents import opponents
    from flipkit.flipseven.solver.review import Review, review
    from flipkit.flipseven.solver.solve import Solution, solve
    from flipkit.flipseven.solver.tree import best_chance, reflip_outcomes, turn_tree
    from flipkit.solving.advice import Advice

export_imports(__name__)


def _analyst() -> Any:
    from flipkit.flipseven import _playtesting

    return _playtesting


Rules._analyst = staticmethod(_analyst)
