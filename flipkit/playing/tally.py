"""Running totals of many games, which take the same room however many there are.

Every total is a whole number, so it comes out the same however the games were shared out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from math import sqrt
from operator import add
from typing import NamedTuple

from flipkit.probability import Estimate
from flipkit.probability.estimate import t_score, z_score

STALLS_LISTED = 10


class Sums(NamedTuple):
    """For `amount / out_of`, over independent trials. One trial may hold several games."""

    trials: int = 0
    amount: int = 0
    out_of: int = 0
    amount_squared: int = 0
    crossed: int = 0
    out_of_squared: int = 0

    @classmethod
    def of(cls, trials: Iterable[tuple[int, int]]) -> Sums:
        """From each trial's (amount, out_of), or from a mapping of those to how often."""
        rows = [
            (n, n * y, n * x, n * y * y, n * x * y, n * x * x)
            for (y, x), n in Counter(trials).items()
            if x
        ]
        return cls(*map(sum, zip(*rows, strict=True)))

    def plus(self, other: Sums) -> Sums:
        return Sums(*map(add, self, other))

    def mean(self, level: float = 0.95, scale: float = 1) -> Estimate:
        """The ratio, for amounts that can't be negative."""
        value = scale * self.amount / self.out_of
        sd = scale * sqrt(self._variance() * self.trials)
        spread = Estimate.from_moments(value, sd, self.trials, level)
        return Estimate(value, max(spread.low, 0.0), spread.high, self.out_of)

    def share(self, level: float = 0.95, parts: int = 1) -> Estimate:
        """The ratio as a share, where `parts` of `out_of` make one game or turn.

        Games on one deal are not independent. So this is Wilson's interval for the number of
        independent games that would vary as much as the trials did (Korn and Graubard's method).
        """
        share, count = self.amount / self.out_of, self.out_of // parts
        worth: float = self.trials
        if variance := self._variance():
            few_trials = (z_score(level) / t_score(level, self.trials - 1)) ** 2
            worth = min(max(share * (1 - share) / variance * few_trials, self.trials), count)
        games = max(int(worth), 1)
        wilson = Estimate.share(share * games, games, level)
        return Estimate(share, min(wilson.low, share), max(wilson.high, share), count)

    def _variance(self) -> float:
        """Of the ratio, from how far each trial's amount lies from its share of the total."""
        if self.trials < 2:
            return 0
        y, x = self.amount, self.out_of
        spread = (
            self.amount_squared * x * x - 2 * self.crossed * x * y + self.out_of_squared * y * y
        )
        return spread * self.trials / ((self.trials - 1) * x**4)


@dataclass(frozen=True)
class Tally:
    """What some games add up to. Adding two gives a new one, so a report never changes."""

    games: int = 0
    sums: dict[Hashable, Sums] = field(default_factory=dict)
    counts: dict[str, Counter[int]] = field(default_factory=dict)
    """For charts: how often each value came up."""
    stalls: tuple[int, ...] = ()
    """The numbers of the first few stalled games."""
    kept: bytes = b""
    """The outcomes of the first games, packed."""

    def __getitem__(self, key: Hashable) -> Sums:
        return self.sums.get(key, Sums())

    def count(self, name: str) -> Counter[int]:
        return self.counts.get(name, Counter())

    def __add__(self, later: Tally) -> Tally:
        return Tally(
            self.games + later.games,
            {key: self[key].plus(later[key]) for key in self.sums | later.sums},
            {name: self.count(name) + later.count(name) for name in self.counts | later.counts},
            (self.stalls + later.stalls)[:STALLS_LISTED],
            self.kept + later.kept,
        )
