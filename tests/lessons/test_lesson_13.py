"""Sam's bet loses, and adding is wrong by just the overlap."""

import re
from fractions import Fraction

import pytest

from flipkit.course import load
from flipkit.course.prose import to_html
from support.lessons import interactive
from support.widgets import act


def rolled(seed=1):
    bet = interactive(13, "bet", seed=seed)
    for _ in range(3):
        act(bet, "roll")
    act(bet, "roll_the_rest")
    return bet


def test_the_bet_is_rolled_by_hand_first_and_stops_at_sixty():
    with pytest.raises(AssertionError, match="yourself first"):
        act(interactive(13, "bet"), "roll_the_rest")
    with pytest.raises(AssertionError, match="all 60 rolls"):
        act(interactive(13, "bet"), "spread", on=True)
    bet = rolled()
    act(bet, "roll")
    assert len(bet.value()) == 60 and not bet.is_finished()


@pytest.mark.parametrize("seed", range(4))
def test_spare_sixes_go_only_to_rolls_that_had_none(seed):
    bet = rolled(seed)
    sixes = [roll.count(6) for roll in bet.value()]
    act(bet, "spread", on=True)
    homes = bet.view["homes"]
    assert len(homes) == sum(sixes)
    assert len({at for _, at in homes}) == min(60, sum(sixes))
    assert all(sixes[at] == 0 and sixes[was] > 1 for was, at in homes if was != at)


def test_both_kinds_of_pair_must_be_found():
    overlap = interactive(13, "overlap")
    assert (overlap.view["sum"], overlap.view["either"]) == ("6 + 6 = 12", 11)
    act(overlap, "pick", event="low")
    assert overlap.view["found"] == [True, False] and not overlap.is_finished()
    act(overlap, "pick", event="red-high")
    act(overlap, "pick", event="blue-even")
    assert (overlap.view["sum"], overlap.view["either"]) == ("24 + 18 = 42", 30)
    assert overlap.is_finished()


@pytest.mark.parametrize(("sides", "faces"), [(10, 3), (20, 6)])
def test_either_right_simulation_gives_an_estimate_that_is_accepted(sides, faces):
    steps = load(13).steps
    simulator = steps["simulate"].show
    said, chart = simulator(sides=sides, faces=faces, dice=5)
    assert "matches the story" in said
    assert "matches the story" not in to_html(simulator(sides=sides, faces=faces, dice=4))
    bars = [Fraction(each) for each in re.findall(r">([\d.]+)%<", chart.html)[-6:]]
    assert 98 <= sum(bars) <= 102
    assert steps["sword"].judge(f"{float(sum(bars[2:])):g}%").right
