"""Running a step once for all the positions that look alike to it.

A roll in Pig never reads the other player's score, so one run tells what it does for all hundred
of them. The positions that agree on everything that a step reads are one `Case`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import numpy as np

from flipkit.solving import limits
from flipkit.solving._index import Column, Index
from flipkit.solving.graph import LUCK, Array, ending
from flipkit.stepping import Steps
from flipkit.turns.cells import Cells, Values
from flipkit.turns.question import Question
from flipkit.turns.step import WINNERS, Plan

ANY = -1
Read = tuple[int, int]
"""A place, and the code that it was compared with, or ANY if its value was taken."""
Narrow = Callable[[Question], Sequence[Any]]
"""Gives the answers that are worth trying."""

_SMALL = 1000
_MOST_WAYS = 60_000  # for one step to go
_MOST_ANSWERS = 400
_NEGLIGIBLE = 1e-16
_MIX = np.uint64(0x9E3779B97F4A7C15)


class Codes:
    """A number for each value of each place. A small count's is its double, so it can be added."""

    def __init__(self, places: int) -> None:
        self._codes: list[dict[Any, int]] = [{} for _ in range(places)]
        self._values: list[list[Any]] = [[] for _ in range(places)]

    def of(self, place: int, value: Any) -> int:
        if type(value) is int and 0 <= value < _SMALL:
            return 2 * value
        codes = self._codes[place]
        if value not in codes:
            if isinstance(value, int | float) and 0 <= value < _SMALL and value == int(value):
                return 2 * int(value)  # True and 1.0 are equal to 1, so they share its code
            codes[value] = 2 * len(codes) + 1
            self._values[place].append(value)
        return codes[value]

    def row(self, values: Sequence[Any]) -> list[int]:
        return [self.of(place, value) for place, value in enumerate(values)]

    def value(self, place: int, code: int) -> Any:
        return self._values[place][code >> 1] if code & 1 else code >> 1

    def values(self, row: Sequence[int]) -> Values:
        known = zip(row, self._values, strict=True)
        return tuple([rare[code >> 1] if code & 1 else code >> 1 for code, rare in known])


class _Watched(Cells):
    """Notes what is read of the position that the step began with."""

    __slots__ = ("_began", "_reads")

    def __init__(self, values: Any, began: Values, reads: dict[Any, None]) -> None:
        self.values, self._began, self._reads = list(values), began, reads

    def get(self, place: int) -> Any:
        self._reads[place] = None
        return self.values[place]

    def has(self, place: int, value: Any) -> bool:
        if place not in self._reads:  # so only `add` can have changed it
            now, began = self.values[place], self._began[place]
            self._reads[place, value if now == began else value - (now - began)] = None
        return bool(self.values[place] == value)

    def set(self, place: int, value: Any) -> None:
        self._reads[place] = None  # so that the change is the same for the whole case
        self.values[place] = value

    def copy(self) -> Cells:
        return _Watched(self.values, self._began, self._reads)


class Edge(NamedTuple):
    node: int
    """The case's node that it leads to, or -1 if it leads to the next position."""
    chance: float
    turns: int
    changes: tuple[tuple[int, int], ...]
    """Places, and what is added to their codes."""


class Node(NamedTuple):
    owner: int
    answers: tuple[Any, ...]
    question: Question | None
    moves: Sequence[Any]
    """One for each edge."""
    changes: tuple[tuple[int, int], ...]
    """What the step had changed when it asked."""
    edges: list[Edge]


@dataclass
class Case:
    number: int
    reads: list[Read] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)


