"""Streaks are counted fairly, and the long run is one coin's from start to finish."""

import pytest

from flipkit.course import load
from flipkit.course.prose import one_line
from flipkit.probability import Estimate
from support.lessons import interactive
from support.widgets import act


@pytest.mark.parametrize(
    ("flips", "caught", "streak"),
    [("HTHT", "", 0), ("THH", "", 2), ("HHHH", "H", 1), ("HHHHHTHHT", "HTT", 0)],
)
def test_the_trap_starts_afresh_after_each_catch(flips, caught, streak):
    trap = interactive(4, "trap")
    for side in flips:
        act(trap, "record", side=side)
    assert (trap.view["caught"], trap.view["streak"]) == (caught, streak)


def test_undoing_a_catch_does_not_flip_it_again():
    trap = interactive(4, "trap")
    act(trap, "flip_for_me")
    flips = trap.view["flips"]
    act(trap, "undo")
    assert (trap.view["caught"], trap.view["streak"]) == ("", 2)
    act(trap, "flip_for_me")
    assert trap.view["flips"] == flips


def test_only_heads_stay_in_and_only_the_last_round_is_counted():
    knockout = interactive(4, "knockout")
    for _ in range(6):
        assert knockout.view["heads"] + knockout.view["tails"] == 0
        before = knockout.view["crowd"]
        act(knockout, "flip")
        assert [side == "H" for side in before] == [side != "." for side in knockout.view["crowd"]]
    assert (knockout.view["heads"], knockout.view["tails"]) == tuple(
        map(knockout.view["crowd"].count, "HT")
    )
    act(knockout, "flip_many")
    streaks = knockout.view["heads"] + knockout.view["tails"]
    assert 1 / 32 in Estimate.share(streaks, 101 * 1024, level=0.999)
    assert 1 / 2 in Estimate.share(knockout.view["tails"], streaks, level=0.999)


def test_the_long_run_is_the_same_in_any_steps_and_ends_beside_kerrich():
    slow, fast = interactive(4, "long-run"), interactive(4, "long-run")
    for times in (1, 10, 9_000, 1_000):
        act(slow, "flip", times=times)
    act(fast, "flip", times=10_000)
    assert slow.view == fast.view
    share, lead = fast.view["charts"]
    assert "50.7%" in share
    assert ">134<" in lead
    gap = abs(2 * fast.view["heads"] - 10_000)
    act(fast, "new_coin")
    assert (fast.view["flips"], fast.view["gaps"]) == (0, [gap])


@pytest.mark.parametrize(
    ("repeats", "two_heads", "verdict"),
    [(0.2, "0.1", "Dev's coin"), (0.5, "0.25", "a real coin"), (0.9, "0.45", "Stella's coin")],
)
def test_only_a_coin_with_no_memory_passes_the_test(repeats, two_heads, verdict):
    _, said = load(4).steps["robot-coin"].show(repeats=repeats)
    assert f"0.5 × 0.5 = **0.25**. - The top path says **{two_heads}**." in one_line(said)
    assert verdict in said
