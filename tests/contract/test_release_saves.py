"""What a browser kept for the first release opens whole.

Each sample is a page's whole local storage, taken from Chromium after every control was used.
"""

import json
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from flipkit.paths import lessons_dir
from flipkit_widgets.lessons import _lesson
from support.browser import press, visit
from support.widgets import act, open_widget

SAMPLES = Path(__file__).parents[1] / "samples" / "release-1"
LESSONS = sorted(path.stem for path in SAMPLES.glob("[0-9]*.json"))


def storage_of(page):
    return json.loads((SAMPLES / f"{page}.json").read_text(encoding="utf-8"))


def work_of(name):
    return storage_of(name)[f"flipkit:lesson-{int(name[:2])}"]["data"]


def open_lesson(name, work, **query):
    """Run the cells that the dashboard runs, in a browser that holds `work`. Gives the session."""
    _lesson._sessions.clear()
    scope = {}
    for cell in nbformat.read(lessons_dir() / f"{name}.ipynb", 4).cells:
        if cell.cell_type == "code" and "notebook-only" not in cell.metadata.get("tags", ()):
            exec(cell.source, scope)
    session = scope["lesson"]._session
    for card in list(session.cards.values()):
        assert not act(card, "fk:open", stored={"format": 1, "data": work}, query=query)
    return session


def shown_by(session, key):
    child = open_widget(session.cards[key]._child, settle=0)
    return child.view | {"child": None}  # a widget inside it has a new id every time


@pytest.mark.parametrize("name", LESSONS)
def test_a_finished_lesson_opens_finished_with_every_interactive_as_it_was_left(name):
    work = work_of(name)
    session = open_lesson(name, work)
    done = {step["key"] for step in session.progress() if step["done"]}
    assert done == {*work["predictions"], *work["tries"], *work["writing"], *work["explored"]}
    assert (session.work.name, session.work.writing) == ("Zoë", work["writing"])
    assert not session.work.aside
    assert session.work.states.keys() == work["states"].keys()
    assert len(session.results()) == len(work["results"])
    assert not [key for key, card in session.cards.items() if "shut" in card.view]

    shown = {key: shown_by(session, key) for key in work["states"]}
    blank = open_lesson(name, work | {"states": {}})
    assert not [key for key in shown if shown[key] == shown_by(blank, key)]


def visit_with_storage(page, server, name):
    visit(page, server.url("zz-blank"))
    for key, value in storage_of(name).items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    return visit(page, server.url(name))


def test_both_games_carry_on(page, server):
    visit_with_storage(page, server, "play")
    expect(page.locator(".bd-log")).to_contain_text("Pixel plays two 9s (one Face-Up).")
    press(page, "Games")
    press(page, "Carry on with Flip Seven")
    expect(page.locator(".bd-log")).to_contain_text("Pixel has 3 matches and ticks a Triple.")


def test_the_odds_keep_their_bent_coins(page, server):
    visit_with_storage(page, server, "odds")
    expect(page.locator(".odds-headlines strong").first).to_have_text("22.6")


def test_the_lab_keeps_both_designs_the_pin_and_the_undo(page, server):
    visit_with_storage(page, server, "lab")
    expect(page.get_by_label("Name your game")).to_have_value("Zap")
    expect(page.get_by_label("Cards in hand", exact=True)).to_have_value("6")
    press(page, "Undo")
    expect(page.get_by_label("Cards in hand", exact=True)).to_have_value("4")
    press(page, "Compare")
    expect(page.locator("main")).to_contain_text("Pin 1")
    press(page, "Flip Seven")
    expect(page.get_by_role("slider", name="Chance of heads")).to_have_value("0.51")


def test_the_print_page_keeps_the_design_and_the_paper(page, server):
    preview = visit_with_storage(page, server, "print").frame_locator("iframe")
    expect(preview.locator("h1").first).to_have_text("Zap")
    expect(preview.locator(".bar")).to_contain_text("Choose Letter")


def test_the_class_page_keeps_the_pasted_codes_and_its_settings(page, server):
    visit_with_storage(page, server, "class")
    expect(page.locator("figure.fk-chart")).to_contain_text("out of 10")
    expect(page.get_by_label("Hide names")).to_be_checked()
