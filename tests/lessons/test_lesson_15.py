"""Lesson 15's figures, and the claims that its words make about them."""

from importlib import import_module
from random import Random

import pytest

from flipkit import flipseven, play
from flipkit.course import load
from flipkit.course.loading import package_of
from support.lessons import interactive
from support.widgets import act


@pytest.fixture
def loops():
    return import_module(f"{package_of(load(15).entry)}.loops")


def test_mia_and_leo_is_a_toss_up():
    assert "51.5%" in load(15).steps["mia"].truth()
    finish = interactive(15, "finish")
    act(finish, "play_many")
    act(finish, "play_many")  # a double click
    assert len(finish.view["winners"]) == 100
    assert 35 <= finish.value()["Mia"] <= 68


def test_the_finish_on_show_ticks_the_winners_boxes():
    finish = interactive(15, "finish")
    for _ in range(8):
        act(finish, "watch")
        turns = finish.view["turns"]
        winner = turns[-1]["seat"]
        ticked = sorted(t["matches"] for t in turns if t["ticks"] and t["seat"] == winner)
        assert ticked == [[7], [2, 3, 4, 5]][winner]


def test_more_boxes_can_be_the_better_sheet():
    ranking = interactive(15, "rank")
    for sheet in (2, 2, 0, 1, 3):  # with a double click
        act(ranking, "pick", sheet=sheet, is_picked=True)
    assert ranking.view["picked"] == [2, 0, 1, 3] and not ranking.view["chances"]
    act(ranking, "show")
    asha, ben, cleo, dev = ranking.view["chances"]
    assert dev > ben > 0.5 > cleo > asha


def test_the_two_catch_up_rules_differ_in_cost_and_not_in_comebacks(loops):
    plain, wind, free = loops.Loop(), loops.Loop("extra"), loops.Loop("free")
    assert loops.comebacks(wind) == pytest.approx(loops.comebacks(free), abs=0.01)
    assert loops.comebacks(loops.Loop(ahead="extra")) < loops.comebacks(plain)
    assert loops.comebacks(plain) < loops.comebacks(wind)
    assert loops.skill(wind) == pytest.approx(loops.skill(plain), abs=0.01)
    assert loops.skill(free) < loops.skill(plain) - 0.05


def test_with_no_rule_the_odds_are_the_coachs(loops):
    start = flipseven.position([dict(loops.SHORT.goals), {2: 1, 5: 1, 6: 1}], rules=loops.SHORT)
    assert loops.comebacks(loops.Loop()) == pytest.approx(flipseven.win_chances(start)[0], abs=1e-3)


@flipseven.before_turn
def free_tick_or_no_reflip(turn):
    """If you are behind, just tick your highest box. If you are ahead, you have no reflip."""
    gap = turn.boxes_left - turn.of(turn.others[0]).boxes_left
    if gap < 0:
        turn.reflips = 0
    if gap > 0:
        turn.tick(turn.open_boxes[-1])
        turn.end()


def test_the_odds_under_a_loop_are_those_of_the_real_house_rule(loops):
    plain = flipseven.solve(loops.SHORT).bot

    def expert(view, rng):
        if view.call is None:
            return flipseven.Call("heads")
        sheet = {count: boxes for count, boxes in enumerate(view.needs) if boxes}
        state = flipseven.position([sheet], rules=loops.SHORT).apply(flipseven.Call("heads"))
        return plain(state.apply(flipseven.Toss(view.matches)).view(0), rng)

    rules = loops.SHORT.tweak(house=[free_tick_or_no_reflip])
    won = sum(play(rules, [expert, expert], seed).winners == (0,) for seed in range(400))
    exact = loops.wins(loops.Loop("free", "none"), loops.BLANK, loops.BLANK, "hard", "hard")
    assert won / 400 == pytest.approx(exact, abs=0.06)


def test_the_lines_come_back_as_often_as_the_table_says(loops):
    loop, rng = loops.Loop("free", "none"), Random(1)
    came_back = sum(loops.leads(loop, rng)[-1] > 0 for _ in range(4000))
    assert came_back / 4000 == pytest.approx(loops.comebacks(loop), abs=0.025)
