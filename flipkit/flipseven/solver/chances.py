"""The coach's live figures: a hint, and every seat's chance to win."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import log
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _waiting, _wording
from flipkit.flipseven.solver import duel as _duel
from flipkit.flipseven.solver._chain import Chain
from flipkit.flipseven.solver._house import between_players
from flipkit.flipseven.solver._outlook import view_of
from flipkit.flipseven.solver.duel import Duel, dueling
from flipkit.flipseven.solver.sheets import Array, check_followed
from flipkit.flipseven.solver.solve import HouseSolution, Solution, solve, solving
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.probability.formats import percent
from flipkit.solving import limits
from flipkit.solving.advice import Advice
from flipkit.solving.solved import rising
from flipkit.stepping import Steps, finish

ASSUMES = "This assumes that everyone plays to fill their own sheet in the fewest turns."
_MOST_KEPT = 2_000_000  # chances, at 8 bytes each


@dataclass(frozen=True, repr=False)
class WinChances:
    """Each seat's chance to win. A shared win is split evenly, so they add up to 1."""

    seats: tuple[float, ...]
    assumes: str

    def __getitem__(self, seat: int) -> float:
        return self.seats[seat]

    def __iter__(self) -> Iterator[float]:
        return iter(self.seats)

    def __len__(self) -> int:
        return len(self.seats)

    def _rows(self) -> list[tuple[str, str]]:
        return [(f"Player {seat + 1}", percent(chance)) for seat, chance in enumerate(self)]

    def __repr__(self) -> str:
        return f"{', '.join(map(' '.join, self._rows()))}. {self.assumes}"

    def _repr_html_(self) -> str:
        table = markup.table("Chance to win", ("Player", "Chance"), self._rows())
        return table + _wording.paragraph(self.assumes)


def hint(view: View | State, *, duel: Duel | None = None, neutral: bool = False) -> Advice:
    """Advice for this position: to win if a solved duel is given, else for the fewest turns."""
    view = view_of(view)
    coach = check_duel(duel) or _coach(view.rules, len(view.sheets))
    return coach.advice(view, neutral=neutral)


def win_chances(view: View | State, *, duel: Duel | None = None) -> WinChances:
    """Each seat's chance to win from any moment of a game, even with coins in the air."""
    at: Any = view_of(view)
    rules, players = check_followed(at.rules), len(at.sheets)
    if at.winners or (rules.house and not at._pause.question):  # a lone player may have lost
        shares = tuple(1 / len(at.winners) if s in at.winners else 0.0 for s in range(players))
        return WinChances(shares, _duel.ASSUMES if check_duel(duel) else ASSUMES)
    coach = check_duel(duel) or _coach(rules, players, must_race=True)
    if isinstance(coach, Duel):
        return WinChances(coach._chances(at), _duel.ASSUMES)
    if isinstance(coach, HouseSolution):
        return WinChances(coach._live_chances(at._pause), ASSUMES)
    return WinChances(_in_a_race(at, coach), ASSUMES)


def _coach(rules: Rules, players: int, must_race: bool = False) -> Solution | Duel:
    return finish(finding_coach(rules, players, must_race)) if rules.house else solve(rules)


def finding_coach(
    rules: Rules, players: int, must_race: bool = False, quick: bool = False
) -> Steps[Solution | Duel]:
    """One player's best play, if that serves at this table, or else the duel."""
    try:
        best = yield from solving(rules, quick, is_alone=players == 1)
        if isinstance(best, HouseSolution) and players > 1:
            if not best._game.is_own:
                raise between_players(rules)
            if must_race:
                best._check_is_a_race()
    except limits.Unsolvable as why:
        if players != 2 or not rules.house or rules._what_a_subclass_changes():
            raise
        if isinstance(why, limits.TooLarge):
            raise
        try:
            return (yield from dueling(rules, quick))
        except limits.TooLarge:
            raise why from None
    return best


def preparing(rules: Rules, players: int) -> Steps[None]:
    """Solve whatever the coach needs under house rules, yielding the share done."""
    if rules.house:
        with suppress(limits.Unsolvable):
            yield from rising(finding_coach(rules, players, must_race=True), 0, 0.9)
            if players == 2:  # for the perfect opponent
                yield from rising(dueling(rules, quick=True), 0.9, 1)


def check_duel(duel: object) -> Duel | None:
    if duel is None or isinstance(duel, Duel):
        return duel
    raise FlipkitError(f"duel is {duel!r}. Give the result of flipseven.duel(rules), or None.")


def _in_a_race(view: View, best: Solution) -> tuple[float, ...]:
    """Players who ignore each other are separate runners. Round 1 is the one being played."""
    sheets = [best._sheets.number(sheet) for sheet in view.sheets]
    mover = sheets[view.player]
    if best not in _curves:
        _curves[best] = _Curves(best._chain)
    rounds, curves = _curves[best].of([*sheets, *best._sheets.successors(mover)])
    seats, after_this_turn = curves[: len(sheets)], curves[len(sheets) :]
    seats[view.player] = best._outlook(mover).endings(view) @ after_this_turn
    for seat in range(view.player + 1):  # these have no more turns to come in this round
        seats[seat] = np.interp(rounds - 1, rounds, seats[seat], left=1)
    return _waiting.race(rounds, list(seats), view.rules.equal_turns)


class _Curves:
    """Each sheet's chance of outlasting so many turns. A large game keeps the nearest sheets'."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self._rows = np.full(chain.sheets.size, -1)
        self._rounds = self._table = np.empty(0)

    def of(self, sheets: list[int]) -> tuple[Array, Array]:
        if self._rows[sheets].min() < 0:
            self._work_out(self._nearest(sheets))
        return self._rounds, self._table[self._rows[sheets]]

    def _nearest(self, sheets: list[int]) -> Array:
        """The sheets that these will reach soonest, as many as there is room for."""
        chain, pace = self._chain, _waiting.pace_of(self._chain)
        length = pace * (2 + log(1 + _waiting.longest_likely(chain) / pace))
        room = max(len(sheets), int(_MOST_KEPT / length))
        if room >= chain.sheets.size:
            return np.arange(chain.sheets.size)
        found = np.unique(sheets)
        while len(found) < len(wider := np.union1d(found, chain.sheets.after[:, found])) <= room:
            found = wider
        return found

    def _work_out(self, sheets: Array) -> None:
        curves = _waiting.unfinished(self._chain, _waiting.pace_of(self._chain))
        steps = [(turns, chances[sheets]) for turns, chances in curves]
        self._rounds = np.array([turns for turns, _ in steps])
        self._table = np.array([chances for _, chances in steps]).T
        self._rows[:] = -1
        self._rows[sheets] = np.arange(len(sheets))


_curves: WeakKeyDictionary[Solution, _Curves] = WeakKeyDictionary()
