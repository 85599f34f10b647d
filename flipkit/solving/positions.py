"""Listing a game that is made of steps, many thousands of positions at a time."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import numpy as np

from flipkit.solving import limits
from flipkit.solving._cases import Case, Cases, Narrow, Node
from flipkit.solving._index import Column, Index
from flipkit.solving.graph import Array, Graph, runs
from flipkit.stepping import Steps
from flipkit.turns.cells import Values
from flipkit.turns.pause import Pause
from flipkit.turns.step import WINNERS, Plan

_AT_ONCE = 200_000  # edges


class Positions:
    """Every position that a game can reach. `explore` fills it.

    A position is a row of codes. Its key is their sum, each times a random 64-bit number, so a
    move adds the same amount to the key of every position in a case.
    """

    graph: Graph

    def __init__(
        self,
        plan: Plan,
        narrow: Narrow | None = None,
        notice: Callable[[str], None] | None = None,
    ) -> None:
        self.plan, self._also_notice = plan, notice
        self.noticed: set[str] = set()
        self._cases, self._index = Cases(_watched(plan), narrow, self._notice), Index()
        rng = Random(7)
        self._weights = [rng.getrandbits(64) | 1 for _ in plan.places.start]
        self._table = _Table(self._weights)

    def explore(
        self, most: limits.Limits, start: Values | None = None, horizon: int = limits.MOST_VALUES
    ) -> Steps[None]:
        """It yields the share of the positions found so far whose moves it has listed.

        Once a counter has had `horizon` values, a position with yet another is `cut` off as won.
        """
        row = self._cases.codes.row(start or self.plan.places.start)
        self._index.add(np.array([self._key(row)], np.uint64))
        waiting = deque([np.array([row], np.int32)])
        seen, cut = _Seen(self, horizon), []
        parts: dict[str, list[Array]] = {name: [] for name in ("rows", "case", "target", "kind")}
        done = nodes = edges = 0
        while waiting:
            rows = waiting.popleft()
            while waiting and len(rows) < _AT_ONCE // 10:
                rows = np.concatenate([rows, waiting.popleft()])
            beyond = np.flatnonzero(seen.are_beyond(rows))
            rows[beyond, WINNERS] = self._cases.codes.of(WINNERS, (0,))
            cut.append(done + beyond)
            cases = yield from self._sort(rows, most, seen, done)
            parts["rows"].append(rows.astype(np.min_scalar_type(rows.max())))
            parts["case"].append(cases.astype(np.int32))
            sizes = self._table.cases.values[cases]
            edges += int(sizes[:, 3].sum())
            if edges > most.moves:
                raise limits.too_large(most.moves, "moves in all", seen.fix())
            ends = np.flatnonzero(np.diff(sizes[:, 3].cumsum() // _AT_ONCE)) + 1
            for some, size in zip(np.split(rows, ends), np.split(sizes, ends), strict=True):
                target, kind, fresh = self._expand(some, size, done, nodes)
                parts["target"].append(target)
                parts["kind"].append(kind.astype(np.min_scalar_type(self._table.edges.size)))
                waiting += [fresh] if len(fresh) else []
                done, nodes = done + len(some), nodes + int(size[:, 1].sum())
                yield done / self._index.keys.size
        self._assemble(parts)
        self.cut, self.widest = self._roots[np.concatenate(cut)], seen.widest

    def check_within(self, most: limits.Limits) -> None:
        if len(self.graph.target) > most.moves:
            raise limits.too_large(most.moves, "moves in all")
        if self._cases.runs > most.runs:
            raise limits.too_large(most.runs, "different runs of its rules")

    def _sort(self, rows: Array, most: limits.Limits, seen: "_Seen", done: int) -> Steps[Array]:
        sorting = self._cases.sort(rows)
        try:
            while self._cases.runs <= most.runs:
                next(sorting)
                yield done / self._index.keys.size
        except StopIteration as end:
            for case in self._cases.found[self._table.cases.size :]:
                self._table.add(case)
            cases: Array = end.value
            return cases
        raise limits.too_large(most.runs, "different runs of its rules", seen.fix())

    def _expand(self, rows: Array, sizes: Array, done: int, nodes: int) -> tuple[Array, ...]:
        """The edges of some positions, and the rows of the new positions that they lead to.

        For now, a target is a position's number, or else ~node for a node within the step.
        """
        table = self._table
        _, node_counts, first_edge, edge_counts = sizes.T
        kind = runs(first_edge, edge_counts)
        source = np.repeat(np.arange(len(rows)), edge_counts)
        inner = table.inner.values.take(kind)
        target = ~((nodes + node_counts.cumsum() - node_counts).take(source) + inner)
        out = np.flatnonzero(inner < 0)
        source, leaving = source[out], kind[out]
        keys = self._index.keys.values[done : done + len(rows)].take(source)
        target[out], fresh = self._index.add(keys + table.shifts.values.take(leaving))
        changes = table.changes.values.take(leaving[fresh], axis=0)
        return target.astype(np.int32), kind, rows.take(source[fresh], axis=0) + changes

    def _assemble(self, parts: dict[str, list[Array]]) -> None:
        table = self._table
        self._rows, self._case = (np.concatenate(parts.pop(name)) for name in ("rows", "case"))
        first_node, counts = (table.cases.values[:, n].take(self._case) for n in (0, 1))
        self._roots = (counts.cumsum() - counts).astype(np.int32)
        for target in parts["target"]:
            target[:] = np.where(target < 0, ~target, self._roots.take(target, mode="clip"))
        shapes = runs(first_node, counts)
        owner = table.nodes.values[:, 0].astype(np.int8).take(shapes)
        first = np.zeros(len(owner) + 1, np.int32)
        np.cumsum(table.nodes.values[:, 1].take(shapes), out=first[1:])
        target, kind = (np.concatenate(parts.pop(name)) for name in ("target", "kind"))
        chance, turns = table.edges.values.T
        players = self.plan.players
        self.graph = Graph(players, owner, first, target, kind, chance.copy(), turns.astype("i1"))
        del self._table

    def _notice(self, what: str) -> None:
        self.noticed.add(what)
        if what == "hidden cards" and self.plan.players > 1:
            raise limits.hidden("players hold cards or secrets that the other can't see")
        if self._also_notice:
            self._also_notice(what)

    def _key(self, row: Sequence[int]) -> int:
        return sum(code * weight for code, weight in zip(row, self._weights, strict=True)) % 2**64

    # Finding things in it.

    def find(self, position: Values, answers: tuple[Any, ...] = ()) -> int | None:
        number = self._index.find(self._key(self._cases.codes.row(position)))
        if number is None:
            return None
        nodes = self._cases.found[self._case[number]].nodes
        nth = next((nth for nth, node in enumerate(nodes) if node.answers == answers), None)
        return None if nth is None else int(self._roots[number]) + nth

    def locate(self, view: Any) -> int | None:
        return self.find(view._began, view._answers)

    def moves(self, node: int) -> Sequence[Any]:
        number = int(self._numbers(np.array([node]))[0])
        return (
            self._cases.found[int(self._case[number])].nodes[node - int(self._roots[number])].moves
        )

    def begin_a_step(self, nodes: Array) -> Array:
        are_roots: Array = self._roots[self._numbers(nodes)] == nodes
        return are_roots

    def pauses(self, nodes: Array) -> Iterator[Pause]:
        """The game as it waits at each node."""
        decode = self._cases.codes.values
        for row, shape in self._shapes(nodes):
            shown = position = decode(row)
            if shape.changes:
                for place, change in shape.changes:
                    row[place] += change
                shown = decode(row)
            keepers = (None,) * len(shape.answers)
            yield Pause(self.plan, position, shape.answers, shape.question, shown, 0, keepers)

    def column(self, nodes: Array, place: int) -> Array:
        """What one place holds at each node, as its step began."""
        codes = self._rows[self._numbers(nodes), place]
        if not (codes & 1).any():  # they are all small counts
            counts: Array = codes.astype(int) >> 1
            return counts
        codes, where = np.unique(codes, return_inverse=True)
        values = np.empty(len(codes), object)
        for nth, code in enumerate(codes.tolist()):
            values[nth] = self._cases.codes.value(place, code)
        is_numbers = all(isinstance(value, int | float) for value in values)
        return (np.array(values.tolist()) if is_numbers else values)[where]

    def facts(self, nodes: Array) -> dict[str, Array]:
        """What the first player sees at each node, by name."""
        places = self.plan.places
        named = dict(places.shared)
        for name, place in places.each.items():
            whose = ("your", "their")[: places.players] if name[0] != "_" else ()
            named |= {f"{who} {name}": place + seat for seat, who in enumerate(whose)}
        facts = {name: self.column(nodes, at) for name, at in named.items() if name[0] != "_"}
        so_far, said = self._by_shape(nodes, lambda shape: ", ".join(map(str, shape.answers)))
        return facts | {"so far in this go": np.array(said, object)[so_far]}

    def _by_shape(self, nodes: Array, about: Callable[[Node], Any]) -> tuple[Array, list[Any]]:
        """The different things that `about` says of these nodes, and which it says of each."""
        numbers = self._numbers(nodes)
        keys = (self._case[numbers].astype(np.int64) << 32) + nodes - self._roots[numbers]
        _, some, where = np.unique(keys, return_index=True, return_inverse=True)
        found: dict[Any, int] = {}
        which = [found.setdefault(about(s), len(found)) for _, s in self._shapes(nodes[some])]
        return np.array(which, int)[where], list(found)

    def _numbers(self, nodes: Array) -> Array:
        return np.searchsorted(self._roots, nodes.astype(np.int32), side="right") - 1

    def _shapes(self, nodes: Array) -> Iterator[tuple[list[int], Node]]:
        numbers = self._numbers(nodes)
        nths = (nodes - self._roots[numbers]).tolist()
        for number, nth in zip(numbers.tolist(), nths, strict=True):
            yield self._rows[number].tolist(), self._cases.found[self._case[number]].nodes[nth]


class _Table:
    """The cases' nodes and edges, in arrays."""

    def __init__(self, weights: list[int]) -> None:
        self._weights = weights
        self.cases = Column(np.int32, 4)
        """Its first node, how many nodes, its first edge, and how many edges."""
        self.nodes = Column(np.int32, 2)
        """Its owner, and how many edges."""
        self.edges = Column(float, 2)
        """Its chance, and its turns."""
        self.inner, self.shifts = Column(np.int32), Column(np.uint64)
        self.changes = Column(np.int32, len(weights))

    def add(self, case: Case) -> None:
        edges = [edge for node in case.nodes for edge in node.edges]
        self.cases.extend([(self.nodes.size, len(case.nodes), self.edges.size, len(edges))])
        self.nodes.extend([(node.owner, len(node.edges)) for node in case.nodes])
        if not edges:
            return
        self.edges.extend([(edge.chance, edge.turns) for edge in edges])
        self.inner.extend([edge.node for edge in edges])
        changes, shifts = np.zeros((len(edges), len(self._weights)), np.int32), []
        for nth, edge in enumerate(edges):
            for place, change in edge.changes:
                changes[nth, place] = change
            shifts.append(sum(by * self._weights[place] for place, by in edge.changes) % 2**64)
        self.changes.extend(changes)
        self.shifts.extend(np.array(shifts, np.uint64))
        for node in case.nodes:
            node.edges.clear()


