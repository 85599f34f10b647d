"""Each of Flip Seven's house rules does what its words say, alone and with others."""

from fractions import Fraction

import pytest

from flipkit import IllegalMove, flipseven
from flipkit.flipd import Target
from flipkit.flipseven import Call, Keep, Reflip, Toss, house
from support.house import after, rules_in, seven, ticks, turns


def test_wild_ticks_any_open_box_when_every_coin_matches():
    state = turns(seven(house.WILD, goals={2: 1, 3: 1, 5: 1}), 3, 0, 7)
    assert state.moves() == (2, 5)
    assert ticks(state.apply(5)) == [3, 5]
    assert ticks(turns(seven(house.WILD), 6)) == [6]
    assert ticks(turns(seven(house.WILD), 0)) == []


@pytest.mark.parametrize(("count", "next_player"), [(4, 1), (5, 0), (7, 0), (1, 1)])
def test_bonus_turn_is_for_a_tick_of_five_or_more(count, next_player):
    (sketch,) = rules_in('''
        @flipseven.after_scoring
        def bonus_turn(turn):
            """Tick a Jackpot or better, and go again."""
            if turn.ticked and turn.ticked >= 5:
                turn.go_again()
    ''')
    for rule in (house.BONUS_TURN, sketch):
        assert turns(seven(rule), count).player == next_player
        assert turns(seven(rule), 7, 7).player == 1  # the second ticks nothing


def test_bust_unticks_the_lowest_box_only_after_a_reflip_that_fails():
    state = turns(seven(house.BUST, players=1), 5, 3)
    assert ticks(turns(state, 1)) == [3, 5]
    assert ticks(turns(state, (1, 4))) == [3, 4, 5]
    assert ticks(turns(state, (4, 1))) == [5]
    assert ticks(turns(state, (4, 1), (4, 1), (4, 1))) == []


def test_round_down_offers_open_boxes_up_to_the_count():
    assert turns(seven(house.ROUND_DOWN), 4).moves() == (2, 3, 4)
    assert ticks(turns(seven(house.ROUND_DOWN, goals={2: 2, 5: 1}), 4)) == [2]
    assert ticks(turns(seven(house.ROUND_DOWN), 1)) == []


def test_in_order_ticks_only_the_lowest_open_box():
    start = seven(house.IN_ORDER, players=1, goals={2: 2, 5: 1, 7: 1})
    assert ticks(turns(start, 5, 2, 5, 7, 2, 7, 5)) == [2, 2, 5]


def test_either_side_scores_matches_or_misses():
    assert turns(seven(house.EITHER_SIDE), 5).moves() == (2, 5)
    assert ticks(turns(seven(house.EITHER_SIDE), 0)) == [7]  # a tick must be taken


def test_tokens_pay_for_reflips_until_they_run_out():
    state = seven(house.TOKENS, players=1)
    for left in range(9, -1, -1):
        state = turns(state, 1, (1, 1))
        assert state.view(0).counters == {"tokens": (left,)}
    state = after(state, Call("heads"), Toss(3))
    assert ticks(state) == [3] and state.call is None


def test_tokens_leave_the_cap_on_a_turn():
    state = after(seven(house.TOKENS, reflips=2), Call("heads"), Toss(1))
    state = after(state, Reflip(misses=1), Toss(0), Reflip(misses=1), Toss(0))
    assert state.player == 1 and state.view(0).counters == {"tokens": (8, 10)}


def test_catch_up_is_for_whoever_alone_is_last():
    def reflips(*counts):
        return turns(seven(house.CATCH_UP, players=3), *counts).apply(Call("heads")).reflips_left

    assert [reflips(), reflips(2), reflips(2, 2), reflips(2, 2, 2)] == [1, 1, 2, 1]


def test_steal_makes_someone_who_has_the_count_untick_it():
    state = turns(seven(house.STEAL, players=4, goals={2: 1, 5: 1}), 2, 2, 5, 2)
    assert turns(state, 1).player == 1
    asked = turns(state, 2)
    assert asked.moves() == (Target(1), Target(3))
    assert [ticks(asked.apply(Target(3)), seat) for seat in range(4)] == [[2], [2], [5], []]


def test_ten_rounds_goes_to_the_highest_total_and_not_to_a_full_sheet():
    state = turns(seven(house.TEN_ROUNDS, goals={2: 2, 7: 1}), 2, 7, 2, 0, *[0] * 15)
    assert not state.winners and state.view(0).counters["total"] == (4, 7)
    assert turns(state, 0).winners == (1,)
    full = turns(seven(house.TEN_ROUNDS, goals={2: 1}), 2, 2, *[0] * 17)
    assert not full.winners and turns(full, 0).winners == (0, 1)


def test_teams_share_a_sheet_and_a_win():
    state = turns(seven(house.TEAMS, players=4, goals={2: 1, 5: 1}), 2, 5)
    assert [ticks(state, seat) for seat in range(4)] == [[2], [5], [2], [5]]
    assert turns(state, 5).winners == (0, 2)


def test_dice_call_a_face_that_shows_one_time_in_six():
    state = seven(house.DICE)
    assert state.moves() == tuple(Call(face) for face in "123456")
    assert state.apply(Call("4")).chances()[Toss(7)] == Fraction(1, 6**7)
    assert ticks(after(state, Call("4"), Toss(3), Keep())) == [3]


def test_the_later_rule_has_the_last_word():
    assert ticks(turns(seven(house.WILD, house.IN_ORDER), 7)) == [2]
    assert turns(seven(house.IN_ORDER, house.WILD), 7).moves() == (2, 3, 4, 5, 6, 7)
    assert turns(seven(house.EITHER_SIDE, house.ROUND_DOWN), 3).moves() == (2, 3, 4)
    assert turns(seven(house.ROUND_DOWN, house.EITHER_SIDE), 2).moves() == (2, 5)


def test_a_question_names_the_rule_that_brought_it_about():
    assert turns(seven(house.WILD, house.EITHER_SIDE), 7).view(0).question.rule == "Wild"


def test_a_bonus_goes_by_the_box_and_is_part_of_the_round():
    state = turns(seven(house.WILD, house.BONUS_TURN, house.TEN_ROUNDS.tweak(rounds=1)), 7)
    assert state.apply(2).player == 1
    assert turns(state.apply(5), 2, 6, 0).winners == (0,)  # 5 and 2, against 6


@pytest.mark.parametrize("order", [1, -1])
def test_a_team_loses_a_tick_together_and_wins_on_points_together(order):
    rules = [house.TEAMS, house.BUST, house.TEN_ROUNDS.tweak(rounds=2)][::order]
    state = turns(seven(*rules, players=4), 2, 3, (4, 1))
    assert ticks(state, 0) == ticks(state, 2) == []
    assert turns(state, 0, 0, 0, 0, 4).winners == (1, 3)


def test_the_log_says_when_a_rule_fires():
    state = after(seven(house.BONUS_TURN), Call("heads"), Toss(5))
    told = state.describe(Keep(), ["Ada", "Bo"])
    assert told.endswith("House rule: Bonus Turn. Ada goes again.")
    assert "House rule" not in after(seven(house.BONUS_TURN), Call("heads"), Toss(4)).describe(
        Keep()
    )


def test_a_forbidden_move_is_refused_with_the_rule():
    @flipseven.before_move
    def tails_only(turn):
        """Always call tails."""
        if turn.call == "heads":
            turn.forbid()

    with pytest.raises(IllegalMove, match=r"Tails Only doesn't allow it\. Always call tails"):
        seven(tails_only).apply(Call("heads"))
