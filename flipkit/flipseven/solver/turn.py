"""The best way to play one turn, given what each final count of matches would gain.

`gains[count, column]` holds many turns side by side, one in each column. No gain is negative.

An option is a way to pick up coins: how many are thrown, and how many matches stay down. If one
more coin is thrown, it lands as a match or as a miss, so each option's value is a weighted mean
of two options that throw one coin fewer. The options form Pascal's triangle, upside down.
"""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from math import comb
from typing import NamedTuple

import numpy as np

from flipkit.flipseven.moves import CALLS, Keep, Move, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.sheets import Array

HEADS, TAILS = 0, 1
SIDES = ("heads", "tails")


class Plans(NamedTuple):
    """Every decision of a turn, for each column."""

    calls: Array
    """calls[column] is HEADS or TAILS."""
    picks: Array
    """picks[reflips_left - 1, matches, column] is the number of an option."""

    def part(self, columns: slice | Array) -> "Plans":
        return Plans(self.calls[columns], self.picks[:, :, columns])

    def rows(self) -> Array:
        """A row for each decision: the call, and then the picks."""
        return _stacked(self.calls, self.picks)


class Decision(NamedTuple):
    """One moment of a turn at which the player chooses. `side` is None before the call."""

    side: int | None
    matches: int
    reflips_left: int

    @classmethod
    def of(cls, turn: "Turn", row: int, side: int = HEADS) -> "Decision":
        """The decision that a row of `Plans.rows` is for."""
        left, matches = divmod(row - 1, turn.coins + 1)
        return cls(side, matches, left + 1) if row else cls(None, 0, 0)

    @property
    def call(self) -> str | None:
        return None if self.side is None else SIDES[self.side]

    def move(self, turn: "Turn", plans: Plans, column: int) -> Move:
        if self.side is None:
            return CALLS[int(plans.calls[column])]
        return turn.move(
            self.matches, plans.picks.item(self.reflips_left - 1, self.matches, column)
        )


def _stacked(for_call: Array, for_picks: Array) -> Array:
    return np.concatenate([for_call[None], for_picks.reshape(-1, len(for_call))])


