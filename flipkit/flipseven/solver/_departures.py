"""Where playing to win is not the same as playing for the fewest turns."""

from dataclasses import dataclass

import numpy as np

from flipkit.flipseven.moves import Move
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver._pairs import TOLERANCE
from flipkit.flipseven.solver.sheets import Array
from flipkit.flipseven.solver.solve import Solution
from flipkit.flipseven.solver.turn import Decision
from flipkit.flipseven.view import Sheet

_ENDGAME_SHEETS = 400


@dataclass(frozen=True, repr=False)
class Departure:
    """A decision that the opponent's sheet changes."""

    sheet: Sheet
    opponent: Sheet
    call: str | None
    """None when the decision is the call itself."""
    matches: int
    reflips_left: int
    move: Move
    """The move that wins most often."""
    fewest_turns_move: Move
    gain: float
    """How much more chance to win `move` gives."""
    _when: str

    def __repr__(self) -> str:
        mine, theirs = _wording.needing(self.sheet), _wording.needing(self.opponent)
        move, quickest = _wording.doing(self.move), _wording.doing(self.fewest_turns_move)
        when, gain = self._when, _wording.points(self.gain)
        return (
            f"You need {mine}, and they need {theirs}. {when.capitalize()}, it is quickest to "
            f"{quickest}, but to win you should {move}: that gains {gain}."
        )


def find_departures(table: Array, solo: Solution) -> tuple[Departure, ...]:
    """The largest gain for each pair of rival moves, among the sheets that are nearly full."""
    endgames = min(solo._sheets.size, _ENDGAME_SHEETS)
    found = filter(None, (_largest(table, solo, mine, endgames) for mine in range(1, endgames)))
    kinds: dict[tuple[int, Move, Move], Departure] = {}
    for each in sorted(found, key=lambda each: -each.gain):
        kinds.setdefault((each.matches, each.move, each.fewest_turns_move), each)
    return tuple(kinds.values())


def _largest(table: Array, solo: Solution, mine: int, endgames: int) -> Departure | None:
    sheets, turn = solo._sheets, solo._turn
    theirs = table[1:endgames].T
    gains = np.maximum(theirs[mine].astype(float) - theirs[sheets.successors(mine)], 0)
    quickest = solo._strategy._plans.part(np.full(endgames - 1, mine))
    losses = turn.losses(gains, quickest)
    if losses.max() < 10 * TOLERANCE:
        return None
    row, column = map(int, np.unravel_index(losses.argmax(), losses.shape))
    decision = Decision.of(turn, row, quickest.calls.item(column))
    winning = turn.plan(gains[:, [column]], decision.side)
    return Departure(
        sheets.sheet(mine),
        sheets.sheet(column + 1),
        decision.call,
        decision.matches,
        decision.reflips_left,
        move=decision.move(turn, winning, 0),
        fewest_turns_move=decision.move(turn, quickest, column),
        gain=losses.item(row, column),
        _when=_wording.moment(decision, solo.rules),
    )
