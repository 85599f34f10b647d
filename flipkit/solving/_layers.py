"""A graph put in order, so that one sweep carries values back through a whole turn.

Games go round in circles, so some nodes are made *stops*, where a sweep begins and ends: the start
of each turn, the endings, and enough others to break any circle within a turn.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from flipkit.solving.graph import LUCK, Array, Graph, groups, pair, runs, unpair
from flipkit.stepping import Steps

_AT_ONCE = 150_000  # edges


class Block(NamedTuple):
    """Nodes that are alike, with a row for each. One row stands for all, if all are the same."""

    owner: int
    nodes: Array
    targets: Array
    chances: Array
    turns: Array | None


class Hops(NamedTuple):
    """Ways from one stop to the next."""

    source: Array
    stop: Array
    chance: Array
    turns: Array


class Layers:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._layers: list[Array] = []

    def arrange(self) -> Steps[None]:
        graph = self.graph
        self._is_stop = graph.owner < LUCK
        # A game that is played to win, and has no circles, is solved by a single sweep.
        is_simple = not graph.counts_turns and not (graph.target == 0).any()
        self._is_stop[0] = True
        self.is_by_turns = False
        """Whether every stop is between two turns."""
        if not (is_simple and (yield from self._order())):
            self._is_stop[graph.target[(graph.turns > 0)[graph.kind]]] = True
            self.is_by_turns = yield from self._order()
            if not self.is_by_turns:
                left = np.flatnonzero(self.depth < 0)
                counts = graph.degree(left)
                targets = graph.target[runs(graph.first[left], counts)]
                backwards = targets[targets <= np.repeat(left, counts)]
                self._is_stop[backwards[self.depth[backwards] < 0]] = True
                yield from self._order()
        self.stops = np.flatnonzero(self._is_stop)
        self.stop_number = np.where(self._is_stop, self._is_stop.cumsum(dtype=np.int32) - 1, -1)
        self.blocks: list[list[Block]] = []
        """For each depth."""
        for nodes in self._layers:
            self.blocks.append(list(self._blocks_of(nodes)))
            yield
        del self._layers

    def _order(self) -> Steps[bool]:
        """Give each node a depth below all that lead to it. False if a circle is in the way."""
        graph = self.graph
        waits = np.zeros(graph.size, np.int32)
        for first in range(0, len(graph.target), 10 * _AT_ONCE):
            waits += np.bincount(graph.target[first : first + 10 * _AT_ONCE], minlength=graph.size)
            yield
        waits[self._is_stop] = -1
        self.depth, self._layers = np.full(graph.size, -1, np.int32), []
        layer = np.flatnonzero(self._is_stop)
        while layer.size:
            self.depth[layer] = len(self._layers)
            self._layers.append(layer.astype(np.int32))
            ready = []
            for nodes in np.array_split(layer, 1 + len(layer) * 10 // _AT_ONCE):
                targets = graph.target[runs(graph.first[nodes], graph.degree(nodes))].astype(int)
                np.subtract.at(waits, targets, np.int32(1))
                ready.append(targets[waits.take(targets) == 0])
                yield
            found = np.sort(np.concatenate(ready))
            layer = found[np.diff(found, prepend=-1) > 0]
        return bool(self.depth.min() >= 0)

    def _blocks_of(self, layer: Array) -> Iterator[Block]:
        graph = self.graph
        layer = layer[graph.owner[layer] >= LUCK]
        for alike in groups(graph.degree(layer) * 4 + graph.owner[layer]):
            width, owner = graph.degree(layer[alike[:1]]).item(), graph.owner.item(layer[alike[0]])
            for nodes in np.array_split(layer[alike], 1 + len(alike) * width // _AT_ONCE):
                edges = graph.first[nodes][:, None] + np.arange(width)
                kinds = graph.kind.take(edges)
                chances, turns = graph.chance.take(kinds), graph.turns.take(kinds)
                yield Block(
                    owner,
                    nodes,
                    graph.target.take(edges),
                    chances[0].copy() if (chances == chances[0]).all() else chances,
                    turns if graph.counts_turns and turns.any() else None,
                )

    def sweep(
        self, values: Array, picks: Array, may_change: Array | None, margin: float, cost: int = 1
    ) -> Steps[int]:
        """Work back from the stops' values. Seat 0 wants them high, and seat 1 wants them low.

        Where it may, a pick is changed to a move that is better by a margin. Gives how many were.
        """
        changed, at_stops = 0, []
        for depth in reversed(range(len(self.blocks))):
            for owner, nodes, targets, chances, turns in self.blocks[depth]:
                after = values.take(targets)
                if turns is not None and cost:
                    after -= turns
                if owner == LUCK:
                    value = np.einsum("nm,nm->n" if chances.ndim > 1 else "nm,m->n", after, chances)
                else:
                    rows = np.arange(0, after.size, after.shape[1])
                    value = after.take(rows + picks.take(nodes))
                    if may_change is not None:
                        best = after.argmin(axis=1) if owner else after.argmax(axis=1)
                        most = after.take(rows + best)
                        with np.errstate(invalid="ignore"):
                            scale = abs(most) if self.graph.players == 1 else 1.0
                            is_better = abs(most - value) > margin * scale
                        better = np.flatnonzero(is_better & may_change.take(nodes))
                        picks[nodes[better]], value[better] = best[better], most[better]
                        changed += len(better)
                if depth:
                    values[nodes] = value
                else:
                    at_stops.append((nodes, value))
                yield
        for nodes, value in at_stops:
            values[nodes] = value
        return changed

    def follow(self, picks: Array, starts: Array, met: Array | None = None) -> Steps[Hops]:
        """Where each of some nodes leads, as far as the next stop, if these moves are picked.

        If `met` holds how often each start is met, the nodes on the way are added to it.
        """
        graph, arrived = self.graph, []
        waiting: dict[int, list[tuple[Array, Array]]] = defaultdict(list)
        keys, chance = pair(np.arange(len(starts)), starts, graph.size), np.ones(len(starts))
        while True:
            source, nodes = unpair(keys, graph.size)
            edges, counts = graph.taken(nodes, picks)
            kinds, targets = graph.kind.take(edges), graph.target.take(edges)
            source = np.repeat(source, counts)
            chance = np.repeat(chance, counts) * graph.chance.take(kinds)
            depths = self.depth.take(targets)
            for some in groups(depths.astype(np.min_scalar_type(len(self.blocks)))):
                if depth := depths.item(some[0]):
                    waiting[depth].append(
                        (pair(source[some], targets[some], graph.size), chance[some])
                    )
                else:
                    turns = graph.turns.take(kinds[some])
                    key = pair(source[some], self.stop_number[targets[some]], len(self.stops))
                    arrived.append(_added_up([(key * 128 + turns, chance[some])]))
            yield
            if not waiting:
                break
            keys, chance = _added_up(waiting.pop(min(waiting)))
            if met is not None:
                source, nodes = unpair(keys, graph.size)
                np.add.at(met, nodes, chance * met[starts[source]])
        keys, chance = _added_up(arrived) if arrived else (keys[:0], chance[:0])
        source, stop = unpair(keys // 128, len(self.stops))
        return Hops(source, stop, chance, (keys % 128).astype(np.intp))


def _added_up(parts: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    """Each different key, with the sum of its chances."""
    keys, chances = (np.concatenate(column) for column in zip(*parts, strict=True))
    order = np.argsort(keys, kind="stable")
    keys = keys.take(order)
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[firsts], np.add.reduceat(chances.take(order), firsts)
