"""A whole game as arrays: a node for each choice, each piece of luck and each ending."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

LUCK, FIRST_WINS, SECOND_WINS, SHARED = -1, -2, -3, -4
"""The owners of nodes at which no seat chooses. Those below LUCK are endings.
A player who loses alone is said to lose to a second player."""


@dataclass(frozen=True, eq=False)
class Graph:
    """Node 0 is the start. A node's edges are numbered from first[node] up to first[node + 1]."""

    players: int
    owner: Array
    first: Array
    target: Array
    kind: Array
    """For each edge, its place in the two short lists below."""
    chance: Array
    """1 for a player's move."""
    turns: Array
    """How many turns the edge ends."""
    counts_turns: bool = False
    """Whether the aim is to win in the fewest turns, and not to win most often."""

    @property
    def size(self) -> int:
        return len(self.owner)

    def edges(self, node: int) -> slice:
        return slice(self.first.item(node), self.first.item(node + 1))

    def degree(self, nodes: Array) -> Array:
        counts: Array = self.first[nodes + 1] - self.first[nodes]
        return counts

    def taken(self, nodes: Array, picks: Array) -> tuple[Array, Array]:
        """All of luck's edges from these nodes, and each player's pick; and how many from each."""
        owners = self.owner[nodes]
        counts = np.where(owners == LUCK, self.degree(nodes), owners > LUCK)
        return runs(self.first[nodes] + picks[nodes], counts), counts


def ending(winners: tuple[int, ...]) -> int:
    return SHARED if len(winners) > 1 else FIRST_WINS if winners == (0,) else SECOND_WINS


def runs(starts: Array, counts: Array) -> Array:
    """Runs of numbers, end to end: runs([5, 20], [2, 3]) is 5, 6, 20, 21, 22."""
    numbers: Array = np.repeat(starts - (counts.cumsum() - counts), counts)
    return numbers + np.arange(len(numbers))


def pair(high: Array, low: Array, size: int) -> Array:
    """Two numbers as one key. It needs 64 bits, which in a browser is not NumPy's usual size."""
    keys: Array = high.astype(np.int64) * size + low
    return keys


def unpair(keys: Array, size: int) -> tuple[Array, Array]:
    high, low = np.divmod(keys, size)
    return high.astype(np.intp, copy=False), low.astype(np.intp, copy=False)


def groups(keys: Array) -> list[Array]:
    """The places that hold each different key."""
    order = np.argsort(keys, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else []
