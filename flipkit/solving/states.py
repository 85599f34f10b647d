"""Listing a game that is written as classes, one state at a time, through its public methods."""

from array import array
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from math import log
from random import Random
from typing import Any

import numpy as np

from flipkit.errors import RulesError
from flipkit.game import Rules, State
from flipkit.solving import limits
from flipkit.solving.graph import LUCK, Array, Graph, ending
from flipkit.stepping import Steps

_MOST_WITH_SECRETS = 50_000  # states
_SAMPLE, _LONGEST_SAMPLE = 40_000, 1_500  # moves in all, and in one game


class States:
    """Every state that a game can reach. `explore` fills it."""

    graph: Graph

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules, self._players = rules, players
        self._nodes: dict[Hashable, int] = {}
        """By what the player sees."""
        self._views: list[Any] = []
        self._moves: list[Sequence[Any]] = []
        self.twins: list[tuple[int, int]] = []
        """Nodes that the player can't tell apart."""

    def explore(self, most: limits.Limits) -> Steps[None]:
        """It yields the share of the states found so far whose moves it has listed."""
        start = self._rules.start(self._players, 0)
        self._check_seed_is_idle(start)
        self.counts_moves = self._players == 1 and type(start).ends_turn is State.ends_turn
        """With nobody to pass to, a game that doesn't say when a turn ends has one each move."""
        waiting, numbers = deque([start]), {frozen(start): 0}
        owners, first, targets, kinds = array("b"), array("i", [0]), array("i"), array("i")
        known: dict[tuple[float, bool], int] = {}
        offers: dict[Sequence[Any], Sequence[Any]] = {}
        while waiting:
            state = waiting.popleft()
            chances = {} if state.winners else state.chances()
            moves = () if state.winners else tuple(chances or state.moves())
            owners.append(LUCK if chances else state.player if moves else self._ending(state))
            is_choice = owners[-1] > LUCK
            self._moves.append(offers.setdefault(moves, moves) if is_choice else ())
            self._views.append(self._note_view(state) if is_choice else None)
            for move in moves:
                if not (chance := float(chances[move]) if chances else 1.0):
                    continue
                after, fresh = state._apply_listed(move), len(numbers)
                targets.append(numbers.setdefault(frozen(after), fresh))
                if targets[-1] == fresh:
                    waiting.append(after)
                ends_turn = is_choice if self.counts_moves else state.ends_turn(after)
                ends_turn = bool(ends_turn or (after.winners and not self.counts_moves))
                kinds.append(known.setdefault((chance, ends_turn), len(known)))
            first.append(len(targets))
            if not len(owners) % 100:
                if self.twins and len(numbers) > _MOST_WITH_SECRETS:
                    raise secrets()
                self._check_size(len(numbers), len(targets), most)
                yield len(owners) / len(numbers)
        shares, turns = np.array([*known, (1.0, False)]).T
        owner, starts, target, kind = map(np.array, (owners, first, targets, kinds))
        self.graph = Graph(self._players, owner, starts, target, kind, shares, turns.astype("i1"))

    def check_within(self, most: limits.Limits) -> None:
        self._check_size(self.graph.size, len(self.graph.target), most)

    def _ending(self, state: State) -> int:
        if not state.winners and self._players > 1:
            raise RulesError(
                f"the game is stuck at {state!r}: there are no moves, and no winners. "
                "For a draw, list everyone in `winners`."
            )
        return ending(tuple(state.winners))

    def _note_view(self, state: State) -> Any:
        node, seen = len(self._views), _parts(state.view(state.player))
        if (twin := self._nodes.setdefault(seen, node)) != node:
            self.twins.append((twin, node))
        return seen

    def _check_size(self, states: int, moves: int, most: limits.Limits) -> None:
        if states > most.states:
            raise limits.too_large(most.states, "positions")
        if moves > most.moves:
            raise limits.too_large(most.moves, "moves in all")

    def _check_seed_is_idle(self, start: State) -> None:
        """Luck that comes from the seed is hidden: a shuffle, say, or a die rolled in `apply`."""
        for seed in range(1, 6):
            rng, one, other = Random(seed), start, self._rules.start(self._players, seed)
            for _ in range(60):
                if frozen(one) != frozen(other):
                    raise limits.hidden(
                        f"{self._rules.title} is shuffled or rolled from its seed, out of sight",
                        "If nothing is secret, give all luck as the state's chances()",
                    )
                if one.winners or not one.moves():
                    break
                move = rng.choice(one.moves())
                one, other = one.apply(move), other.apply(move)

    def locate(self, view: Any) -> int | None:
        return self._nodes.get(_parts(view))

    def moves(self, node: int) -> Sequence[Any]:
        return self._moves[node]

    def facts(self, nodes: Array) -> dict[str, Array]:
        """What the first player sees at each node, by name."""
        views, facts = [self._views[node] for node in nodes.tolist()], {}
        for nth, name in enumerate(views[0][0], start=1):
            if name in ("moves", "rules") or name[0] == "_":
                continue
            values = [view[nth] if view[0] == views[0][0] else None for view in views]
            if all(type(value) is tuple and len(value) == self._players for value in values):
                for whose, own in zip(("your", "their"), zip(*values, strict=True), strict=False):
                    facts[f"{whose} {name}"] = _column(own)
            else:
                facts[name] = _column(values)
        return facts


