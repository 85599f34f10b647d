"""What the first turn can do under house rules, found by trying every way that it can go."""

from flipkit.flipseven import Rules, State
from flipkit.solving.limits import Unsolvable
from flipkit.stepping import Steps

_MOST_POSITIONS = 5_000
_MOST_MOVES = 100  # in one turn

Chances = list[float]
"""One for each box of the sheet."""


def aimed_chances(rules: Rules, players: int) -> Steps[dict[int, float]]:
    """For each box, the chance that it is the first player's first tick, if they aim for it."""
    known: dict[State, Chances] = {}

    def from_here(state: State, depth: int) -> Steps[Chances]:
        if len(known) > _MOST_POSITIONS or depth > _MOST_MOVES:
            raise Unsolvable("one turn can go too many ways under these rules to try them all.")
        luck, rows = state.chances(), []
        if not luck and state.player != 0:
            raise Unsolvable("under these rules, your first turn depends on what others choose.")
        for move in luck or state.moves():
            rows.append((yield from following(state, state.apply(move), depth)))
            yield
        by_box = list(zip(*rows, strict=True))
        if not luck:
            return [max(chances) for chances in by_box]
        weights = [float(chance) for chance in luck.values()]
        return [sum(w * p for w, p in zip(weights, chances, strict=True)) for chances in by_box]

    def following(state: State, after: State, depth: int) -> Steps[Chances]:
        ticked = [float(after.sheets[0][box] < state.sheets[0][box]) for box in rules.goals]
        if any(ticked) or after.winners or state.ends_turn(after):
            return ticked
        if after not in known:
            known[after] = yield from from_here(after, depth + 1)
        return known[after]

    chances = yield from from_here(rules.start(players, seed=0), 0)
    return dict(zip(rules.goals, chances, strict=False))