class Cases:
    """Sorts positions into cases, down a tree that asks what the step would ask."""

    def __init__(self, plan: Plan, narrow: Narrow | None, notice: Callable[[str], None]) -> None:
        self.plan, self._narrow, self._notice = plan, narrow, notice
        self.codes = Codes(len(plan.places.start))
        self.found: list[Case] = []
        self.runs = 0
        self._first: Array | None = None
        self._varies = np.arange(len(plan.places.start)) == WINNERS
        self._plant()

    def _plant(self) -> None:
        self._forks = Index()
        self._asks = Column(np.int32, 3)
        """For each fork: a place and a code, as in a `Read`, and then -1 or else the case."""
        self._paths: list[tuple[int, list[tuple[int, int, int]], int]] = []
        """For each fork: a case that passes it, its reads with their answers, and how far along."""

    def sort(self, rows: Array) -> Steps[Array]:
        """The number of each position's case."""
        self._first = rows[0].copy() if self._first is None else self._first
        varies = self._varies | (rows != self._first).any(axis=0)
        if (varies != self._varies).any():  # the tree doesn't ask about what has never changed
            self._varies = varies
            self._plant()
        cases, going = np.empty(len(rows), np.intp), np.arange(len(rows))
        forks, answers = np.full(len(rows), -1), rows[:, WINNERS]
        flat = rows.ravel()
        while going.size:
            keys = (((forks + 1).astype(np.int64) << 32) + answers).view(np.uint64) * _MIX
            after, fresh = self._forks.add(keys)
            for at in fresh.tolist():
                yield from self._grow(forks.item(at), answers.item(at), rows[going[at]])
            place, versus, case = self._asks.values.take(after, axis=0).T
            cases[going] = case
            on = np.flatnonzero(case < 0)
            going, forks, versus = going[on], after[on], versus[on]
            codes = flat.take(going * rows.shape[1] + place[on])
            answers = np.where(versus == ANY, codes, codes == versus)
        return cases

    def _grow(self, fork: int, answer: int, row: Array) -> Steps[None]:
        number, path, depth = self._paths[fork] if fork >= 0 else (-1, [], -1)
        if fork < 0 or path[depth][2] != answer:
            codes, varies = row.tolist(), self._varies.tolist()
            case = yield from self._run(codes)
            number = case.number
            path = [
                (place, versus, codes[place] if versus == ANY else codes[place] == versus)
                for place, versus in case.reads
                if varies[place] and place != WINNERS
            ]
        depth += 1
        self._paths.append((number, path, depth))
        self._asks.extend([(*path[depth][:2], -1) if depth < len(path) else (0, 0, number)])

    def _run(self, codes: list[int]) -> Steps[Case]:
        """Take the step in every way that it can go."""
        began, case = self.codes.values(codes), Case(len(self.found))
        self.found.append(case)
        if began[WINNERS]:
            case.nodes.append(Node(ending(began[WINNERS]), (), None, (), (), []))
            return case
        reads: dict[Any, None] = {}
        ways: list[tuple[Node | None, tuple[Any, ...], float, float]] = [(None, (), 1.0, 1.0)]
        for parent, answers, chance, luck in ways:
            step = self.plan.kind(self.plan, _Watched(began, began, reads), answers)
            if len(answers) > 12 and luck < _NEGLIGIBLE:  # as in "roll again on every 6"
                step.guess = _guesser()
            question = step.run()
            for what in step.noticed:
                self._notice(what)
            changes = tuple(
                (place, self.codes.of(place, value) - codes[place])
                for place, value in enumerate(step.cells.values)
                if value != began[place]
            )
            if question is None:
                if parent is None:
                    case.nodes.append(parent := Node(LUCK, (), None, (), (), []))
                parent.edges.append(Edge(-1, chance, step.turns_ended, changes))
            else:
                if parent:
                    parent.edges.append(Edge(len(case.nodes), chance, 0, ()))
                moves = self._narrow(question) if self._narrow else question.moves
                owner = LUCK if question.chances else question.seat
                case.nodes.append(node := Node(owner, answers, question, moves, changes, []))
                for move in moves:
                    share = float(question.chances.get(move, 1))
                    ways.append((node, (*answers, move), share, luck * share))
                if len(ways) > _MOST_WAYS or len(answers) > _MOST_ANSWERS:
                    raise _too_many_ways()
            self.runs += 1
            if not self.runs % 50:
                yield
        case.reads = [
            (read, ANY) if isinstance(read, int) else (read[0], self.codes.of(*read))
            for read in reads
        ]
        return case


def _guesser() -> Callable[[Question], Any]:
    rng, asked = Random(0), iter(range(_MOST_ANSWERS))

    def guess(question: Question) -> Any:
        if next(asked, None) is None:
            raise _too_many_ways()
        return rng.choice(question.moves)

    return guess


def _too_many_ways() -> limits.Unsolvable:
    return limits.refusal(
        f"one call of a rule's function can go over {_MOST_WAYS:,} ways, too many to solve",
        "Keep a running total in a counter and roll once in each call, with no loop",
    )
