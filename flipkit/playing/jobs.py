"""A run of numbered games. Each follows from its number, so it can be played anywhere."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from flipkit.bots import random_bot
from flipkit.game import Bot, Rules
from flipkit.playing.tally import Tally

BATCH_FROM = 300  # fewer games than this don't repay setting a batch up


@dataclass(frozen=True)
class Job(ABC):
    rules: Rules
    games: int
    seed: int
    max_moves: int

    at_once: ClassVar[int] = 5000
    """About the most games to hold in memory."""

    @property
    def per_deal(self) -> int:
        """How many games in a row share a deal, and so must be tallied together."""
        return 1

    @abstractmethod
    def _bots(self) -> Sequence[Bot]: ...

    @abstractmethod
    def _tally(self, games: range, batch: Any) -> Tally: ...

    @cached_property
    def batch(self) -> Any:
        bots = self._bots()
        if self._worth_a_batch() and random_bot not in bots:  # no table can hold that one
            return self.rules._batch(bots)
        return None

    def _worth_a_batch(self) -> bool:
        return self.games >= BATCH_FROM

    def whole_deals(self, games: float) -> int:
        """About this many games, but never part of a deal."""
        return max(int(games) // self.per_deal, 1) * self.per_deal

    def run(self, games: range) -> Tally:
        # The engine plays the very first deal, so that there is something to show at once.
        batch = self.batch if games.stop > self.per_deal else None
        size = self.whole_deals(self.at_once)
        parts = (games[first : first + size] for first in range(0, len(games), size))
        return sum((self._tally(part, batch) for part in parts), Tally())