class _Seen:
    """The numbers that each counter has had, to catch one that grows without end."""

    def __init__(self, positions: Positions, horizon: int) -> None:
        places, self._horizon = positions.plan.places, horizon
        self._may_cut, self._value = places.players == 1, positions._cases.codes.value
        named = (places.shared | places.each).items()
        self._places = {name: place for name, place in named if name[0] != "_"}
        self._codes: dict[str, set[int]] = {name: set() for name in self._places}

    def are_beyond(self, rows: Array) -> Array:
        beyond = np.zeros(len(rows), bool)
        for name, place in self._places.items():
            codes, known = rows[:, place], self._codes[name]
            fresh = [c for c in np.unique(codes).tolist() if c not in known]
            fresh = [code for code in fresh if isinstance(self._value(place, code), int | float)]
            room = self._horizon - len(known)
            known.update(fresh[:room])
            if fresh[room:]:
                if not self._may_cut:
                    raise limits.endless_counter(name)
                beyond |= np.isin(codes, fresh[room:])
        return beyond

    @property
    def widest(self) -> str:
        return max(self._codes, key=lambda name: len(self._codes[name]), default="")

    def fix(self) -> str:
        count = len(self._codes.get(self.widest, ()))
        if count < 3:
            return "Make the game smaller"
        return f"Make it smaller (the counter {self.widest!r} reached {count:,} different values)"


def _watched(plan: Plan) -> Plan:
    """The same game, whose turns also notice a look for "rivals", or "order" changed."""

    class Turn(plan.turn):  # type: ignore[misc, name-defined]
        __slots__ = ()

        @property
        def seats(self) -> Any:
            self._notice("rivals")
            return super().seats

        def go_again(self) -> None:
            self._notice("order")
            super().go_again()

        def sit_out(self) -> None:
            self._notice("order")
            self._notice("lost turns")
            super().sit_out()

        def win(self, *seats: Any) -> None:
            self._notice("order")
            super().win(*seats)

    watched = object.__new__(Plan)
    vars(watched).update(vars(plan), turn=Turn)
    return watched
