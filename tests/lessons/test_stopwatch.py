"""Lesson 12's stopwatch keeps the time that was typed, or that is running."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import check_access, reload, visit
from support.lessons import dying_kernel, interactive
from support.widgets import act

DRAFTS = Path(__file__).parents[1] / "samples" / "stopwatch-drafts-v1.json"
ALONE_ON_A_PAGE = """
from flipkit_widgets.lessons import Lesson
lesson = Lesson(12)
lesson._session.waits_for = lambda step: None
lesson.explore("pace")
"""


@pytest.mark.parametrize(
    ("minutes", "seconds", "total"),
    [
        ("", "600", 600),
        ("2.5", "0", 150),
        ("2,5", "", 150),
        ("1", "90", 150),
        ("2:30", "", 150),
        ("0", "1,200", 1200),
        (" 2 Mins", "30.5 s", 150.5),
        ("4.1", 0, 246),
        ("", "2 minutes", 120),
    ],
)
def test_a_typed_time_is_saved_whole(minutes, seconds, total):
    watch = interactive(12, "pace")
    act(watch, "record", minutes=minutes, seconds=seconds, moves="30")
    assert watch.view["timed"] == {"seconds": total, "moves": 30}


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ({"moves": "30.5"}, "moves a whole number"),
        ({"moves": ""}, "moves a whole number"),
        ({"seconds": "-20"}, "Seconds. It can't be less than 0"),
        ({"minutes": "2:75"}, "Check the box for Minutes"),
        ({"minutes": "nan"}, "Check the box for Minutes"),
    ],
)
def test_what_is_unclear_is_refused_and_not_rounded(typed, advice):
    watch = interactive(12, "pace")
    with pytest.raises(AssertionError, match=advice):
        act(watch, "record", **{"minutes": "3", "seconds": "0", "moves": "30"} | typed)
    assert watch.view["timed"] == {}


def test_typing_key_by_key_gives_the_time_that_was_typed(page, server):
    visit(page, server.notebook(ALONE_ON_A_PAGE))
    page.get_by_text("Type or correct").click()
    page.get_by_label("Moves", exact=True).fill("30")
    for minutes, seconds, said in (("0", "600", "10:00 for 30"), ("2.5", "0", "2:30 for 30")):
        for label, text in (("Minutes", minutes), ("Seconds", seconds)):
            page.get_by_label(label).select_text()
            page.keyboard.type(text)
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.locator(".fk-callout.fk-good")).to_contain_text(said)
    check_access(page)


def test_a_running_clock_outlives_a_reload_and_a_dead_kernel(page, server):
    visit(page, server.notebook(ALONE_ON_A_PAGE))
    page.get_by_role("button", name="Start").click()
    tap = page.get_by_role("button", name="Tap for each move")
    tap.click()
    with dying_kernel(page, server):
        tap.press("Enter")
    reload(page)
    expect(page.locator(".l12-watch")).to_contain_text("2moves")
    expect(page.locator(".l12-watch")).not_to_contain_text("0:00")

    key = "flipkit:lesson-12:draft:pace"  # where the first release kept it
    drafts = json.loads(DRAFTS.read_text(encoding="utf-8"))
    for name, shown in (("running", "12moves"), ("typed", "Not saved yet")):
        page.evaluate(
            "([k, v]) => { localStorage.clear(); localStorage.setItem(k, v) }",
            [key, json.dumps(drafts[name])],
        )
        reload(page)
        expect(page.locator(".ls-step")).to_contain_text(shown)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".fk-callout.fk-good")).to_contain_text("2:30 for 30 moves")
