from dataclasses import replace
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from flipkit import FlipkitError, IllegalMove, play, random_bot
from flipkit.flipseven import (
    Call,
    Keep,
    Reflip,
    Rules,
    Toss,
    duel,
    evaluate,
    opponents,
    review,
    solve,
    win_chances,
)
from flipkit.flipseven.solver import chances as _chances
from support.brute_force import small_rules

SHORT = Rules(goals={2: 2, 5: 1, 7: 1})


def test_each_level_is_clearly_stronger_than_the_last():
    levels = opponents()
    easy, medium, hard = (evaluate(levels[name].bot).gap for name in ("easy", "medium", "hard"))
    assert easy > medium + 2 > hard + 4 and hard == 0
    assert "not solved" not in levels["perfect"].description


@given(small_rules(), st.integers(1, 4))
def test_every_opponent_finishes_any_game(rules, players):
    for opponent in opponents(rules, players).values():
        assert play(rules, [opponent.bot] * players, seed=1).winners


def test_opponents_exist_for_rules_too_big_to_solve_and_say_what_they_are():
    rules = Rules(goals=dict.fromkeys(range(8), 9))
    levels = opponents(rules)
    assert "not solved" in levels["perfect"].description
    assert play(rules, [opponent.bot for opponent in levels.values()], seed=1).winners


def test_live_chances_start_at_the_seat_odds_and_are_the_same_from_every_seat():
    state = Rules().start(5, seed=1)
    assert win_chances(state).seats == approx(solve().seat_odds(5), abs=1e-7)
    state = state.apply(Call("tails")).toss()
    assert win_chances(state.view(3)) == win_chances(state)
    assert "fewest turns" in win_chances(state)._repr_html_()


def test_live_chances_cope_with_a_wait_of_millions_of_turns():
    rules = Rules(coins=20, reflips=0, goals={20: 2})
    state = rules.start().apply(Call("heads")).apply(Toss(20))
    assert win_chances(state).seats == approx((0.75, 0.25), abs=1e-4)


def test_a_large_game_keeps_only_nearby_sheets_and_gets_the_same_chances(monkeypatch):
    states = list(play(SHORT, [solve(SHORT).bot] * 2, seed=2).replay())
    roomy = [win_chances(state) for state in states]
    monkeypatch.setattr(_chances, "_MOST_KEPT", 1)
    monkeypatch.setattr(_chances, "_curves", {})
    for state, chances in zip(states, roomy, strict=True):
        assert win_chances(state).seats == approx(chances.seats)


def test_a_review_of_one_turn_by_hand():
    wait = 16384 / 2187
    moves = [Call("heads"), Toss(6), Keep()]
    (turn,) = review(Rules(goals={7: 1}), 2, moves).turns
    assert (turn.seat, turn.number, turn.matches, turn.ticked) == (0, 1, 6, False)
    assert turn.decisions == approx(-wait / 2)  # it gave up an even chance of finishing
    assert turn.luck == approx(wait / 2 - 1)
    assert [(slip.move, slip.better) for slip in turn.slips] == [(Keep(), Reflip(misses=1))]
    assert turn.chance_luck > 0 > turn.chance_decisions


@settings(max_examples=25)
@given(small_rules(), st.integers(1, 4), st.integers(0, 99), st.integers(0, 80))
def test_a_review_adds_up_exactly_even_for_an_unfinished_game(rules, players, seed, length):
    record = play(rules, [random_bot] * players, seed, max_moves=length)
    result = review(rules, players, record.moves)
    for seat in result.seats:
        assert seat.expected - seat.luck - seat.decisions == seat.taken + seat.to_go
        assert seat.to_go == approx(solve(rules).turns_from(record.end.sheets[seat.seat]))
    before = result.start
    for turn in result.turns:
        assert turn.decisions <= 0
        change = turn.chances[turn.seat] - before[turn.seat]
        assert turn.chance_luck + turn.chance_decisions == approx(change, abs=1e-12)
        before = turn.chances
    if record.winners:
        assert sum(before[seat] for seat in record.winners) == approx(1)


def test_luck_averages_out_and_decisions_average_the_bots_gap():
    bot = opponents(SHORT)["easy"].bot
    seats = [review(SHORT, 1, play(SHORT, [bot], seed).moves).seats[0] for seed in range(120)]
    gap = evaluate(bot, SHORT).gap
    for values, mean in [([s.luck for s in seats], 0), ([s.decisions for s in seats], -gap)]:
        assert fmean(values) == approx(mean, abs=3.5 * stdev(values) / len(values) ** 0.5)


def test_best_play_is_all_luck():
    result = review(Rules(), 2, play(Rules(), [solve().bot] * 2, seed=3).moves)
    assert {(t.decisions, t.chance_decisions, t.slips) for t in result.turns} == {(0, 0, ())}
    assert "decisions cost nothing" in result.summary(0, "You")
    assert f" {round(abs(result.seats[0].luck), 2):g} turn" in result.summary(0)
    assert result._repr_html_().count("<tr>") == 1 + len(result.turns)


def test_against_a_solved_duel_no_decision_gains_chance():
    solved = duel(SHORT, progress=False)
    result = review(SHORT, 2, play(SHORT, [random_bot, solved.bot], seed=4).moves, duel=solved)
    assert result.start[0] == approx(solved.first_player_wins, abs=2e-6)
    assert all(turn.chance_decisions <= 2e-6 for turn in result.turns)
    assert sum(turn.chance_decisions for turn in result.turns) < -0.01
    assert all(turn.chance_decisions == 0 for turn in result.turns if turn.seat == 1)


def test_a_review_may_start_from_a_set_position():
    start = replace(SHORT.start(), sheets=((0,) * 7 + (1,),) * 2, player=1)
    result = review(SHORT, 2, [Call("heads"), Toss(7), Keep()], start=start)
    assert result.seats[1].luck == approx(16384 / 2187 - 1)


def test_a_review_of_another_game_is_refused():
    with pytest.raises(IllegalMove):
        review(SHORT, 2, [Call("heads"), Keep()])
    with pytest.raises(FlipkitError, match="not from this game"):
        review(SHORT, 2, [], start=SHORT.start(3))
    with pytest.raises(FlipkitError, match="other rules"):
        review(Rules(), 2, [], duel=duel(SHORT, progress=False))
