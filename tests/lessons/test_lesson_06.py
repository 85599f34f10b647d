from random import Random
from statistics import fmean

import pytest
from flipkit_lesson_6.room import Overtime, draw_waits

from flipkit import flipseven
from flipkit.course import load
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