def secrets() -> limits.Unsolvable:
    return limits.hidden(
        "a player's view leaves out something that matters",
        "If it is no secret, add it to view(seat)",
    )


def _column(values: Sequence[Any]) -> Array:
    is_numbers = all(isinstance(value, int | float) for value in values)
    return np.array(values) if is_numbers else np.fromiter(values, object, len(values))


def frozen(value: Any) -> Hashable:
    """What something holds, in a form that can be a dict's key."""
    kind: Any = type(value)
    if kind.__eq__ is not object.__eq__:
        try:
            hash(value)
        except TypeError:
            pass
        else:
            return value  # type: ignore[no-any-return]
    if isinstance(value, np.ndarray):
        return frozen(value.tolist())
    if isinstance(value, Mapping):
        return frozenset((key, frozen(each)) for key, each in value.items())
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, Sequence):
        return tuple(map(frozen, value))
    if isinstance(value, Random):
        return value.getstate()
    return _parts(value) if isinstance(value, State) or _is_plain_object(value) else value


def _is_plain_object(value: Any) -> bool:
    return bool(_names(value)) and not callable(value) and not hasattr(value, "_name_")  # an Enum


def _parts(thing: Any) -> tuple[Any, ...]:
    """The names of what it holds, and then their values."""
    names = _names(thing)
    values = tuple([getattr(thing, name, None) for name in names])
    return (names, *map(frozen, values))


def _names(thing: Any) -> tuple[str, ...]:
    kind: type = type(thing)
    return _declared(kind) or _shared(tuple(getattr(thing, "__dict__", ())))


@cache
def _declared(kind: type) -> tuple[str, ...]:
    if is_dataclass(kind):
        return tuple(field.name for field in fields(kind) if field.compare)
    slots = (name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))
    return (*getattr(kind, "_fields", ()), *slots)


@cache
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    """One copy, however many views have these names."""
    return names


def least_size(rules: Rules, players: int) -> Steps[tuple[float, float]]:
    """Low estimates of the states and the moves in a game, from how seldom random games meet.

    It is Chao's estimate of the species that a survey has missed, made for each stage of the game.
    """
    rng, steps, offered = Random(0), 0, 0
    games: Counter[Hashable] = Counter()
    stages: dict[Hashable, int] = {}
    states = 0.0
    # It stops early if the game is plainly small, or plainly far too large.
    while steps < _SAMPLE / 5 or (steps < _SAMPLE and 10 * steps < states < 5 * limits.FULL.states):
        # Each game has its own tastes, and its own loaded dice, so that they spread out.
        tastes: dict[Any, float] = defaultdict(lambda: 0.02 + rng.random() ** 3)
        state, met = rules.start(players, 0), set()
        for depth in range(1, _LONGEST_SAMPLE):
            steps += 1
            if state.winners or not (legal := state.moves()):
                break
            offered += len(legal)
            weights = [tastes[state.player, move] for move in legal]
            state = state._apply_listed(rng.choices(legal, weights)[0])
            met.add(key := frozen(state))
            stages.setdefault(key, int(log(depth, 2)))
            if not steps % 200:
                yield
        games.update(met)
        if steps // 1000 > (steps - depth) // 1000:
            tally = Counter((stages[key], times) for key, times in games.items() if times < 3)
            missed = (n * (n - 1) / (2 * tally[s, 2] + 2) for (s, t), n in tally.items() if t == 1)
            states = len(games) + sum(missed)
    return states, states * offered / steps
