"""Many games at once, for bots that fit in a table. Each is the very game that `play` gives."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import Move
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver._strategy import Strategy
from flipkit.flipseven.solver.sheets import Array, Sheets, spans
from flipkit.flipseven.solver.tabulate import tabulate
from flipkit.flipseven.solver.turn import HEADS, Turn
from flipkit.game import Bot
from flipkit.seeds import draw

_MOST_POSITIONS = 500_000
_GAMES_AT_ONCE = 16_384


@dataclass
class Played:
    """What happened, with a row for each game."""

    winners: Array
    """winners[game, seat] is True for a winner. A stalled game has none."""
    boxes_left: Array
    """boxes_left[game, seat], at the end."""
    turns: Array
    """Completed turns, of all seats together."""
    moves: Array
    """Steps of the engine, tosses included."""
    decisions: Array
    """The moves that players made."""
    options: Array
    """The legal moves at those decisions, added up."""
    wasted: Array
    """Turns that ticked nothing."""
    trace: Array | None
    """trace[game, turns, seat] is the boxes left after that many turns, or at the end."""

    @property
    def stalled(self) -> Array:
        return ~np.asarray(self.winners.any(axis=1))


class Batch:
    """Some bots' tables side by side. A position is bot × sheets + sheet."""

    def __init__(self, sheets: Sheets, strategies: Sequence[Strategy]) -> None:
        self.rules, self.size, self.strategies = sheets.rules, sheets.size, strategies
        turn, coins = Turn(self.rules), self.rules.coins
        self.boxes = sheets.boxes
        self.successors = np.tile(np.arange(self.size), (coins + 1, 1))
        self.successors[sheets.counts] = sheets.after
        self.calls_heads = np.concatenate([each._plans.calls for each in strategies]) == HEADS
        self.picks = np.concatenate([each._plans.picks for each in strategies], axis=2)
        self.thrown, self.kept = np.transpose(turn.options).copy()
        matches = np.arange(coins + 1)
        self.legal = (matches * self.rules.reflip_matches + 1) * (coins - matches + 1)
        # bounds[heads, thrown]: luck of this much or more gives more than that many heads.
        chances = np.transpose([turn.toss(thrown, 0, HEADS) for thrown in range(coins + 1)])
        self.bounds = np.where(matches[:, None] < matches, chances.cumsum(axis=0), 2)[:-1] * 2.0**53

    @classmethod
    def of(cls, rules: Rules, bots: Sequence[Bot]) -> "Batch | None":
        """None if any of the bots has no table."""
        try:
            sheets = Sheets(rules)
            distinct = {id(bot): bot for bot in bots}
            tables = {key: tabulate(b, sheets, _MOST_POSITIONS) for key, b in distinct.items()}
        except FlipkitError:
            return None
        return cls(sheets, [tables[id(bot)] for bot in bots])

    def play(
        self, seeds: Sequence[int], seating: ArrayLike, max_moves: int = 10_000, trace: bool = False
    ) -> Played:
        """Play a game for each seed. seating[game, seat] says which bot sits there."""
        seating = np.asarray(seating)
        self.rules._check_players(seating.shape[1])
        keys = _mix(np.array([int(seed) % 2**64 for seed in seeds], np.uint64))
        parts = [
            _Games(self, keys[part], seating[part], max_moves, trace).finish()
            for part in spans(0, len(keys), _GAMES_AT_ONCE)
        ] or [_Games(self, keys, seating, max_moves, trace).finish()]
        return _joined(parts)

    def moves(self, seed: int, seating: Sequence[int], max_moves: int = 10_000) -> list[Move]:
        """One game as the engine's moves."""
        state, moves = self.rules.start(len(seating), int(seed)), list[Move]()
        while not state.winners and len(moves) < max_moves:
            if chances := state.chances():
                moves.append(draw(chances, state._seed, state._tosses))
            else:
                moves.append(self.strategies[seating[state.player]](state.view(state.player)))
            state = state.apply(moves[-1])
        return moves


