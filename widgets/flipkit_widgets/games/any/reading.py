"""Making sense of a game that was written as classes, from its views alone."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from flipkit.game import Move, Rules, State
from flipkit.turns.question import Kind

_NOT_COUNTERS = ("seat", "moves", "rules", "player", "players", "winners")
_TRIAL_GAMES, _TRIAL_MOVES = 3, 60
_MOST_COMPARED = 12


class Shape(NamedTuple):
    private: frozenset[str]
    """The parts of a view that differ from seat to seat."""
    each: frozenset[str]
    """The parts that have an entry for each seat."""


def parts_of(view: Any) -> dict[str, Any]:
    """What a view holds, by name."""
    if is_dataclass(view):
        names = [field.name for field in fields(view)]
    else:
        names = [*getattr(view, "_fields", ())] or [*getattr(view, "__dict__", ())] or dir(view)
    parts = {n: getattr(view, n) for n in names if n[0] != "_" and n not in _NOT_COUNTERS}
    return {name: part for name, part in parts.items() if not callable(part)}


@lru_cache(maxsize=16)
def shape_of(rules: Rules) -> Shape:
    """It is learnt from trial games, so that the layout says nothing about the real one."""
    private: set[str] = set()
    fits: dict[str, bool] = {}
    for state in trials(rules):
        views = [parts_of(state.view(seat)) for seat in range(state.players)]
        for name, part in views[0].items():
            is_row = isinstance(part, list | tuple) and len(part) == state.players
            fits[name] = is_row and fits.get(name, True)
        private |= {name for view in views for name in view if not is_agreed(name, views)}
    return Shape(frozenset(private), frozenset(name for name in fits if fits[name]))


def is_agreed(name: str, views: list[dict[str, Any]]) -> bool:
    return len({repr(view.get(name)) for view in views}) == 1


def trials(rules: Rules) -> Iterator[State]:
    """The states of a few short games, played at random."""
    sizes = rules._table_sizes()
    for seed in range(_TRIAL_GAMES):
        with suppress(Exception):  # a fault in the game is told when a real one meets it
            state, rng = rules.start(sizes[seed % len(sizes)], seed), Random(seed)
            for _ in range(_TRIAL_MOVES):
                if state._is_over:
                    break
                yield state
                state = state.apply(rng.choice(list(state.moves())))


def is_secret(state: State, move: Move) -> bool:
    """Would some other move here have looked just the same to the other seats?"""

    def seen_after(made: Move) -> str:
        after, others = state.apply(made), set(range(state.players)) - {state.player}
        return repr([parts_of(after.view(seat)) for seat in others])

    if state.players == 1 or not shape_of(state.rules).private:
        return False
    rest = islice((other for other in state.moves() if other != move), _MOST_COMPARED)
    return seen_after(move) in map(seen_after, rest)


def kind_of_luck(chances: Mapping[Any, Any]) -> Kind:
    if set(chances) == {"heads", "tails"}:
        return "coin"
    is_numbered = list(chances) == [*range(1, len(chances) + 1)]
    return "roll" if is_numbered and len(set(chances.values())) == 1 else "chance"