class Turn:
    """The arithmetic of one turn under some rules: in floats, or else in exact fractions."""

    def __init__(self, rules: Rules, exact: bool = False) -> None:
        self.coins, self.reflips = rules.coins, rules.reflips
        self.reflip_matches = rules.reflip_matches
        heads: float | Fraction = rules._exact_p_heads if exact else rules.p_heads
        tails = 1 - rules._exact_p_heads if exact else float(1 - rules._exact_p_heads)
        self._odds = ((heads, tails), (tails, heads))
        self._margin = 1 if exact else 1 + 1e-12  # so that rounding errors break no ties
        self._kind = object if exact else float
        self.sides = (HEADS,) if heads == tails else (HEADS, TAILS)
        """The calls that are worth comparing."""

        widths = range(self.coins + 1, 0, -1)
        self._rows = [slice(*ends) for ends in pairwise([0, *accumulate(widths)])]
        self.options = [(thrown, kept) for thrown, n in enumerate(widths) for kept in range(n)]
        """(coins thrown, matches kept). Options 0 to `coins` throw nothing: they are Keep."""
        self.first_toss = np.array([self.toss(self.coins, 0, side) for side in (HEADS, TAILS)])
        self.columns = 250_000 // len(self.options)
        """How many columns to work on at once."""

    def toss(self, thrown: int, kept: int, side: int) -> Array:
        """The chance of each count, once these coins have landed beside the matches kept."""
        hit, miss = self._odds[side]
        chances = np.zeros(self.coins + 1, self._kind)
        for hits in range(thrown + 1):
            chances[kept + hits] = comb(thrown, hits) * hit**hits * miss ** (thrown - hits)
        return chances

    @cached_property
    def landings(self) -> Array:
        """landings[side, option, count] is the chance of that count after that option."""
        return np.array([[self.toss(*o, side) for o in self.options] for side in (HEADS, TAILS)])

    def option(self, matches: int, move: Keep | Reflip) -> int:
        if isinstance(move, Keep):
            return matches
        return int(self._rows[move.matches + move.misses].start + matches - move.matches)

    def move(self, matches: int, option: int) -> Keep | Reflip:
        thrown, kept = self.options[option]
        return Reflip(matches - kept, thrown - matches + kept) if thrown else Keep()

    # What a turn is worth

    def value(self, gains: Array) -> Array:
        """The expected gain of a turn that is played as well as it can be."""
        by_call = []
        for side in self.sides:
            values = gains
            for _ in range(self.reflips):
                values = self._best_of(self._triangle(values, side))
            by_call.append(self.before_toss(values, side))
        return by_call[0] if len(by_call) == 1 else np.maximum(*by_call)

    def before_toss(self, values: Array, side: int) -> Array:
        mean: Array = np.einsum("m,mc->c", self.first_toss[side].astype(values.dtype), values)
        return mean

    def _triangle(self, values: Array, side: int) -> list[Array]:
        """rows[thrown][kept] is the mean of `values` after that option."""
        hit, miss = self._odds[side]
        rows = [values.copy()]
        for _ in range(self.coins):
            last = rows[-1]
            if hit == miss:  # the usual case, in two passes rather than three
                row = last[1:] + last[:-1]
                row *= hit
            else:
                row = last[1:] * hit
                row += last[:-1] * miss
            rows.append(row)
        return rows

    def _best_of(self, rows: list[Array]) -> Array:
        """For each count of matches, the value of its best option. This uses up `rows`."""
        for more, fewer in pairwise(reversed(rows)):
            for reach in self._one_more_coin:
                row = fewer[reach]
                np.maximum(row, more, out=row)
        return rows[0]

    @cached_property
    def _one_more_coin(self) -> tuple[slice, ...]:
        """Which of a row's options can become the next row's: by picking up a miss, or a match."""
        a_miss, a_match = slice(None, -1), slice(1, None)
        return (a_miss, a_match) if self.reflip_matches else (a_miss,)

    def worth(self, gains: Array, side: int) -> tuple[Array, Array]:
        """The best values[reflips_left, matches], and those of options[reflips_left - 1, each]."""
        values = np.empty((self.reflips + 1, *gains.shape), gains.dtype)
        options = np.empty((self.reflips, len(self.options), gains.shape[1]), gains.dtype)
        values[0] = gains
        for left in range(self.reflips):
            rows = self._triangle(values[left], side)
            options[left] = np.concatenate([gains, *rows[1:]])  # Keep ends the turn
            values[left + 1] = self._best_of(rows)
        return values, options

    # How to play it

    def plan(self, gains: Array, side: int | None = None) -> Plans:
        """The best decisions. A tie goes to heads, and to throwing fewer coins."""
        sides = self.sides if side is None else (side,)
        values, picks = [], []
        for call in sides:
            best, options = self.worth(gains, call)
            values.append(self.before_toss(best[-1], call))
            picks.append(self._pick(options))
        if len(sides) == 1:
            return Plans(np.full(gains.shape[1], sides[0], np.uint8), picks[0])
        tails = values[TAILS] > values[HEADS] * self._margin
        return Plans(tails.astype(np.uint8), np.where(tails, picks[TAILS], picks[HEADS]))

    def _pick(self, options: Array) -> Array:
        """As `_best_of`, but remembering which option was best. This uses up `options`."""
        picks = np.empty(options.shape, np.uint8)
        picks[:] = np.arange(len(self.options))[:, None]
        for more, fewer in pairwise(reversed(self._rows)):
            for reach in self._one_more_coin:
                values = options[:, fewer][:, reach]
                better = options[:, more] > values * self._margin
                np.copyto(values, options[:, more], where=better)
                np.copyto(picks[:, fewer][:, reach], picks[:, more], where=better)
        return picks[:, self._rows[0]]

    def follow(self, plans: Plans) -> tuple[Array, Array]:
        """The chance of facing each decision in `Plans.rows`, and of each final count."""
        faced = np.empty(plans.picks.shape)
        chances = self.first_toss[plans.calls].T
        endings = np.zeros(chances.shape)
        for left in reversed(range(self.reflips)):
            faced[left] = chances
            kept = chances * (plans.picks[left] <= self.coins)
            endings += kept
            landings = self.landings[plans.calls, plans.picks[left]]
            chances = np.einsum("mc,mcn->nc", chances - kept, landings)
        return _stacked(np.ones(len(plans.calls)), faced), endings + chances

    def losses(self, gains: Array, plans: Plans) -> Array:
        """What each decision in `Plans.rows` gives up, if all later decisions are the best ones."""
        by_call, lost = [], []
        for side in self.sides:
            best, options = self.worth(gains, side)
            by_call.append(self.before_toss(best[-1], side))
            picked = np.take_along_axis(options, plans.picks, axis=1)
            lost.append(self._shortfall(picked, best[1:]))
        called = np.where(plans.calls, by_call[-1], by_call[0])
        best_call = np.maximum(by_call[-1], by_call[0])
        by_pick = np.where(plans.calls, lost[-1], lost[0])
        return _stacked(self._shortfall(called, best_call), by_pick)

    def _shortfall(self, value: Array, best: Array) -> Array:
        return np.where(best > value * self._margin, best - value, 0)

    @cached_property
    def best_chances(self) -> Array:
        """The best chance of ending a turn on each count, when nothing else matters."""
        return self.value(np.identity(self.coins + 1, self._kind))
