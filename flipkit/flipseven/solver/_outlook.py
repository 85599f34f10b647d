"""One turn on one sheet, seen from inside: what to do now, and how the turn may end."""

from functools import cached_property

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.house_state import HouseState
from flipkit.flipseven.moves import CALLS, Call, Keep, Move, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.sheets import Array, not_modelled
from flipkit.flipseven.solver.turn import SIDES, Turn
from flipkit.flipseven.state import State
from flipkit.flipseven.view import SubclassView, View


class Outlook:
    """The best play of a turn in which ending on each count gains `gains[count]`."""

    def __init__(self, turn: Turn, gains: Array) -> None:
        self.turn, self.gains = turn, gains
        self.plan = turn.plan(gains[:, None])
        self.side: int = self.plan.calls.item()

    def move(self, view: View) -> Move:
        if view.call is None:
            return CALLS[self.side]
        return self.choice(SIDES.index(view.call), view.matches, view.reflips_left)

    def choice(self, side: int, matches: int, reflips_left: int) -> Keep | Reflip:
        return self.turn.move(matches, self._picks(side).item(reflips_left - 1, matches))

    def endings(self, view: View, move: Move | None = None) -> Array:
        """The chance of each final count from here: after this move, or else after the best."""
        in_air = self.turn.coins - view.matches - view.misses if view.call else 0
        if in_air:
            throw, left = Reflip(misses=in_air), view.reflips_left
        else:
            move = move or self.move(view)
            if isinstance(move, Call):
                return self._after(SIDES.index(move.side), 0, self._all_coins, self.turn.reflips)
            if not isinstance(move, Reflip):
                kept: Array = np.identity(self.turn.coins + 1)[view.matches]
                return kept
            throw, left = move, view.reflips_left - 1
        return self._after(SIDES.index(view.call), view.matches, throw, left)

    @property
    def _all_coins(self) -> Reflip:
        return Reflip(misses=self.turn.coins)

    def _after(self, side: int, matches: int, throw: Reflip, reflips_left: int) -> Array:
        landing = self.turn.landings[side, self.turn.option(matches, throw)]
        endings: Array = landing @ self._onwards[side][reflips_left]
        return endings

    def _picks(self, side: int) -> Array:
        alike = side == self.side or len(self.turn.sides) == 1
        return self.plan.picks[:, :, 0] if alike else self._other_picks

    @cached_property
    def _other_picks(self) -> Array:
        return self.turn.plan(self.gains[:, None], 1 - self.side).picks[:, :, 0]

    @cached_property
    def _onwards(self) -> list[list[Array]]:
        """[side][reflips_left][matches, count] is the chance of going on to end on that count."""
        stay = np.identity(self.turn.coins + 1)
        found = [[stay], [stay]]
        for side, tables in enumerate(found):
            for picks in self._picks(side):
                keeps = (picks <= self.turn.coins)[:, None]
                tables.append(np.where(keeps, stay, self.turn.landings[side, picks] @ tables[-1]))
        return found


def view_of(position: object) -> View:
    """The view itself, or for a state, the view of the player whose turn it is."""
    if isinstance(position, State):
        if type(position) not in (State, HouseState):
            raise _subclassed(position.rules)
        return position.view(position.player)
    if isinstance(position, SubclassView):
        raise _subclassed(position.rules)
    if not isinstance(position, View):
        raise FlipkitError(
            f"this needs a position in Flip Seven, not {position!r}. Give state.view(seat)."
        )
    return position


def _subclassed(rules: Rules) -> FlipkitError:
    return not_modelled(
        rules._what_a_subclass_changes() or "this position is from a State with code of its own"
    )


def check_solved_for(rules: Rules, view: View) -> None:
    if view.rules is not rules and view.rules != rules:
        raise FlipkitError(
            "this position is from a game with other rules than the ones that were solved. "
            "Solve view.rules instead."
        )
