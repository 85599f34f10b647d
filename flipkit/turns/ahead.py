"""A bot for any rule: it imagines the hidden cards, tries each move, and sees how the turn goes.

It asks a state for three things: `_prospects` (how well each seat stands), `_habit` (what a player
usually does next) and `_paused` (what a rule is asking, and the counters).
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from flipkit.errors import FlipkitError
from flipkit.game import Move, Rules, State
from flipkit.turns._worth import Worth, any_move, worth_for

_EFFORT = 30  # moves tried, after which no more deals are imagined
_EFFORT_TO_THE_END = 150
_MOST_DEALS = 8
_WIDEST = 64  # lines of play, after which luck is sampled
_LONGEST = 40  # moves in one line
_CLOSE = 1e-9


def look_ahead(view: Any, rng: Random) -> Move:
    """Try each move on imagined cards, and make the one that turns out best."""
    if not view.rules._is_one_function:
        return rng.choice(_best(view, view.moves, 1))
    # Look one turn ahead, then two, then to the end, for as long as some moves seem alike.
    moves = _remembered(view.rules, view._without_rivals(), view.moves, 1)
    is_scored_with_cards = view.rules._deck and view.rules._function._each  # too slow to go on
    for turns in () if is_scored_with_cards else (2, 0):
        moves = _remembered(view.rules, view, moves, turns) if moves[1:] else moves
    return rng.choice(moves)


def best_move(view: Any, moves: Sequence[Move]) -> Move:
    """The same among some of the moves, with no luck: of two that are as good, the first."""
    return _best(view, moves, 1)[0]


def _best(view: Any, moves: Sequence[Move], turns: int) -> tuple[Move, ...]:
    if len(moves) > 1:
        with suppress(FlipkitError):  # no imagined deal fits, so there is nothing to go on
            scores = _Search(view, turns).scores(moves)
            top = max(scores) - _CLOSE
            return tuple(move for move, score in zip(moves, scores, strict=True) if score >= top)
    return tuple(moves)


@lru_cache(maxsize=8192)
def _remembered(rules: Rules, view: Any, moves: tuple[Move, ...], turns: int) -> tuple[Move, ...]:
    """A new game's view holds all that the search goes by."""
    return _best(view, moves, turns)


def _is_setting_up(state: State) -> bool:
    pause = state._paused
    place = pause and pause.plan.places.shared.get("_phase")
    return bool(place and pause.values[place] == "deal")


class _Line(NamedTuple):
    """How far one line of play has been followed."""

    turns: int
    """Still to look at."""
    width: int
    """How many lines there are like it."""
    length: int = 0
    had_luck: bool = False
    is_done: bool = False
    """After some luck and one more choice, it stops at the next."""


class _Search:
    trying: Move = None

    def __init__(self, view: Any, turns: int) -> None:
        """With 0 turns, it plays whole games at random."""
        self.view, self.turns, self.tried = view, turns, 0
        self.rng = Random(0)
        self.first: State = view.imagine(self.rng)
        self.is_new_game = self.first.rules._is_one_function
        self.asked = not self.is_new_game and view.question and view.question[1:5]
        self.worth: Worth = worth_for(self.first.rules)
        self.is_setting_up = _is_setting_up(self.first)
        self.luck, self.sampled = Random(0), False

    def scores(self, moves: Sequence[Move]) -> list[float]:
        """Every move meets the same deals and the same luck, so that few are needed."""
        rounds: list[list[float]] = []
        effort = _EFFORT if self.turns else _EFFORT_TO_THE_END
        for deal in range(_MOST_DEALS if self.turns else effort):
            state = self.view.imagine(self.rng) if deal else self.first
            if deal and state == self.first and not self.sampled:  # all has been counted
                break
            rounds.append([self.score(state, move, len(moves), deal) for move in moves])
            makes_no_odds = self.turns and len(rounds) == 3 and rounds.count(rounds[0]) == 3
            if self.tried >= effort or self.is_setting_up or makes_no_odds:
                break
        return [sum(scores) for scores in zip(*rounds, strict=True)]

    def score(self, state: State, move: Move, width: int, deal: int) -> float:
        self.trying = move
        self.luck.seed(deal)
        return self.after(state, move, _Line(self.turns, width))[int(self.view.seat)]

    def after(self, state: State, move: Move, line: _Line) -> list[float]:
        """What a move is worth to each seat."""
        self.tried += 1
        try:
            following = state.apply(move)
        except FlipkitError:  # a faulty rule is reported if a real game gets there
            return self.worth.of(state, _LONGEST)
        turns, width, length, had_luck, is_done = line
        if not self.turns:
            return self.play_out(following)
        if state.ends_turn(following):
            turns, had_luck, is_done = turns - 1, False, False
        has_begun = self.is_setting_up and not _is_setting_up(following)
        if following._is_over or not turns or has_begun or length == _LONGEST:
            return self.worth.of(following, length)
        return self.onwards(following, _Line(turns, width, length + 1, had_luck, is_done))

    def onwards(self, state: State, line: _Line) -> list[float]:
        turns, width, length, had_luck, is_done = line
        if chances := state.chances():
            if is_done and self.is_new_game:
                return self.worth.of(state, length)
            return self.expected(state, chances, _Line(turns, width, length, True, is_done))
        if (habit := state._habit()) is not None:
            return self.after(state, habit, line)
        seat, moves, pause = state.player, state.moves(), state._paused
        # The question that is being weighed has come round again, or to the next player.
        is_again = self.asked and pause and pause.question[1:5] == self.asked and not had_luck
        if is_done or width > _WIDEST or (is_again and self.is_setting_up):
            return self.worth.of(state, length)
        if is_again:  # once is enough to judge an answer by
            moves = [move for move in moves if move != self.trying] or moves
        line = _Line(turns, width * len(moves), length, had_luck, had_luck)
        return max((self.after(state, move, line) for move in moves), key=lambda all_: all_[seat])

    def expected(self, state: State, chances: Mapping[Any, Any], line: _Line) -> list[float]:
        if line.width * len(chances) > 2 * _WIDEST:
            return self.after(state, self.any_move(state), line)
        line = line._replace(width=line.width * len(chances))
        total = [0.0] * state.players
        for outcome, chance in chances.items():
            share = float(chance)
            for seat, value in enumerate(self.after(state, outcome, line)):
                total[seat] += share * value
        return total

    def play_out(self, state: State) -> list[float]:
        length = 0
        with suppress(FlipkitError):
            while not state._is_over and length < _LONGEST:
                state, length = state.apply(self.any_move(state)), length + 1
        self.tried += length
        return self.worth.of(state, length)

    def any_move(self, state: State) -> Move:
        self.sampled = True
        return any_move(state, self.luck)
