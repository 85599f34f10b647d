"""Which moves best play has a use for: a designer's test of whether a choice is real."""

from collections import defaultdict
from typing import Any

import numpy as np

from flipkit.solving.graph import Array
from flipkit.solving.solved import Solved

_TIE = 1e-10


def dominant(solved: Solved) -> Any:
    """A move that is as good as any other at every choice, or None."""
    unbeaten: list[Any] | None = None
    for node in _choices(solved).tolist():
        best = _best_moves(solved, node)
        unbeaten = best if unbeaten is None else [move for move in unbeaten if move in best]
        if not unbeaten:
            break
    return unbeaten[0] if unbeaten else None


def move_shares(solved: Solved) -> dict[Any, float]:
    """For each move, the share of a perfect game's choices at which it alone is best."""
    nodes = _choices(solved)
    nodes = nodes[solved.play.met[nodes] > 0]
    met = solved.play.met[nodes]
    shares: dict[Any, float] = defaultdict(float)
    for node, share in zip(nodes.tolist(), (met / met.sum()).tolist(), strict=True):
        best = _best_moves(solved, node)
        for move in solved.listing.moves(node):
            shares[move] += share if best == [move] else 0
    return dict(shares)


def _choices(solved: Solved) -> Array:
    graph = solved.play.graph
    return np.flatnonzero((graph.owner >= 0) & (np.diff(graph.first) > 1))


def _best_moves(solved: Solved, node: int) -> list[Any]:
    values = solved.play.options(node).tolist()
    picked = values[solved.play.picks[node]]
    moves = zip(solved.listing.moves(node), values, strict=True)
    return [move for move, value in moves if abs(value - picked) <= _TIE]
