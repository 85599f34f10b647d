import json
from random import Random
from statistics import fmean

import pytest
from flipkit_lesson_6.room import Overtime, draw_waits

from flipkit import flipseven
from flipkit.course import load
from flipkit.course.prose import to_html
from support.lessons import interactive
from support.widgets import act, open_widget


def test_drawn_waits_are_geometric():
    waits = draw_waits(100_000, Random(1))
    assert min(waits) == 1
    assert fmean(waits) == pytest.approx(128, abs=2)
    assert fmean(wait <= 128 for wait in waits) == pytest.approx(1 - (127 / 128) ** 128, abs=0.007)


def test_the_room_tells_nothing_past_the_bell_and_overtime_has_the_same_players():
    room = interactive(6, "room")
    assert max(room.view["waits"]) == 129
    act(room, "reach", throws=128)
    overtime = open_widget(Overtime(room.place))
    assert [min(wait, 129) for wait in overtime.view["waits"]] == room.view["waits"]


def test_those_left_at_the_bell_wait_as_long_as_anyone():
    overtime = interactive(6, "overtime")
    act(overtime, "more_rooms")
    assert overtime.view["many"]["extra"] == pytest.approx(128, abs=4)


def test_undo_takes_back_a_hit_and_keeps_its_misses():
    waits = interactive(6, "waits")
    for hit in (False, False, True):
        act(waits, "record", hit=hit)
    assert waits.view["waits"] == [3]
    act(waits, "undo")
    assert (waits.view["waits"], waits.view["misses"]) == ([], 2)


def test_the_map_has_the_chances_of_a_throw_and_a_walk_follows_its_arrows():
    chain = interactive(6, "map").view
    arrows = {(arrow["from"], arrow["to"]): 128 * arrow["chance"] for arrow in chain["arrows"]}
    assert arrows == pytest.approx(
        {(0, 0): 106, (0, 1): 21, (0, 2): 1, (1, 1): 127, (1, 3): 1, (2, 2): 107, (2, 3): 21}
    )
    assert set(zip(chain["path"], chain["path"][1:], strict=False)) <= set(arrows)


def test_the_map_solved_by_hand_agrees_with_the_solver():
    solved = flipseven.solve(flipseven.Rules(goals={2: 1, 5: 1}, reflips=0))
    assert float(load(6).steps["pair"].value) == pytest.approx(solved.expected_turns)


def test_the_last_box_stops_at_ten_throws_or_at_a_mega_jackpot():
    endings = set()
    for seed in range(30):
        box = interactive(6, "last-box", seed=seed)
        for _ in range(11):
            act(box, "throw")
        *misses, last = box.view["counts"]
        assert 7 not in misses and (last == 7 or len(misses) == 9)
        assert box.view["sides"].count("H") == last
        endings.add(last == 7)
    assert endings == {True, False}


def test_a_game_priced_by_hand_is_marked_right():
    by_hand = {
        "Chance, 0": "50%",
        "Chance, 2": "3 in 8",
        "Chance, 6": "0.125",
        "Points × chance, 2": "3/4",
        "Points × chance, 6": "6/8",
        "Points × chance, Total": "1.5 points",
    }
    assert load(6).steps["price"].judge(json.dumps(by_hand)).right


@pytest.mark.parametrize(
    ("eighths", "said"),
    [
        ((4, 3, 1), "balances on 1.5"),
        ((4, 2, 2), "exactly 2"),
        ((2, 5, 1), "exactly 2"),
        ((8, 0, 0), "<strong>0</strong>"),
        ((0, 0, 0), "0/8"),
        ((8, 8, 8), "24/8"),
    ],
)
def test_a_students_chart_is_told_what_it_is_worth(eighths, said):
    none, two, six = eighths
    assert said in to_html(load(6).steps["draw"].show(none=none, two=two, six=six))
