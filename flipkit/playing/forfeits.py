"""A series in which a bot that fails loses that game, and play goes on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from flipkit.bots import name_of
from flipkit.errors import BotError
from flipkit.playing.series import Series
from flipkit.playing.tally import Sums, Tally
from flipkit.playing.timed import cause_of


class Forfeit(NamedTuple):
    games: int
    cause: str
    """What the bot did the first time, such as "raised KeyError: 7", and where."""


@dataclass(frozen=True)
class ForgivingSeries(Series):
    """Its bots need different names, since an error gives only the name of the one that failed."""

    _failures: list[tuple[int, str]] = field(default_factory=list, compare=False)
    """Each failure in the games just played: which bot, and the cause."""

    def _play_all(self, games: range, batch: Any) -> tuple[list[int], list[int]]:
        self._failures.clear()
        if batch:  # only bots that have answered every position get into one
            return super()._play_all(games, batch)
        winners, moves = zip(*map(self._outcome, games), strict=True)
        return list(winners), list(moves)

    def _outcome(self, game: int) -> tuple[int, int]:
        try:
            (winners,), (moves,) = super()._play_all(range(game, game + 1), None)
        except BotError as error:
            failed = [name_of(bot) for bot in self.bots].index(error.bot)
            self._failures.append((failed, cause_of(error)))
            return sum(1 << seat for seat, bot in enumerate(self.seating(game)) if bot != failed), 0
        return winners, moves

    def _tally(self, games: range, batch: Any) -> Tally:
        own = replace(self, _failures=[])  # threads may share this series
        tally, failures = Series._tally(own, games, batch), own._failures
        for bot, times in Counter(bot for bot, _ in failures).items():
            first = next(cause for failed, cause in failures if failed == bot)
            tally.sums["forfeit", bot] = Sums(amount=times)
            tally.counts.setdefault(first, Counter())[bot] += 1
        return tally


def forfeits_in(matches: Iterable[tuple[Sequence[str], Tally]]) -> dict[str, Forfeit]:
    """Added up by name, given the bots' names and the tally of each match."""
    found: dict[str, Forfeit] = {}
    for names, tally in matches:
        for bot, name in enumerate(names):
            if games := tally["forfeit", bot].amount:
                first = next(cause for cause, bots in tally.counts.items() if bot in bots)
                earlier = found.get(name, Forfeit(0, first))
                found[name] = Forfeit(earlier.games + games, earlier.cause)
    return found
