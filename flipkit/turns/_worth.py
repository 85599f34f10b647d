"""How good a position is for each seat. Whether a counter is good to have is learnt by playing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from flipkit.errors import FlipkitError
from flipkit.game import Move, Rules, State

_WIN = 1000.0
_A_MOVE = 1e-6  # so that of two ways to one place, the shorter is taken
_A_LITTLE = 0.01
_GAMES, _LONGEST = 24, 400


class Worth(NamedTuple):
    prospects: float
    """The weight of what the game itself says of each seat."""
    counters: dict[str, float]

    def of(self, state: State, moves: int) -> list[float]:
        """Each seat's lead over the others, in a position that took so many moves to reach."""
        seats, delay = range(state.players), moves * _A_MOVE
        if winners := state.winners:
            share = len(winners) / state.players if state.players > 1 else 0
            return [_WIN * ((seat in winners) - share) - delay for seat in seats]
        if state._is_lost:
            return [delay - _WIN]
        own = [self.prospects * value for value in state._prospects()] or [0.0] * state.players
        for name, counts in _counters(state).items() if self.counters else ():
            own = [was + self.counters.get(name, 0) * n for was, n in zip(own, counts, strict=True)]
        return [own[seat] - _threat(own[:seat] + own[seat + 1 :]) - delay for seat in seats]


def _threat(rivals: list[float]) -> float:
    """The leader counts most."""
    return (max(rivals) + sum(rivals) / len(rivals)) / 2 if rivals else 0.0


@lru_cache(maxsize=32)
def worth_for(rules: Rules) -> Worth:
    """A little more of a counter is better, unless trial games show that it decides who wins."""
    sizes = rules._table_sizes()
    players = next((size for size in sizes if size > 1), sizes[0])
    start = rules.start(players, 0)
    names = list(_counters(start))
    ends = _trial_games(rules, players) if names and players > 1 else []
    if len(ends) < _GAMES // 3:
        return Worth(1, dict.fromkeys(names, _A_LITTLE))
    votes: Counter[str] = Counter()
    for end in ends:
        for name, counts in {"": end.standing(), **_counters(end)}.items():
            votes[name] += _favours_the_winner(counts, end.winners)

    def weight(name: str) -> float:
        clear = 0.6 * len(ends)  # a margin that luck alone seldom gives
        size = 1 if abs(votes[name]) > max(votes[""], clear) else _A_LITTLE
        return -size if votes[name] < -clear else size

    is_a_guide = votes[""] > len(ends) / 4
    return Worth(1 if is_a_guide else 0, {name: weight(name) for name in names})


def _favours_the_winner(counts: Sequence[float], winners: tuple[int, ...]) -> int:
    losers = [count for seat, count in enumerate(counts) if seat not in winners]
    lead = counts[winners[0]] - sum(losers) / len(losers) if losers else 0
    return (lead > 0) - (lead < 0)


def _trial_games(rules: Rules, players: int) -> list[State]:
    ends, rng = [], Random(0)
    for seed in range(_GAMES):
        with suppress(FlipkitError):
            state = rules.start(players, seed)
            for _ in range(_LONGEST):
                if state.winners:
                    ends.append(state)
                    break
                habit = None if state.chances() else state._habit()
                state = state.apply(any_move(state, rng) if habit is None else habit)
    return ends


def any_move(state: State, rng: Random) -> Move:
    chances = state.chances()
    if chances:
        return rng.choices([*chances], [*map(float, chances.values())])[0]  # type: ignore[no-any-return]
    return rng.choice(state.moves())  # type: ignore[no-any-return]


def _counters(state: State) -> dict[str, Any]:
    """Those that hold a number for each seat."""
    if not (pause := state._paused):
        return {}
    places = pause.plan.places
    each = {name: places.by_seat(pause.values, name) for name in places.each if name[0] != "_"}
    return {name: row for name, row in each.items() if all(isinstance(n, int | float) for n in row)}
