"""The Puzzles page, with no browser."""

import json
from pathlib import Path

import pytest

from flipkit.course.outline import entry
from flipkit.puzzles import finding
from flipkit.stepping import finish
from flipkit_widgets.puzzles import Puzzles
from flipkit_widgets.puzzles._puzzles import LESSONS
from support.widgets import act, open_widget, saved, sent

DAY = "2027-03-14"
SAMPLE = json.loads((Path(__file__).parents[1] / "samples/puzzles-save-v1.json").read_text("utf-8"))


def begin(save=None, day=DAY, **query):
    page = open_widget(Puzzles(), save, query)
    act(page, "begin", today=day)
    return page


def press(page, action, **args):
    act(page, action, position=page._scene["position"], **args)


def all_it_knows(page):
    return json.dumps([page._scene, page._panel, saved(page), sent(page)])


@pytest.mark.parametrize("game", ["flip-seven", "flipd"])
def test_the_answer_comes_only_after_the_right_move(game):
    page, puzzle = begin(), finish(finding(game, DAY))
    act(page, "daily", game=game, today=DAY)
    answer = puzzle.explain().words[0]
    act(page, "watch", at=1)
    assert page._panel["told"] is None and answer not in all_it_knows(page)
    if game == "flipd":
        seats = page._scene["seats"]
        assert seats[1]["hand"] is None
        assert {stack["under"] for seat in seats for stack in seat["stacks"]} == {None}

    press(page, "try", move=repr(puzzle.obvious))
    assert page._panel["told"]["verdict"] == "Not that one" and answer not in all_it_knows(page)
    press(page, "try", move=repr(puzzle.best[0]))
    assert page._panel["told"]["words"][0] == answer
    assert saved(page)["results"] == {f"{game}/{DAY}": "solved"}


def test_a_result_stands_once_the_answer_has_been_seen():
    page, puzzle = begin(), finish(finding("flip-seven", DAY))
    press(page, "give_answer")
    press(page, "try", move=repr(puzzle.best[0]))
    assert (page._panel["result"], page._panel["solved"]) == ("shown", 0)

    page = begin()
    press(page, "try", move=repr(puzzle.best[0]))
    press(page, "try", move=repr(puzzle.obvious))
    assert (page._panel["result"], page._panel["solved"]) == ("first try", 1)


def test_a_save_opens_where_it_was_that_day_and_at_the_daily_puzzle_on_the_next():
    page = begin(SAMPLE)
    assert [page._panel[part] for part in ("name", "result", "solved")] == ["1", "solved", 2]
    position = page._scene["position"]
    for _ in range(2):  # a double click
        act(page, "another", position=position)
    assert page._panel["name"] == "3"  # the answer to 2 has been seen
    assert saved(page)["results"] == SAMPLE["results"]
    assert begin(SAMPLE, "2027-03-15")._panel["name"] == "2027-03-15"


def test_a_newer_save_is_refused_with_the_reason():
    stored = {"format": 1, "data": SAMPLE | {"version": 2}}
    assert "newer flipkit" in act(Puzzles(), "fk:open", stored=stored, query={})["misfit"]


def test_other_work_is_taken_in_and_the_last_students_answer_is_put_away():
    page = begin()
    press(page, "give_answer")
    assert page._catch_up(None) and page._panel["told"] is None
    assert page._catch_up(SAMPLE) and (page._panel["name"], page._panel["solved"]) == (DAY, 2)


def test_neutral_names_reach_the_sheet_and_the_reasons():
    page = begin(names="neutral")
    press(page, "give_answer")
    assert "jackpot" not in all_it_knows(page).lower()


@pytest.mark.parametrize(
    ("action", "args", "fix"),
    [
        ("begin", {"today": "soon"}, "Check this computer's clock"),
        ("numbered", {"number": 0}, "puzzle's number"),
        ("daily", {"game": "chess", "today": DAY}, "Choose flip-seven or flipd"),
        ("try", {"move": "Reflip(9)", "position": "1:2"}, "Choose one that the board offers"),
    ],
)
def test_bad_input_is_refused_and_the_puzzle_stays(action, args, fix):
    page = begin()
    scene = page._scene
    with pytest.raises(AssertionError, match=fix):
        act(page, action, **args)
    assert page._scene == scene and saved(page)["results"] == {}


def test_the_links_are_to_real_lessons():
    assert {n: (entry(n).name, entry(n).title) for n in LESSONS} == LESSONS
