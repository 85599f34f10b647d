import pickle
import subprocess
import sys
from math import comb, sqrt

import numpy as np
import pytest
from pytest import approx

from flipkit import FlipkitError, RulesError, flipd, play
from flipkit.flipseven import Call, Keep, Reflip, Rules, Toss, evaluate, hint, solve
from flipkit.flipseven.solver import _waiting


def landed(matches, rules=None):
    return (rules or Rules()).start(2, seed=1).apply(Call("heads")).apply(Toss(matches))


def test_with_no_reflips_a_turn_is_binomial():
    best = solve(Rules(reflips=0, goals={3: 2}))
    assert best.tick_chances({3: 1}) == {3: approx(35 / 128)}
    assert best.turns_from({3: 1}) == approx(128 / 35)
    assert best.turns[3] == approx(2 * (35 / 128) ** 2 * (93 / 128))


def test_the_best_call_depends_on_the_sheet():
    assert hint(Rules(p_heads=0.6, goals={7: 1}).start()).move == Call("heads")
    assert hint(Rules(p_heads=0.6, goals={2: 1}).start()).move == Call("tails")


def test_equal_turns_make_every_seat_fair():
    assert solve(Rules(equal_turns=True)).seat_odds(7) == approx([1 / 7] * 7, abs=1e-12)


@pytest.mark.parametrize("p_heads", [0.5, 0.001, 1e-9, 0.999])
def test_a_very_long_wait_is_still_exact(p_heads):
    best = solve(Rules(coins=20, reflips=0, goals={10: 3}, p_heads=p_heads))
    chance = comb(20, 10) * (p_heads * (1 - p_heads)) ** 10
    assert best.expected_turns == approx(3 / chance, rel=1e-12)
    assert best.sd == approx(sqrt(3 * (1 - chance)) / chance, rel=1e-12)


@pytest.mark.parametrize(
    "changes",
    [
        {"p_heads": 0.001},
        {"coins": 12, "reflips": 0, "p_heads": 0.01, "goals": {6: 1, 11: 2}},
        {"p_heads": 1e-12, "reflips": 3},
        {"coins": 20, "reflips": 5, "p_heads": 0.001, "goals": {0: 2, 3: 4, 10: 3, 20: 2}},
        {"coins": 20, "reflips": 2, "reflip_matches": False, "goals": {0: 3, 10: 3, 19: 2}},
        {"coins": 1, "reflips": 5, "p_heads": 1 - 1e-16, "goals": {0: 100, 1: 100}},
    ],
)
def test_extreme_rules_give_a_bot_that_achieves_the_figure(changes):
    best = solve(Rules(**changes))
    assert evaluate(best.bot, best.rules).expected_turns == approx(best.expected_turns, rel=1e-10)
    odds = best.seat_odds(3)
    assert sum(odds) == approx(1)
    assert odds[0] + 1e-12 >= odds[1] >= odds[2] - 1e-12
    assert "nan" not in best._repr_html_()


def test_a_tail_too_long_to_list_is_refused_but_the_seats_are_not():
    best = solve(Rules(coins=20, reflips=0, goals={20: 1}))
    with pytest.raises(FlipkitError, match="too long to list"):
        _ = best.turns
    miss = 1 - 2**-20
    assert best.seat_odds(3) == approx(
        [miss**seat / (1 + miss + miss**2) for seat in range(3)], abs=1e-9
    )


@pytest.mark.parametrize("changes", [{"reflips": 0}, {"goals": {7: 100}}, {"goals": {3: 60, 7: 9}}])
def test_long_strides_agree_with_counting_every_turn(changes):
    best = solve(Rules(**changes))
    steps = _waiting.unfinished(best._chain, _waiting.pace_of(best._chain))
    rounds, curve = np.transpose([(turns, left[-1]) for turns, left in steps])
    assert np.diff(rounds).max() > 1
    assert _waiting.race(rounds, [curve] * 4, False) == approx(best.seat_odds(4), abs=2e-5)


def test_rules_past_the_limits_are_refused_at_once():
    with pytest.raises(FlipkitError, match=r"over a trillion.*1,000,000"):
        solve(Rules(coins=20, goals=dict.fromkeys(range(21), 100)))
    with pytest.raises(FlipkitError, match="too rare"):
        solve(Rules(coins=20, p_heads=1e-300, goals={10: 1}))


@pytest.mark.parametrize("rules", [flipd.Rules(), Rules, "standard", {"reflips": 2}])
def test_other_things_than_flip_seven_rules_are_refused(rules):
    with pytest.raises(FlipkitError, match="needs Flip Seven rules"):
        solve(rules)


@pytest.mark.parametrize("players", [0, 8, 2.5, "2"])
def test_seat_odds_need_a_real_number_of_players(players):
    with pytest.raises(RulesError, match="1 to 7 players"):
        solve().seat_odds(players)


@pytest.mark.parametrize("sheet", [{7: 2}, {1: 1}, {9: 1}, {7: -1}, (1, 2), 7, {"7": 1}])
def test_a_sheet_from_another_game_is_refused(sheet):
    with pytest.raises(FlipkitError):
        solve().turns_from(sheet)


def test_advice_says_why_a_sure_tick_is_given_up():
    advice = solve().advice(landed(6).view(0))
    assert advice.move == Reflip(misses=1)
    assert "a Mega Jackpot is worth more" in advice.reason
    assert advice.cost(Keep()) == approx(
        (
            solve().turns_from((0, 0, 6, 5, 4, 3, 1, 1))
            - solve().turns_from((0, 0, 6, 5, 4, 3, 2, 0))
        )
        / 2
    )
    assert advice._repr_html_().count("<tr>") == 1 + len(landed(6).moves())


def test_neutral_advice_has_no_gambling_words():
    for matches in range(8):
        assert "Jackpot" not in hint(landed(matches), neutral=True)._repr_html_()


def test_advice_is_refused_when_there_is_no_decision():
    best = solve()
    over = play(Rules(), [best.bot] * 2, seed=1).end
    for view, reason in [
        (landed(3).view(1), "not seat 1's turn"),
        (Rules().start().apply(Call("heads")), "in the air"),
        (over, "game is over"),
        (landed(3, Rules(reflips=2)), "other rules"),
        (None, "needs a position"),
    ]:
        with pytest.raises(FlipkitError, match=reason):
            best.advice(view)


def test_the_best_bot_can_be_tried_under_other_coins_but_not_other_sheets():
    biased = Rules(p_heads=0.6, reflips=2, goals={2: 1, 7: 1})
    assert evaluate(solve().bot, biased).gap > 0
    with pytest.raises(FlipkitError, match="other coins or goals"):
        play(Rules(goals={7: 2}), [solve().bot])


def test_a_solution_and_its_bot_can_be_sent_to_a_worker():
    best = solve()
    assert pickle.loads(pickle.dumps(best)).expected_turns == best.expected_turns
    assert pickle.loads(pickle.dumps(best.bot))(landed(6).view(0), None) == Reflip(misses=1)


def test_numpy_loads_only_when_a_solver_is_used():
    code = (
        "import sys; from flipkit import flipseven; assert 'numpy' not in sys.modules;"
        "[getattr(flipseven, name) for name in flipseven.__all__]; assert 'numpy' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
