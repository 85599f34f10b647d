import json
from statistics import fmean

import pytest

from flipkit import flipseven
from flipkit.course import load
from flipkit.course.prose import to_html
from support.lessons import interactive
from support.students_cells import students_cells
from support.widgets import act


def test_a_study_closes_in_on_the_exact_chance_and_a_new_one_has_new_games():
    funnel = interactive(8, "funnel")
    stops = funnel.view["stops"]
    assert (stops[0]["games"], stops[-1]["games"]) == (10, 10_000)
    assert stops[-1]["wins"] / 10_000 == pytest.approx(0.5688964, abs=0.02)
    assert not stops[-1]["mayBeFair"]
    act(funnel, "again")
    assert funnel.view["stops"] != stops


@pytest.mark.parametrize("level", [50, 95])
def test_the_nets_catch_the_truth_as_often_as_their_level_says(level):
    nets, caught = interactive(8, "nets"), []
    act(nets, "choose", games=1000, level=level)
    for _ in range(20):
        act(nets, "again")
        caught.append(nets.view["caught"])
    assert fmean(caught) == pytest.approx(level, abs=4)


def test_a_higher_level_widens_the_nets_around_the_same_games():
    nets = interactive(8, "nets")
    before = nets.view["nets"]
    act(nets, "choose", level=99)
    for (low, high, _), (wider_low, wider_high, _) in zip(before, nets.view["nets"], strict=True):
        assert wider_low <= low < high <= wider_high


def test_an_eleventh_game_is_not_counted():
    games = interactive(8, "ten")
    for _ in range(11):
        act(games, "record", seat=0)
    assert games.view["winners"] == [0] * 10


@pytest.mark.parametrize("reflips", [1, 2])
def test_dead_heats_explain_the_whole_edge(reflips):
    best = flipseven.solve(flipseven.Rules(reflips=reflips))
    dead_heats = sum(chance**2 for chance in best.turns.values())
    assert best.seat_odds(2)[0] == pytest.approx((1 - dead_heats) / 2 + dead_heats)


def test_code_makes_intervals_from_the_pairs_own_games():
    games = interactive(8, "ten")
    act(games, "say_who", who="alone")
    for seat in [0] * 6 + [1] * 4:
        act(games, "record", seat=seat)
    printed = students_cells(8)
    assert "Your pair: (0.284, 0.916)" in printed  # 0.6, give or take 1 ÷ √10
    assert "The class: (0.284, 0.916)" in printed


@pytest.mark.parametrize("root", [4, 6, 8, 10])
def test_the_reach_that_students_find_is_the_square_root(root):
    show = load(8).steps["stray"].show
    said = {reach: to_html(show(games=root * root, reach=reach)) for reach in range(1, 13)}
    found = [reach for reach in said if "Found it" in said[reach]]
    assert found == [root]


def test_the_pattern_carries_on_past_the_dial():
    by_hand = {f"Reach, {root * root}": str(root) for root in (6, 8, 10, 12)}
    shares = {"36": "6/36", "64": "1/8", "100": "10%", "144": "0.083"}
    by_hand |= {f"Reach ÷ games, {games}": share for games, share in shares.items()}
    assert load(8).steps["pattern"].judge(json.dumps(by_hand)).right