class _Games:
    """Games that move in step, a turn at a time. Those that end drop out of the arrays."""

    def __init__(
        self, batch: Batch, keys: Array, seating: Array, max_moves: int, trace: bool
    ) -> None:
        self.batch, self.max_moves = batch, max_moves
        games, self.players = seating.shape
        self.games = np.arange(games)
        self.next_luck = keys.copy()
        self.tables = seating.T * batch.size
        self.sheets = np.full((self.players, games), batch.size - 1)
        self.tallies = np.zeros((4, games), np.int64)  # moves, decisions, options, wasted
        self.trace = [batch.boxes[self.sheets]] if trace else None

    def finish(self) -> Played:
        final_sheets, final_tallies = self.sheets.copy(), self.tallies.copy()
        turns, winners = np.zeros(len(self.games), np.int64), np.zeros(self.sheets.shape, bool)
        for turn in count():
            if not self.games.size:
                break
            seat = turn % self.players
            completed = self._take_turn(seat)
            if self.trace is not None:
                self.trace.append(self.trace[-1].copy())
                self.trace[-1][seat, self.games] = self.batch.boxes[self.sheets[seat]]
            won = completed & self._are_won(seat)
            over = won | (self.tallies[0] >= self.max_moves)
            if (ended := np.flatnonzero(over)).size:
                games = self.games[ended]
                final_sheets[:, games] = self.sheets[:, ended]
                final_tallies[:, games] = self.tallies[:, ended]
                winners[:, games] = (self.sheets[:, ended] == 0) & won[ended]
                turns[games] = turn + completed[ended]
                self._keep(np.flatnonzero(~over))
        trace = None if self.trace is None else np.transpose(self.trace, (2, 0, 1))
        moves, decisions, options, wasted = final_tallies
        boxes = self.batch.boxes[final_sheets].T
        return Played(winners.T, boxes, turns, moves, decisions, options, wasted, trace)

    def _are_won(self, seat: int) -> Array:
        turns_owed = self.batch.rules.equal_turns and seat < self.players - 1
        won: Array = (self.sheets.min(axis=0) == 0) & (not turns_owed)
        return won

    def _keep(self, going: Array) -> None:
        self.games, self.next_luck = self.games[going], self.next_luck[going]
        self.tables, self.sheets, self.tallies = (
            each.take(going, axis=1) for each in (self.tables, self.sheets, self.tallies)
        )

    def _take_turn(self, seat: int) -> Array:
        """Play one turn of every game, and say in which it ended within the limit on moves."""
        batch, sheets = self.batch, self.sheets[seat]
        moves, decisions, options, wasted = self.tallies
        positions = self.tables[seat] + sheets
        calls_heads = batch.calls_heads.take(positions)
        allowed = moves < self.max_moves
        decisions += allowed
        options += 2 * allowed
        moves += 2
        matches = self._toss(np.full(len(sheets), batch.rules.coins), calls_heads)
        deciding = np.ones(len(sheets), bool)
        for picks in batch.picks[::-1]:
            allowed = deciding & (moves < self.max_moves)
            decisions += allowed
            options += allowed * batch.legal.take(matches)
            moves += deciding
            option = np.where(deciding, picks.take(matches * picks.shape[1] + positions), matches)
            thrown = batch.thrown.take(option)
            matches = batch.kept.take(option) + self._toss(thrown, calls_heads)
            deciding = thrown > 0
            moves += deciding
        completed: Array = moves <= self.max_moves
        np.minimum(moves, self.max_moves, out=moves)
        after = batch.successors.take(matches * batch.size + sheets)
        wasted += completed & (after == sheets)
        np.copyto(sheets, after, where=completed)
        return completed

    def _toss(self, thrown: Array, calls_heads: Array) -> Array:
        """The matches among the coins thrown, with the luck that `_seeds.draw` would give."""
        luck = (_mix(self.next_luck) >> 11).astype(np.int64).astype(float)
        self.next_luck += thrown > 0
        heads = np.zeros(len(luck), np.uint8)
        for bounds in self.batch.bounds:
            heads += luck >= bounds.take(thrown)
        return np.where(calls_heads, heads, thrown - heads)


def _mix(numbers: Array) -> Array:
    """`_seeds._mix` for a whole array."""
    mixed = (numbers + 1) * 0x9E3779B97F4A7C15
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB
    return np.asarray(mixed ^ mixed >> 31)


def _joined(parts: list[Played]) -> Played:
    traces = [part.trace for part in parts if part.trace is not None]
    longest = max((trace.shape[1] for trace in traces), default=0)
    padded = [np.pad(t, ((0, 0), (0, longest - t.shape[1]), (0, 0)), "edge") for t in traces]
    columns = {
        field.name: np.concatenate([getattr(part, field.name) for part in parts])
        for field in fields(Played)
        if field.name != "trace"
    }
    return Played(**columns, trace=np.concatenate(padded) if padded else None)
