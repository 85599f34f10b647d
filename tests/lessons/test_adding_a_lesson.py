"""A newcomer follows docs/adding-a-lesson.md, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from flipkit.course import written
from support.browser import visit, wait_ready
from support.lessons import card_of
from support.servers import ROOT, Server

MANUAL = (ROOT / "docs" / "adding-a-lesson.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`([\w.]+)`\n\n```[\w ]+\n(.*?)```", MANUAL, re.MULTILINE | re.DOTALL))
NUMBER = written()[-1].number + 1
NAME = f"{NUMBER}-two-dice"


def add_lesson(lessons):
    folder = lessons / "teacher" / NAME
    folder.mkdir()
    for file, text in FILES.items():
        (folder / file).write_text(text.replace("number=18", f"number={NUMBER}"), encoding="utf-8")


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

    assert f"{NAME}.ipynb" in run(
        "flipkit", "publish", f"lessons/teacher/{NAME}/lesson.py", "--out=lessons"
    )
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
        page.locator(".gb-files input").set_input_files(tmp_path / "ada.json")
        expect(page.locator(".gb-report")).to_contain_text("Is seven lucky?")
        expect(page.locator(".gb-grid tr", has_text="Ada").first).to_contain_text("1")
    finally:
        server.kill()
