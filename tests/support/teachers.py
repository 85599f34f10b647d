"""A teacher's afternoon with docs/writing-a-lesson.md, and nothing but the installed command."""

import csv
import json

import nbformat
from playwright.sync_api import expect

from support.browser import press, visit, wait_ready
from support.students import save_work

DICE = r"""
lesson = Master("Are doubles rare?")
lesson.predict("Which is likelier?", "A double", options=["A double", "Eleven"])
lesson.explore("Add dice.", lambda dice: f"{6**dice} outcomes", dials={"dice": (1, 4)})
lesson.number(r"What is $P(\text{double})$?", "1/6", mistakes={"1/36": "Any double counts."})
lesson.choice("After a double, is another less likely?", "No")
lesson.write("Why?", "Dice have no memory.")
"""
ADDED = 'lesson.number("How many outcomes do three coins have?", 8, title="Three coins", after=())'


def write_and_publish(flipkit, home):
    """Change a number in lesson 3, add a question to it, and write a lesson of five steps."""
    flipkit("lessons", "my-lessons", "--teacher")
    three = home / "my-lessons/teacher/03-counting.ipynb"
    text = three.read_text("utf-8").replace(
        "Distribution.binomial(2)[1]", "Distribution.binomial(3)[1]"
    )
    notebook = nbformat.reads(text.replace("You throw two fair", "You throw three fair"), 4)
    notebook.cells.insert(-1, nbformat.v4.new_code_cell(ADDED))
    three.write_text(json.dumps(notebook), "utf-8")

    flipkit("new-lesson", "my-lessons/dice")
    dice = home / "my-lessons/dice.ipynb"
    notebook = nbformat.reads(dice.read_text("utf-8"), 4)
    cells = ["from flipkit.course import Master", *DICE.strip().splitlines()]
    notebook.cells[1:-1] = map(nbformat.v4.new_code_cell, cells)
    dice.write_text(json.dumps(notebook), "utf-8")
    flipkit("publish", three, dice, "--out", "my-course", "--binder")


def answer_both(page, server, home):
    def card(words):
        return page.locator(".ls-step", has_text=words)

    def type_in(words, answer, reply):
        card(words).get_by_role("textbox").fill(answer)
        press(card(words), "Check")
        expect(card(words)).to_contain_text(reply)

    visit(page, server.url("course"))
    page.get_by_role("link", name="Are doubles rare?").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Are doubles rare?")
    wait_ready(page)
    page.get_by_role("radio", name="Eleven").check()
    press(page, "Lock it in")
    card("Add dice").get_by_role("slider").press("ArrowRight")
    expect(card("Add dice")).to_contain_text("36 outcomes")
    expect(card("What is").locator("math")).to_be_visible()
    type_in("What is", "1/36", "Any double counts")
    type_in("What is", "6/36", "That's right")
    card("another less likely").get_by_role("radio", name="No").check()
    press(card("another less likely"), "Check")
    card("Why?").locator("textarea").fill("They forget.")
    expect(card("Why?")).to_have_attribute("data-state", "done")

    visit(page, server.url("03-counting", unlock="all"))
    type_in("You throw three fair", "3/8", "That's right")
    type_in("do three coins have", "8", "That's right")
    (home / "ada.json").write_bytes(save_work(page)["buffer"])


def marks(flipkit, home):
    """The student's row for each lesson."""
    flipkit("mark", "ada.json", "--lessons", "my-course", "--out", "marks.csv")
    rows = csv.DictReader((home / "marks.csv").read_text("utf-8-sig").splitlines())
    return {row["Lesson"]: row for row in rows}
