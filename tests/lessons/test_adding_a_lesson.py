"""A newcomer follows docs/adding-a-lesson.md, in a copy of the project, and makes mistakes."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from flipkit import FlipkitError
from flipkit.course import outline, written
from flipkit_widgets.lessons import Course
from support.browser import visit, wait_ready
from support.lessons import card_of
from support.servers import ROOT, Server

MANUAL = (ROOT / "docs" / "adding-a-lesson.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`([\w.]+)`\n\n```[\w ]+\n(.*?)```", MANUAL, re.MULTILINE | re.DOTALL))
NUMBER = written()[-1].number + 1
NAME = f"{NUMBER}-two-dice"


def add_lesson(lessons, name=NAME, **changes):
    folder = lessons / "teacher" / name
    folder.mkdir()
    for file, text in (FILES | changes).items():
        if text is not None:
            text = text.replace("Script(13)", f"Script({NUMBER})")
            (folder / file).write_text(text, encoding="utf-8")


@pytest.mark.browser
def test_one_folder_is_listed_served_printed_and_marked(page, tmp_path):
    for part in ("flipkit", "lessons"):
        shutil.copytree(ROOT / part, tmp_path / part)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    add_lesson(tmp_path / "lessons")
    env = {"PYTHONPATH": str(tmp_path)}

    def run(*words):
        how = {"cwd": tmp_path, "env": os.environ | env, "capture_output": True, "text": True}
        done = subprocess.run([sys.executable, "-m", *map(str, words)], check=False, **how)
        assert not done.returncode, done.stderr
        return done.stdout

    assert f"{NAME}.ipynb" in run("flipkit.course", NUMBER)
    assert "Is seven lucky?" in run("flipkit", "links", "https://github.com/owner/repo")

    server = Server(tmp_path, env=env)
    try:
        visit(page, server.url("print"))
        page.get_by_role("combobox").first.select_option(str(NUMBER))
        expect(page.frame_locator("iframe").locator("body")).to_contain_text("add up to seven")

        visit(page, server.url("course"))
        page.get_by_role("button", name="Ages 12 to 13").click()
        link = page.get_by_role("link", name="Is seven lucky?")
        expect(link.locator("rect.co-gold")).to_be_visible()
        link.click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Is seven lucky?")
        wait_ready(page)
        page.get_by_role("radio", name="Twelve").check()
        page.get_by_role("button", name="Lock it in").click()
        expect(card_of(page, "total")).to_contain_text("Bold!")
        for rolls in range(1, 4):
            page.get_by_role("button", name="Roll", exact=True).click()
            totals = re.compile("^" + ", ".join([r"\d+"] * rolls) + "$")
            expect(card_of(page, "roll").locator(".fk-child p")).to_have_text(totals)
        card_of(page, "seven").get_by_role("textbox").fill("1/6")
        page.get_by_role("button", name="Check").click()
        expect(card_of(page, "seven")).to_have_attribute("data-state", "done")
        card_of(page, ":handIn").get_by_role("textbox").first.fill("Ada")
        with page.expect_download() as download:
            card_of(page, ":handIn").get_by_role("button", name="Download").click()
        download.value.save_as(tmp_path / "ada.json")

        visit(page, server.url("course"))
        page.locator(".co-marking input[type=file]").set_input_files(tmp_path / "ada.json")
        expect(page.locator(".co-report")).to_contain_text("Is seven lucky?")
        expect(page.locator(".co-report tr", has_text="Ada").first).to_contain_text("1")
    finally:
        server.kill()


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "lessons" / "teacher", tmp_path / "teacher")
    monkeypatch.setattr(outline, "lessons_dir", lambda: tmp_path)
    return tmp_path


def test_a_title_is_all_that_the_course_page_needs_and_no_lesson_is_run(lessons):
    bare = {"about.toml": 'title = "Dice"', "picture.svg": None, "lesson.py": "1 / 0"}
    add_lesson(lessons, **bare)
    course = Course()._course
    assert course["lessons"][-1]["title"] == "Dice"
    assert course["problems"] == [
        f"lessons/{NAME}.ipynb is not built. Run: python -m flipkit.course {NUMBER}"
    ]


@pytest.mark.parametrize(
    ("name", "changes", "told"),
    [
        (NAME, {"about.toml": None}, r"about\.toml.*It needs title"),
        (NAME, {"about.toml": "title = Dice"}, r"about\.toml.*line 1"),
        (NAME, {"about.toml": 'titel = "Dice"'}, r"about\.toml.*'titel'"),
        (NAME, {"about.toml": 'title = "Dice"\npaths = "All"'}, r"'paths'.*a list of names"),
        (NAME, {"lesson.py": None}, r"lesson\.py: it is missing"),
        (NAME, {"picture.svg": "GIF89a"}, r"picture\.svg.*Save it again as SVG"),
        ("Two dice", {}, "Two dice: name it with two digits"),
        ("02-dice", {}, "02-fake-flips has the same number"),
    ],
)
def test_a_mistake_is_named_and_the_other_lessons_stay(lessons, name, changes, told):
    add_lesson(lessons, name, **changes)
    course = Course()._course
    assert re.search(told, course["problems"][0])
    assert len(course["lessons"]) >= NUMBER - 2
    assert outline.entry(1).title == "Does your call matter?"


def test_a_gap_in_the_numbers_is_not_offered(lessons):
    shutil.rmtree(outline.entry(2).folder)
    with pytest.raises(FlipkitError, match="from 1, 3, 4"):
        outline.entry(2)
