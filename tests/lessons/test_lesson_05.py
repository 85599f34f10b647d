"""The trees show exact chances, and a choice is judged by those and not by its luck."""

import json

import pytest

from flipkit.course import load
from flipkit.course.prose import to_html
from support.lessons import interactive
from support.widgets import act


def picker_with(puzzle, *coins):
    picker = interactive(5, "tree")
    act(picker, "lay_out", puzzle=puzzle)
    for index in coins:
        act(picker, "pick", index=index)
    return picker


def test_a_head_and_two_tails_go_back():
    table = picker_with(3, 0, 1, 4).view
    assert [box["ways"] for box in table["boxes"]] == [0, 0, 0, 1, 3, 3, 1, 0]
    assert (table["kept"], table["winning"], table["chance"]) == (3, 2, "1/4")


@pytest.mark.parametrize(("coins", "is_best"), [((0,), True), ((0, 3), True), ((0, 3, 4), False)])
def test_a_choice_is_judged_the_same_however_it_lands(coins, is_best):
    picker, ticked = picker_with(1, *coins), set()
    for _ in range(12):
        act(picker, "throw")
        assert picker.view["result"]["isBest"] == is_best
        assert picker.view["result"]["count"] == 3 + picker.view["result"]["path"].count("H")
        ticked.add(picker.view["result"]["count"] == 4)
    assert ticked == {True, False}
    assert picker.view["solved"] == [1] * is_best


def test_boxes_can_be_changed_only_in_free_play_and_one_is_always_left():
    with pytest.raises(AssertionError, match="free play"):
        act(picker_with(0), "need", count=5)
    picker = picker_with(4)
    for count in (2, 7, 2):
        act(picker, "need", count=count)
    assert picker.view["needs"] == [2]


def test_the_strips_add_up_to_the_best_chance_of_each_box():
    turn = interactive(5, "turn")
    for matches in (6, 6):
        act(turn, "open_branch", matches=matches)
    assert turn.view["total"] == "7/256"
    for matches in range(8):
        act(turn, "open_branch", matches=matches)
    for count, ways in {2: 8175, 3: 9763, 4: 9763, 5: 8175, 6: 5615, 7: 2187}.items():
        act(turn, "aim", count=count)
        assert turn.view["total"] == f"{ways}/16384"


def test_a_two_coin_turn_drawn_by_hand_is_marked_right():
    by_hand = {
        "One head": "half",
        "No heads, Win": "1/4",
        "No heads, Lose": "75%",
        "One head, Win": "0.5",
        "One head, Lose": "1/2",
        "end of No heads, Win": "1/16",
        "end of One head, Win": "0.25",
        "end of One head, Lose": "2/8",
    }
    assert load(5).steps["flip-two"].judge(json.dumps(by_hand)).right


def test_the_rule_for_given_is_stated_before_it_is_needed():
    steps = load(5).steps
    assert "P(A | B) = P(A and B) ÷ P(B)" in to_html(steps["divide"].content({}))
    assert [*steps].index("divide") < [*steps].index("spam") < [*steps].index("backwards")
    assert steps["spam"].judge("18 out of 20").right
    assert steps["spam"].judge("60%").mistake == "Turns the condition around"
