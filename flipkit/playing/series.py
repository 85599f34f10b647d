"""A series of games between some bots, who take every seat in turn on each deal."""

import struct
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import lcm
from typing import Any

from flipkit.game import Bot
from flipkit.playing.jobs import Job
from flipkit.playing.play import play
from flipkit.playing.record import Record
from flipkit.playing.tally import STALLS_LISTED, Sums, Tally
from flipkit.seeds import derive

KEPT = 2000  # games whose outcomes are remembered; later ones are played again when asked for
_PACKED = struct.Struct("<QQ")


@dataclass(frozen=True)
class Series(Job):
    """A game's winners are held as bits: 0b101 is seats 0 and 2, and 0 is a stall."""

    bots: tuple[Bot, ...]

    @property
    def per_deal(self) -> int:
        return len(self.bots)

    def seating(self, game: int) -> tuple[int, ...]:
        """Which bot has each seat. They all move one seat along for the next game."""
        return tuple((seat - game) % len(self.bots) for seat in range(len(self.bots)))

    def seed_of(self, game: int) -> int:
        return derive(self.seed, "game", game // len(self.bots))

    def play(self, game: int) -> Record:
        seated = [self.bots[bot] for bot in self.seating(game)]
        return play(self.rules, seated, self.seed_of(game), self.max_moves)

    def outcomes(self, tally: Tally) -> Iterator[tuple[int, int]]:
        """The winners and the number of moves of each game in a tally."""
        yield from _PACKED.iter_unpack(tally.kept)
        for first in range(KEPT, tally.games, self.at_once):
            games = range(first, min(first + self.at_once, tally.games))
            yield from zip(*self._play_all(games, self.batch), strict=True)

    def _bots(self) -> Sequence[Bot]:
        return self.bots

    def _play_all(self, games: range, batch: Any) -> tuple[list[int], list[int]]:
        if batch:
            return self._play_batch(games, batch)
        winners, moves = [], []
        for record in map(self.play, games):
            winners.append(sum(1 << seat for seat in record._won_by))
            moves.append(len(record.moves))
        return winners, moves

    def _play_batch(self, games: range, batch: Any) -> tuple[list[int], list[int]]:
        import numpy as np

        players, skip = len(self.bots), games.start % len(self.bots)
        deals = [self.seed_of(game) for game in range(games.start - skip, games.stop, players)]
        seeds = np.repeat(deals, players)[skip : skip + len(games)].tolist()
        seats = np.arange(players)
        seating = (seats - np.arange(games.start, games.stop)[:, None]) % players
        played = batch.play(seeds, seating, self.max_moves)
        return (played.winners @ (1 << seats)).tolist(), played.moves.tolist()

    def _tally(self, games: range, batch: Any) -> Tally:
        winners, moves = self._play_all(games, batch)
        players = len(self.bots)
        deals = range(0, len(games), players)
        sums: dict[Hashable, Sums] = {}
        # Deals that went the same way are counted together, which is far quicker.
        for deal, times in Counter(tuple(winners[i : i + players]) for i in deals).items():
            for key, trial in self._trials(deal):
                sums[key] = sums.get(key, Sums()).plus(Sums.of({trial: times}))
        lengths = (moves[i : i + players] for i in deals)
        sums["moves"] = Sums.of((sum(deal), len(deal)) for deal in lengths)
        stalls = (game for game, won in zip(games, winners, strict=True) if not won)
        kept = b"".join(map(_PACKED.pack, winners[: max(KEPT - games.start, 0)], moves))
        return Tally(len(games), sums, stalls=tuple(islice(stalls, STALLS_LISTED)), kept=kept)

    def _trials(self, deal: tuple[int, ...]) -> Iterator[tuple[Hashable, tuple[int, int]]]:
        """What one deal adds to each total, as (amount, out of)."""
        players, games, stalled = len(self.bots), len(deal), deal.count(0)
        yield "stalled", (stalled, games)
        yield "shared", (sum(won.bit_count() > 1 for won in deal), games)
        for n in range(players):
            yield ("seat", n), (sum(won >> n & 1 for won in deal), games)
            wins = [won for game, won in enumerate(deal) if won >> (n + game) % players & 1]
            yield ("bot", n), (len(wins), games)
            parts = parts_of_a_win(players)
            split = sum(parts // won.bit_count() for won in wins)
            yield ("split", n), (split, parts * (games - stalled))


def parts_of_a_win(players: int) -> int:
    """Count a win as this many parts, and any number of winners can split it evenly."""
    return lcm(*range(1, players + 1))
