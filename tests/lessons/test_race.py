"""Lesson 1's race."""

from support.lessons import interactive
from support.widgets import act


def test_the_gap_is_the_difference_of_theaverages_as_they_are_shown():
    race = interactive(1, "race")
    averages = iter([3.516, 3.51, 3.51, 3.504])
    shown = {runner["name"]: next(averages) for runner in race.view["runners"]}
    race.averages = lambda: shown
    act(race, "sprint")
    assert race.view["gap"] == "0.02"
