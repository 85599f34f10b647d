"""Batch play against the engine, game for game, and against the exact figures."""

import pickle
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from flipkit import play
from flipkit.flipseven import Rules, bots, evaluate, solve
from flipkit.flipseven.solver import batch as _batch
from support.brute_force import own_sheet_bot, small_rules

SHORT = Rules(goals={2: 2, 5: 1, 7: 1})


@given(
    small_rules(),
    st.lists(st.integers(0, 2), min_size=1, max_size=7),
    st.lists(st.integers(), min_size=3, max_size=3),
    st.one_of(st.integers(0, 30), st.just(300)),
)
def test_a_batch_game_is_the_game_that_the_engine_plays(rules, row, seeds, max_moves):
    players = [solve(rules).bot, own_sheet_bot(1), bots.steady]
    batch, seating = rules._batch(players), [np.roll(row, game) for game in range(3)]
    out = batch.play(seeds, seating, max_moves, trace=True)
    for game, seed in enumerate(seeds):
        record = play(rules, [players[at] for at in seating[game]], seed, max_moves)
        assert batch.moves(seed, seating[game], max_moves) == list(record.moves)
        assert tuple(np.flatnonzero(out.winners[game])) == record.winners
        assert (out.stalled[game], out.moves[game]) == (record.stalled, len(record.moves))
        states = list(record.replay())
        choices = [len(state.moves()) for state in states[:-1] if not state.chances()]
        assert (out.decisions[game], out.options[game]) == (len(choices), sum(choices))
        boxes = [list(map(sum, state.sheets)) for state in states if state.call is None]
        assert out.trace[game, : out.turns[game] + 1].tolist() == boxes
        assert out.trace[game, -1].tolist() == out.boxes_left[game].tolist() == boxes[-1]
        assert out.wasted[game] == sum(a == b for a, b in pairwise(boxes))


def test_chunking_and_pickling_change_nothing(monkeypatch):
    batch, seating = SHORT._batch([bots.steady, bots.reflip_misses]), np.tile([0, 1], (50, 1))
    whole = batch.play(range(50), seating, trace=True)
    monkeypatch.setattr(_batch, "_GAMES_AT_ONCE", 7)
    pieces = pickle.loads(pickle.dumps(batch)).play(range(50), seating, trace=True)
    assert all(np.array_equal(vars(whole)[name], vars(pieces)[name]) for name in vars(whole))
    assert batch.play(range(20, 30), seating[:10]).moves.tolist() == whole.moves[20:30].tolist()
    assert batch.play([], seating[:0]).winners.shape == (0, 2)


@pytest.mark.parametrize(
    ("rules", "players"),
    [(Rules(), 2), (SHORT.tweak(p_heads=0.4, reflips=2), 4), (SHORT.tweak(equal_turns=True), 3)],
)
def test_simulated_seat_odds_agree_with_the_exact_ones(rules, players):
    best, games = solve(rules), 50_000
    winners = rules._batch([best.bot]).play(range(games), np.zeros((games, players), int)).winners
    shares = (winners / winners.sum(axis=1, keepdims=True)).mean(axis=0)
    assert shares == approx(best.seat_odds(players), abs=4 * 0.5 / games**0.5)


def test_simulated_turns_agree_with_the_exact_distribution():
    exact, games = evaluate(bots.steady, Rules()), 50_000
    turns = Rules()._batch([bots.steady]).play(range(games), np.zeros((games, 1), int)).turns
    assert turns.mean() == approx(exact.expected_turns, abs=4 * exact.sd / games**0.5)
    for most in range(21, 60):
        assert (turns <= most).mean() == approx(exact.turns.at_most(most), abs=2 / games**0.5)
