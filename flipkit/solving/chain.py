"""One way of playing, as a Markov chain from each turn to the next."""

from functools import cached_property

import numpy as np

from flipkit.solving import limits
from flipkit.solving._layers import Hops
from flipkit.solving.graph import Array
from flipkit.stepping import Steps, finish

_SETTLED = 1e-14
_PATIENCE = 400  # rounds of guessing
_DENSE = 2_000  # stops: so few can be solved as one matrix
_MOST_WORK = 3 * 10**9  # hops, times rounds of guessing


class Chain:
    """Stop 0 is the start of the game."""

    def __init__(self, hops: Hops, is_end: Array) -> None:
        self.hops, self.is_end, self.size = hops, is_end, len(is_end)
        self.never_ends = ~self._leads_to(is_end)
        self.may_not_end = self._leads_to(self.never_ends)

    def _leads_to(self, wanted: Array) -> Array:
        found, source, stop = wanted.copy(), self.hops.source, self.hops.stop
        while (reaching := found.take(stop)).any():
            found[source[reaching]] = True
            left = ~found.take(source)
            source, stop = source[left], stop[left]
        return found

    def mean(self, amounts: Array) -> Array:
        """For each stop, the mean of an amount that each hop has."""
        return np.bincount(self.hops.source, self.hops.chance * amounts, self.size)

    def equations(self, is_fixed: Array, keep: float = 1.0) -> "Equations":
        """Each stop is worth its reward, and `keep` of the next's worth, unless it is fixed."""
        source, stop, chance, _ = self.hops
        free = ~is_fixed.take(source)
        leak = np.where(is_fixed, 1, 1 - keep)
        return Equations(source[free], stop[free], chance[free] * keep, leak)

    @cached_property
    def _until_the_end(self) -> "Equations":
        return self.equations(self.is_end | self.may_not_end)

    def turns_left(self, guess: Array | None = None, is_rough: bool = False) -> Steps[Array]:
        """The expected turns from each stop."""
        guess = None if guess is None else np.where(np.isfinite(guess), guess, 0)
        turns = yield from self._until_the_end.solve(self.mean(self.hops.turns), guess, is_rough)
        return np.where(self.may_not_end, np.inf, turns)

    @property
    def is_settled(self) -> bool:
        return self._until_the_end.is_settled

    def sd(self, means: Array) -> float:
        if self.may_not_end[0]:
            return np.inf
        source, stop, _, turns = self.hops
        means = np.where(self.may_not_end, 0, means)
        surprises = self.mean((turns + means[stop] - means[source]) ** 2)
        return float(np.sqrt(finish(self._until_the_end.solve(surprises))[0]))

    @cached_property
    def visits(self) -> Array:
        """How often a game comes to each stop. One from which it never ends counts once."""
        starts = (np.arange(self.size) == 0).astype(float)
        return finish(self.equations(self.is_end | self.never_ends).backwards().solve(starts))


class Equations:
    """x[i] = reward[i] + the sum of chance * x[j], over the hops from i to j.

    A turn that changes nothing leads back to the same stop, or for two players to a partner and
    back. Those loops are solved by algebra, so a long wait for a rare throw costs nothing extra.
    `leak` is what a stop's chances fall short of 1 by: taking them from 1 would lose its digits.
    """

    def __init__(self, source: Array, stop: Array, chance: Array, leak: Array) -> None:
        self._all, size = (source, stop, chance, leak), len(leak)
        self.is_settled = False
        away = source != stop
        source, stop, chance = source[away], stop[away], chance[away]
        leaving = np.maximum(leak + np.bincount(source, chance, size), 1e-300)
        mostly = chance > leaving.take(source) / 2
        partner, stops = np.arange(size), np.arange(size)
        partner[source[mostly]] = stop[mostly]
        self._partner = partner = np.where(partner[partner] == stops, partner, stops)
        paired = partner.take(source) == stop
        across = np.bincount(source[paired], chance[paired], size)
        self._hops = source[~paired], stop[~paired], chance[~paired]
        out = leak + np.bincount(self._hops[0], self._hops[2], size)
        divisor = np.maximum(out * leaving[partner] + across * out[partner], 1e-300)
        self._own, self._other = leaving[partner] / divisor, across / divisor
        self._leaving, self._is_backwards = leaving, False

    def backwards(self) -> "Equations":
        """The same with each hop turned round, which counts visits."""
        source, stop, chance = self._hops
        self._hops, self._other = (stop, source, chance), self._other[self._partner]
        self._is_backwards = True
        return self

    def solve(
        self, reward: Array, guess: Array | None = None, is_rough: bool = False
    ) -> Steps[Array]:
        """Guess, and improve the guess. A rough answer may stop before it `is_settled`."""
        source, stop, chance = self._hops
        size, self.is_settled = len(reward), True
        values = np.zeros(size) if guess is None else guess
        for tries in range(1, _MOST_WORK // (len(source) + 5000)):
            ahead = reward + np.bincount(source, chance * values.take(stop), size)
            before, values = values, self._own * ahead + self._other * ahead.take(self._partner)
            if (abs(values - before) <= _SETTLED * (1 + abs(values))).all():
                return values
            if tries == _PATIENCE and size <= _DENSE:
                return self._as_a_matrix(reward)
            if tries >= _PATIENCE // 4 and is_rough and size > _DENSE:
                self.is_settled = False
                return values
            yield
        raise limits.too_slow()

    def _as_a_matrix(self, reward: Array) -> Array:
        source, stop, chance, _ = self._all
        matrix = np.zeros((len(reward), len(reward)))
        np.subtract.at(matrix, (source, stop), chance)
        np.fill_diagonal(matrix, self._leaving)
        try:
            return np.linalg.solve(matrix.T if self._is_backwards else matrix, reward)
        except np.linalg.LinAlgError:
            raise limits.too_slow() from None
