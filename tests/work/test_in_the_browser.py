"""Tabs, people and files, on a page that is nothing but two answers."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipkit.work import folder
from support.browser import as_file, check_access, overflows, press, run_in_lab, visit, wait_ready
from support.servers import wait_for

PAGE = f"""
from dataclasses import dataclass, field
from flipkit_widgets.kit import Interactive, action

@dataclass
class Answers:
    answers: dict[str, str] = field(default_factory=dict)

class Page(Interactive[Answers]):
    _module = {str(Path(__file__).with_name("answers.js"))!r}

    def draw(self):
        return self.state.answers

    @action
    def answer(self, step, text):
        self.state.answers[step] = text

Page(storage_key="lesson-99")
"""
ON_BINDER = "import os; os.environ['BINDER_REQUEST'] = 'v2/gh/school/flipkit/HEAD'"


def answer(page, step, text):
    page.get_by_label(step).fill(text)
    page.get_by_label(step).press("Enter")
    expect(page.locator(f"output.{step}")).to_have_text(text)


def shows(page, *answers):
    expect(page.locator("p > output")).to_have_text(list(answers))


def name_the_work(page, name):
    press(page, "Not you?")
    page.get_by_label("my name is").fill(name)
    page.get_by_label("my name is").press("Enter")
    press(page, "Close")
    expect(page.locator(".fk-work-name")).to_have_text(f"{name}'s work")


def hand_over(page, *buttons):
    with page.expect_navigation():
        for name in buttons:
            press(page, name)
    wait_ready(page)


def save_file(page, button="Save my work"):
    with page.expect_download() as saving:
        press(page, button)
    return saving.value.suggested_filename, Path(saving.value.path()).read_bytes()


def open_file(page, name, content):
    with page.expect_file_chooser() as choosing:
        press(page, "Open my work")
    choosing.value.set_files(as_file(name, content))


def storage(page):
    return page.evaluate("Object.fromEntries(Object.entries(localStorage))")


def test_two_tabs_and_two_students_share_a_chromebook(page, server):
    url = server.notebook(PAGE)
    old_tab = visit(page.context.new_page(), url)
    visit(page, url)
    expect(page.get_by_role("button", name="Save my work")).to_be_visible()
    expect(page.get_by_role("button", name="Not you?")).to_have_count(0)
    answer(page, "first", "heads")
    shows(old_tab, "heads", "blank")
    answer(old_tab, "second", "tails")
    shows(page, "heads", "tails")
    name_the_work(page, "<b>Ada</b>")
    expect(old_tab.locator(".fk-work-name")).to_have_text("<b>Ada</b>'s work")

    hand_over(page, "Not you?", "I am someone new")
    shows(page, "blank", "blank")
    shows(old_tab, "blank", "blank")
    old_tab.close()
    answer(page, "first", "edge")
    name_the_work(page, "Bo")
    page.set_viewport_size({"width": 360, "height": 740})
    press(page, "Not you?")
    check_access(page, "body > header")
    assert not overflows(page)
    hand_over(page, "I am <b>Ada</b>")
    shows(page, "heads", "tails")

    hand_over(page, "Not you?", "Clear this computer", "Erase it all")
    shows(page, "blank", "blank")
    assert not [word for word in ("Ada", "Bo", "heads", "edge") if word in str(storage(page))]


def test_a_file_carries_work_to_a_new_binder_and_merges(new_page, server):
    url = server.notebook(ON_BINDER, PAGE)
    monday, tuesday = visit(new_page(), url), visit(new_page(), url)
    expect(monday.locator(".fk-binder")).to_contain_text("This Binder forgets everything")
    answer(monday, "first", "heads")
    name_the_work(monday, "Zoë")
    expect(monday.locator(".fk-binder")).to_contain_text("isn't in a file yet")
    name, early = save_file(monday, "Save my work to a file")
    assert name == "Zoë-flipkit-work.json"
    expect(monday.locator(".fk-binder")).not_to_contain_text("isn't in a file yet")

    before = storage(tuesday)
    open_file(tuesday, name, early[:-20])
    expect(tuesday.get_by_role("alert")).to_contain_text("it is damaged")
    assert storage(tuesday) == before
    open_file(tuesday, name, early)
    shows(tuesday, "heads", "blank")
    expect(tuesday.locator(".fk-work-name")).to_have_text("Zoë's work")
    expect(tuesday.locator(".fk-binder")).not_to_contain_text("isn't in a file yet")

    answer(tuesday, "first", "tails")
    open_file(tuesday, name, early)  # an older file undoes nothing
    answer(tuesday, "second", "a half")
    answer(monday, "second", "a third")
    open_file(tuesday, *save_file(monday))
    expect(tuesday.get_by_role("alert").last).to_contain_text("changed lesson 99 in different ways")
    shows(tuesday, "tails", "a third")
    press(tuesday, "Show the other one")
    shows(tuesday, "tails", "a half")
    press(tuesday, "Keep only this one")
    expect(tuesday.get_by_text("in different ways")).to_have_count(0)

    asked = []
    tuesday.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    tuesday.evaluate("setTimeout(() => location.assign('about:blank'))")
    wait_for(lambda: monday.wait_for_timeout(50) or asked, "a warning about unsaved work")
    answer(tuesday, "first", "the kernel lives on")

    theirs = json.loads(early) | {"student": "0000beef"}
    theirs["entries"]["me\tname"][0]["value"] = "Sam"
    open_file(monday, "sam.json", json.dumps(theirs).encode())
    expect(monday.get_by_role("dialog")).to_contain_text("You are opening Sam's work")
    hand_over(monday, "No, keep them apart")
    shows(monday, "heads", "blank")
    hand_over(monday, "Not you?", "I am Zoë")
    shows(monday, "heads", "a third")


FULL = """for (let size = 1 << 22, n = 0; size; n++)
  try { localStorage.setItem(`other-${n}`, "x".repeat(size)) } catch { size >>= 1 }"""
BLOCKED = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError") } })"""


@pytest.mark.parametrize("trouble", [FULL, BLOCKED], ids=["full", "blocked"])
def test_storage_that_keeps_nothing_warns_and_offers_the_file(page, server, trouble):
    page.add_init_script(f"if (location.host) {{ {trouble} }}")
    visit(page, server.notebook(PAGE))
    answer(page, "first", "heads")
    expect(page.locator(".fk-unsaved")).to_contain_text("closing this tab will lose your work")
    _, content = save_file(page, "Save my work to a file")
    assert json.loads(content)["entries"]["lesson-99\tanswers\tfirst"][0]["value"] == "heads"


def test_in_jupyterlab_another_computer_finds_the_work_in_the_folder(new_page, lab_server):
    school = run_in_lab(new_page(), lab_server, PAGE)
    answer(school, "first", "heads")
    name_the_work(school, "Ada")
    wait_for(lambda: school.wait_for_timeout(50) or "Ada" in str(folder.latest()), "the copy")
    school.close()
    home = run_in_lab(new_page(), lab_server, PAGE)
    shows(home, "heads", "blank")
    expect(home.locator(".fk-work-name")).to_have_text("Ada's work")
