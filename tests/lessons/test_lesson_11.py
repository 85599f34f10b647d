"""The experiments in lesson 11's interactives."""

import pytest

from flipkit import flipd, play
from flipkit.probability import Distribution
from flipkit_widgets.lessons import Lesson
from support.lessons import interactive
from support.students_cells import students_cells
from support.widgets import act, open_widget


def test_identical_bots_split_every_deal():
    swap = interactive(11, "swap")
    act(swap, "choose", match=2)
    act(swap, "play", deals=12, settle=120)
    assert swap.view["results"] == "1" * 12
    first, second = swap.view["deal"]["games"]
    assert first == second


def test_the_deal_on_show_is_the_one_that_was_counted():
    swap = interactive(11, "swap")
    act(swap, "play", deals=8, settle=120)
    for result in set(swap.view["results"]):
        act(swap, "example", result=result)
        first, second = (game["winner"] for game in swap.view["deal"]["games"])
        assert (first == 0) + (second == 1) == int(result)


@pytest.mark.parametrize(("results", "tails"), [("22212", {0, 4}), ("20221", {0, 1, 3, 4})])
def test_luck_alone_is_counted_in_both_directions(results, tails):
    session = interactive(11, "swap").place._session
    session.work.states["swap"] = {"data": {"results": [results]}}
    shuffle = open_widget(Lesson(11, seed=1).explore("shuffle"))._child
    act(shuffle, "flip", tries=10_000)
    exact = Distribution.binomial(4).chance(tails)
    assert shuffle.view["extreme"] / 10_000 == pytest.approx(exact, abs=0.02)


def test_a_match_with_no_sweeps_is_no_evidence():
    shuffle = interactive(11, "shuffle")
    act(shuffle, "flip", tries=10)
    assert shuffle.view["extreme"] == 10


def test_skipping_round_the_loop_gives_what_playing_on_would():
    loop = interactive(11, "slow-deal")
    for _ in range(5):
        act(loop, "step", moves=1000)
        assert loop.view["move"] == loop.view["loop"][1]
        act(loop, "step", moves=100)
        seed = loop._stall(loop.state.deal).seed
        game = play(flipd.Rules(), [flipd.bots.lowest] * 2, seed, loop.view["move"])
        assert game.stalled
        assert loop.view["said"] == game.log(["Lou", "Lola"])[-1]
        assert loop.view["disc"] == list(game.end.view(0).disc)
        assert [seat["hand"] for seat in loop.view["seats"]] == [
            list(game.end.view(seat).hand) for seat in range(2)
        ]
        act(loop, "another")


def test_first_deals_with_no_sweeps_are_passed_over_and_get_no_chart():
    session = interactive(11, "swap").place._session
    session.work.states["swap"] = {"data": {"results": ["11s11" + "2120" + "1" * 41]}}
    shuffle = open_widget(Lesson(11, seed=1).explore("shuffle"))._child
    assert "out of 3" in shuffle.view["chart"]
    act(shuffle, "choose", size=0)
    assert (shuffle.view["chart"], shuffle.view["toDo"]) == ("", [50])
    act(shuffle, "choose", size=2)
    act(shuffle, "flip", tries=1000)
    assert "shuffle" in session.work.explored


def test_code_gets_the_students_own_deals():
    rematch = interactive(11, "rematch")
    hands = rematch.view["hands"]
    act(rematch, "say_who", who="alone")
    act(rematch, "record", outcome=0)
    printed = students_cells(11)
    assert f"{hands[0]} against {hands[1]}" in printed
    assert "Sweeps in the class: 1 of 1" in printed

    swap = interactive(11, "swap")
    swap.state.results[0] = "21s0"
    assert swap.value() == [2, 1, None, 0]
