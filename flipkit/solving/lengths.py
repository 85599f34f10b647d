"""How long one player's game lasts: chance flows from stop to stop, a turn at a time."""

from itertools import count

import numpy as np

from flipkit.solving import limits
from flipkit.solving.best import Play
from flipkit.solving.graph import Array, runs
from flipkit.stepping import finish

_FEW = 150  # stops: so few are quicker as a matrix
_BLOCK = 256  # turns
_MOST_TURNS = 2_000_000
_MOST_WORK = 10**9  # hops


def outlasting(play: Play, node: int, tiny: float) -> Array:
    """From a node, the chance of taking more than 0, 1, 2... turns, until that is tiny."""
    chain, (source, stop, chance, turns) = play.chain, play.chain.hops
    first = np.searchsorted(source, np.arange(chain.size + 1))
    degree = np.diff(first)
    due = np.zeros((turns.max(initial=1) + 1, chain.size))
    """due[n, stop] is the chance of arriving there after n more turns."""
    hops = finish(play.layers.follow(play.picks, np.array([node])))
    np.add.at(due, (hops.turns, hops.stop), hops.chance)
    going, work = [], 0
    for now in count():
        while (here := np.flatnonzero(due[0] > tiny * 1e-4)).size:  # again, after a bonus go
            taken = runs(first[here], degree[here])
            flow = np.repeat(due[0, here], degree[here]) * chance[taken]
            due[0] = 0
            np.add.at(due.ravel(), turns[taken] * chain.size + stop[taken], flow)
            work += len(taken) + chain.size // 10 + 5_000
            if work > _MOST_WORK:
                raise limits.too_slow()
        due[:-1], due[-1] = due[1:], 0
        going.append(due.sum())
        if going[-1] < tiny:
            break
        if now % 128 == 127 and (few := _in_reach(play, first, due)) is not None:
            return np.append(going, _the_tail(play, few, due[:-1, few], tiny))
    return np.array(going)


def _in_reach(play: Play, first: Array, due: Array) -> Array | None:
    """The stops that can still be met, if they are few."""
    stops = np.flatnonzero(due.any(axis=0))
    while len(stops) <= _FEW:
        after = play.chain.hops.stop[runs(first[stops], first[stops + 1] - first[stops])]
        if len(wider := np.union1d(stops, after)) == len(stops):
            return stops
        stops = wider
    return None


def _the_tail(play: Play, stops: Array, due: Array, tiny: float) -> Array:
    """The same flow as one matrix, whose powers take many turns at once."""
    hops, size = play.chain.hops, len(stops)
    source, stop, chance, turns = (column[np.isin(hops.source, stops)] for column in hops)
    flows = np.zeros((size, len(due) + 1, size))
    flows[np.searchsorted(stops, source), turns, np.searchsorted(stops, stop)] = chance
    one_turn = np.eye(due.size, k=-size)
    one_turn[:size] = np.linalg.solve(np.eye(size) - flows[:, 0], flows[:, 1:].reshape(size, -1))
    survives = [one_turn.sum(axis=1)]
    while len(survives) < _BLOCK:
        survives.append(one_turn @ survives[-1])
    ahead, block = np.array(survives), np.linalg.matrix_power(one_turn, _BLOCK)
    chances, going = due.ravel(), []
    while chances.sum() >= tiny:
        going.append(ahead @ chances)
        chances = chances @ block
        if len(going) * _BLOCK > _MOST_TURNS:
            raise limits.too_slow()
    tail = np.concatenate([*going, []])
    return tail[: np.count_nonzero(tail >= tiny) + 1]
