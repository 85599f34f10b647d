import json
import re
from random import Random
from statistics import fmean

import pytest
from flipkit_lesson_7.rewind import future
from flipkit_lesson_7.sheets import scores, sheet

from flipkit import flipseven
from flipkit.classroom.league.menus import MENUS, bot_from
from flipkit.course import load
from flipkit_widgets.lessons import Lesson
from support.lessons import interactive, new_lesson
from support.students_cells import students_cells
from support.widgets import act

FIRST_CHOICES = {name: next(iter(words)) for name, (_, words) in MENUS.items()}


def test_the_menus_start_as_max():
    scored = flipseven.evaluate(bot_from(FIRST_CHOICES))
    assert scored.expected_turns == pytest.approx(520.1992053769897)


def test_the_workshop_keeps_the_best_score_and_counts_a_repeat_once():
    workshop = interactive(7, "workshop")
    good = {"aim": "nearest", "keep": "any", "throw": "twice", "gamble": "4"}
    for choices in (good, FIRST_CHOICES, FIRST_CHOICES):
        act(workshop, "score", choices=choices, settle=120)
    assert len(workshop.view["tries"]) == 2
    assert workshop.view["perfect"] < workshop.view["best"] < 27
    with pytest.raises(AssertionError, match="every menu"):
        act(workshop, "score", choices={"aim": "nearest"})


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_read_from_a_game_fill_its_sheet_on_the_last_turn(seed):
    for bot in (flipseven.solve().bot, flipseven.bots.reflip_misses):
        counts = scores(bot, seed)
        rows = sheet(counts)
        assert all(len(row["ticks"]) == row["boxes"] for row in rows)
        assert max(row["ticks"][-1] for row in rows) == len(counts)


@pytest.mark.parametrize(
    ("name", "move"), [("Ana", flipseven.Keep()), ("Ben", flipseven.Reflip(misses=2))]
)
def test_replays_average_what_the_solver_says(name, move):
    rules, luck = flipseven.Rules(goals={5: 1, 7: 1}), Random(1)
    view = rules.start(1).apply(flipseven.Call("heads")).apply(flipseven.Toss(5)).view(0)
    (option,) = (each for each in flipseven.solve(rules).advice(view).options if each.move == move)
    turns = fmean(future(name, luck)[1] for _ in range(5000))
    assert 1 + turns == pytest.approx(option.value, abs=0.35)


def test_code_gets_the_students_own_turns_and_strategies():
    workshop = interactive(7, "workshop")
    act(workshop, "score", choices=FIRST_CHOICES, settle=120)
    assert Lesson(7).my("workshop") == [FIRST_CHOICES | {"turns": 520.2}]
    real = interactive(7, "real")
    for matches in (5, 2, 5):
        act(real, "record", matches=matches)
    printed = students_cells(7)
    assert "\n2\t1\t1\t" in printed  # mine, and then the class's
    assert "\n5\t2\t2\t" in printed


def test_the_ranking_in_the_notebook_agrees_with_the_solver():
    new_lesson(7)
    view = flipseven.Rules(goals={5: 1, 7: 1}).start(1).apply(flipseven.Call("heads"))
    view = view.apply(flipseven.Toss(5)).view(0)
    ranked = re.findall(r"([\d.]+) turns to go", students_cells(7))
    best = flipseven.solve(view.rules).advice(view).options[:6]
    assert ranked == [f"{option.value - 1:.2f}" for option in best]


def test_the_notebook_shows_a_view_before_it_asks_for_a_bot():
    new_lesson(7)
    assert "Matches: 2  Misses: 5" in students_cells(7)
    parts = [str(getattr(part, "source", "")) or getattr(part, "key", "") for part in load(7).parts]
    assert any("game.view(0)" in source for source in parts[: parts.index("bot")])


def test_the_two_ways_to_school_worked_by_hand_are_marked_right():
    by_hand = {
        "Bus, Bad day": "12",
        "Bus, Expected": "19 minutes",
        "Bike, Good day": "13.5",
        "Bike, Bad day": "25 x 0.1",
        "Bike, Expected": "16",
    }
    assert load(7).steps["route"].judge(json.dumps(by_hand)).right
