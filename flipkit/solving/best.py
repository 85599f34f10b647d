"""The best move at every node: work out what a way of playing is worth, improve it, and repeat."""

from dataclasses import replace
from functools import cached_property
from itertools import count

import numpy as np

from flipkit.solving import limits
from flipkit.solving._layers import Layers
from flipkit.solving.chain import Chain
from flipkit.solving.graph import FIRST_WINS, LUCK, SECOND_WINS, SHARED, Array, Graph
from flipkit.stepping import Steps, finish

_HURRY = 1e-10
"""While moves are chosen, a win loses this much of its worth in each turn. So a player who can
win gets on with it, and one who would lose sees the worth of a game that never ends."""
_MARGIN = 1e-13
_TOGETHER = 15  # rounds in which both players change their moves at once
_MOST_WORK = 4 * 10**9  # edges, times rounds


class Play:
    """A move for every node, and what each node is then worth.

    If turns are counted, that is minus the turns to go. If not, it is seat 0's chance to win,
    less seat 1's if there are two players.
    """

    chain: Chain

    def __init__(self, layers: Layers, picks: Array | None = None) -> None:
        self.layers, self.graph = layers, layers.graph
        self.picks = np.zeros(self.graph.size, np.int16) if picks is None else picks
        self.values = np.zeros(self.graph.size)
        self._endings = owners = self.graph.owner[layers.stops]
        # Where turns are counted, to lose is never to finish.
        self._is_end = owners == FIRST_WINS if self.graph.counts_turns else owners < LUCK

    def figure(self, value: float, seat: int = 0) -> float:
        """A value as people want it: the turns to go, or a seat's chance to win."""
        if self.graph.counts_turns:
            return 0.0 - float(value)
        chance = value if self.graph.players == 1 else (1 - value if seat else 1 + value) / 2
        return min(1.0, max(0.0, float(chance)))

    def options(self, node: int) -> Array:
        """The value of each move from a node."""
        graph, edges = self.graph, self.graph.edges(node)
        values: Array = self.values[graph.target[edges]]
        return values - graph.turns[graph.kind[edges]] if graph.counts_turns else values

    @cached_property
    def met(self) -> Array:
        """How often a game comes to each node, on average."""
        met = np.zeros(self.graph.size)
        met[self.layers.stops] = self.chain.visits
        finish(self.layers.follow(self.picks, self.layers.stops, met))
        return met

    @cached_property
    def endings(self) -> tuple[float, float, float]:
        """The chance that seat 0 wins, that seat 1 does, and that neither does."""
        if not (self.chain.may_not_end[0] or (self._endings == SHARED).any()):
            first = 1.0 if self.graph.counts_turns else self.figure(self.values[0])
            return first, 1 - first, 0.0
        visits, owners = self.chain.visits, self._endings
        first, second = (float(visits[owners == won].sum()) for won in (FIRST_WINS, SECOND_WINS))
        return first, second, max(0.0, round(1 - first - second, 12))

    @cached_property
    def mean_turns(self) -> float:
        """How long a game lasts, in all the players' turns together."""
        graph = self.graph
        if graph.counts_turns:
            return self.figure(self.values[0])
        if self.chain.may_not_end[0]:
            return np.inf
        nodes = np.flatnonzero(self.met)
        edges, counts = graph.taken(nodes, self.picks)
        kinds = graph.kind[edges]
        return float(np.repeat(self.met[nodes], counts) @ (graph.chance * graph.turns)[kinds])

    def evaluate(self) -> Steps[None]:
        """Work out every node's value, with the picks as they are."""
        yield from self._follow()
        yield from self._value_stops()
        at_stops = self.values[self.layers.stops]
        yield from self.layers.sweep(self.values, self.picks, None, 0)
        self.values[self.layers.stops] = at_stops

    def _follow(self) -> Steps[None]:
        hops = yield from self.layers.follow(self.picks, self.layers.stops)
        self.chain = Chain(hops, self._is_end)

    def _value_stops(self, keep: float = 1, is_rough: bool = False) -> Steps[bool]:
        """Gives whether the values have settled."""
        chain, stops = self.chain, self.layers.stops
        if self.graph.counts_turns:
            self.values[stops] = -(yield from chain.turns_left(-self.values[stops], is_rough))
            return chain.is_settled
        equations = chain.equations(chain.is_end | chain.never_ends, keep)
        self.values[stops] = yield from equations.solve(self._prizes, self.values[stops], is_rough)
        return equations.is_settled

    @property
    def _prizes(self) -> Array:
        loss = self.graph.players - 1.0
        prizes: Array = (self._endings == FIRST_WINS) - loss * (self._endings == SECOND_WINS)
        return prizes

    def _head_for_the_end(self) -> Steps[bool]:
        """Pick moves that are sure to win, wherever any are. Gives whether the start has one."""
        stops, values = self.layers.stops, self.values
        is_doomed = np.zeros(len(stops), bool)
        while True:
            values[:], reached, known = 0, self._is_end, 0
            while known < (known := int(reached.sum())):
                is_open = values <= 0  # a move that makes progress is kept, so none goes in circles
                values[stops] = np.where(is_doomed, -np.inf, reached)
                yield from self.layers.sweep(values, self.picks, is_open, 1e-9, cost=0)
                reached = values[stops] > 0
            if not reached[0]:
                return False
            if (is_doomed == ~reached).all():
                values[:] = 0
                return True
            is_doomed = ~reached

    def _improve(self) -> Steps[None]:
        """It yields how near it is to done, from 0 to 1."""
        graph, stops, values = self.graph, self.layers.stops, self.values
        anywhere = np.ones(graph.size, bool)
        if not graph.counts_turns:
            values[stops] = self._prizes
            yield from self.layers.sweep(values, self.picks, anywhere, 0)
        yield from self._follow()
        before = np.full(len(stops), np.nan)
        for rounds in count(1):
            is_settled = yield from self._value_stops(1 - _HURRY, is_rough=True)
            now, picks, chain = values[stops], self.picks.copy(), self.chain
            if is_settled and np.allclose(now, before, 1e-12, 1e-12):
                return
            if rounds * (len(graph.target) + 10**6) > _MOST_WORK:
                raise limits.too_slow()
            # Two players who both keep changing can chase each other for ever, so one goes first.
            changed = 0
            if graph.players == 2 and rounds > _TOGETHER:
                changed = yield from self.layers.sweep(
                    values, self.picks, graph.owner == 1, _MARGIN
                )
                values[stops] = now
            if not changed:
                changed = yield from self.layers.sweep(values, self.picks, anywhere, _MARGIN)
            values[stops] = before = now
            if changed:
                yield from self._follow()
            elif is_settled:
                return
            if graph.counts_turns and (self.chain.may_not_end > chain.may_not_end).any():
                self.picks[:], self.chain = picks, chain  # rough values misled it
                yield from self._value_stops()
            yield 1 - 0.7**rounds


def best_play(graph: Graph) -> Steps[Play]:
    """One player aims for the fewest turns if some way is sure to win. Others aim to win."""
    play = yield from _first_try(replace(graph, counts_turns=graph.players == 1))
    if graph.players == 1 and not (yield from play._head_for_the_end()):
        play = yield from _first_try(graph)
    yield from play._improve()
    yield from play.evaluate()
    if play.graph.counts_turns and play.mean_turns > limits.MOST_TURNS:
        raise limits.too_slow()
    return play


def _first_try(graph: Graph) -> Steps[Play]:
    layers = Layers(graph)
    yield from layers.arrange()
    return Play(layers)
