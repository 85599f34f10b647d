"""What one player's choices cost, beside fewest-turns play. It is the review without the luck."""

from collections.abc import Iterable

from flipkit.flipseven.moves import Move
from flipkit.flipseven.solver.solve import solve
from flipkit.flipseven.state import State


def costs(steps: Iterable[tuple[State, Move]]) -> list[float]:
    """The expected turns that each real choice gave up. How the coins then land plays no part."""
    return [
        solve(state.rules).advice(state).cost(move)
        for state, move in steps
        if not state.chances() and state.choices() > 1
    ]
