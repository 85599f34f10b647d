"""What lessons share: a dead kernel, the hand-in, the course page and JupyterLab."""

import json
from pathlib import Path

from playwright.sync_api import expect

from flipkit.course import written
from support.browser import (
    check_access,
    kill_kernel,
    overflows,
    press,
    reload,
    run_in_lab,
    stored,
    visit,
)
from support.lessons import card_of, dying_kernel
from support.links import copied


def test_work_outlives_the_kernel_and_reaches_the_teachers_marks(page, new_page, server, tmp_path):
    visit(page, server.url("01-your-call", unlock="all"))
    throws, count, system = (card_of(page, key) for key in ("throws", "count", "system"))
    throws.get_by_role("button", name="Call tails").click()
    expect(throws).to_contain_text("for tails")
    thrown = throws.locator(".ls-coins").inner_text()
    system.get_by_label("Dev").check()
    system.get_by_role("button", name="Lock it in").click()
    for given in ("2", "5,0"):
        count.get_by_role("textbox").fill(given)
        count.get_by_role("textbox").press("Enter")
    expect(count).to_contain_text("That's right")

    kill_kernel(page, server)
    reload(page)
    expect(throws.locator(".ls-coins")).to_have_text(thrown, use_inner_text=True)
    expect(system).to_contain_text("You are backing Dev")
    expect(count).to_contain_text("That's right")

    hand_in = card_of(page, ":handIn")
    hand_in.get_by_label("Your name").fill("<b>Zoë</b>")
    with page.expect_download() as download:
        hand_in.get_by_role("button", name="Download my hand-in").click()
    download.value.save_as(tmp_path / "work.json")

    hand_in.get_by_role("link", name="All lessons").click()
    expect(page.locator(".co-lesson")).to_have_count(len(written()))
    expect(page.locator(".co-lesson").first).to_contain_text("2 of")
    page.get_by_role("button", name="Teachers: guides").click()
    expect(page.get_by_role("heading", name="For teachers")).to_be_focused()
    expect(page.get_by_text("lessons/teacher")).to_be_in_viewport()
    page.get_by_label("Seed").fill("monday")
    assert page.locator(".co-lesson").first.get_attribute("href").endswith("?seed=monday")
    page.get_by_text("Standards:").click()
    page.locator(".gb-files input").set_input_files(tmp_path / "work.json")
    expect(page.locator(".gb-report")).to_contain_text("Counts heads whatever the call")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download marks").click()
    assert '"<b>Zoë</b>",1,6,0' in Path(download.value.path()).read_text(encoding="utf-8")
    page.get_by_label("Lesson to change").select_option("01-your-call")
    for title in ("Ten throws each", "Race the systems"):
        page.get_by_role("checkbox", name=title).check()
    link = copied(page, "Copy this lesson's link")
    check_access(page)
    page.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(page)
    page.get_by_role("button", name="Ages 16").click()
    expect(page.get_by_role("link", name="Does your call matter?")).to_have_count(0)

    page.goto("about:blank")
    student = visit(new_page(), link)
    expect(card_of(student, ":start")).to_contain_text("0 of 13 done")
    press(student.locator(".ls-shut"), "Pick the best system")
    system = card_of(student, "system")
    expect(system).to_be_focused()
    expect(student.get_by_text("A computer can throw all day")).to_be_hidden()
    system.get_by_label("Dev").check()
    system.get_by_role("button", name="Lock it in").focus()
    was = system.bounding_box()["y"]
    student.keyboard.press("Enter")
    expect(student.get_by_text("You backed Dev")).to_be_visible()
    expect(student.locator(".ls-shut")).to_contain_text("What if you had switched?")
    assert system.bounding_box()["y"] == was
    for gone in ("Ten throws each", "Race the systems", "Try it with real coins", "Your turn"):
        expect(student.get_by_role("heading", name=gone)).to_have_count(0)


def test_words_typed_at_a_dead_kernel_are_kept_until_the_student_starts_again(page, server):
    cells = (
        "from flipkit_widgets.lessons import Lesson\nlesson = Lesson(1)\n"
        "lesson._session.waits_for = lambda step: None\nlesson.start()",
        "lesson.exit_ticket()",
    )
    visit(page, server.notebook(*cells))
    boxes = page.locator("textarea")
    boxes.first.fill("Luck.")
    with dying_kernel(page, server):
        boxes.last.fill("Bent coins.")
    page.reload()
    expect(card_of(page, "exit")).to_have_attribute("data-state", "done")
    expect(boxes.last).to_have_value("Bent coins.")
    page.get_by_role("button", name="Start again").click()
    page.get_by_role("button", name="Wipe them").click()
    expect(boxes.last).to_have_value("")


def test_jupyterlab_checks_code_and_grows_a_lesson_past_deleted_cells(page, lab_server):
    page.set_viewport_size({"width": 1366, "height": 3000})
    run_in_lab(
        page,
        lab_server,
        "from flipkit_widgets.lessons import Lesson\nlesson = Lesson(1)\nlesson.start()",
        "import random\nlesson.check('throw', lambda call: random.getrandbits(7).bit_count())",
        "lesson.predict('system')",
        "md:No system is better.",
        "lesson.predict('same')",  # it waits for the race, whose cell is deleted
        "md:The calls never tie.",
        "lesson.reveal('why')",
        "lesson.exercise('count')",
        "lesson.hand_in()",
    )
    expect(card_of(page, "throw")).to_contain_text("That's right")
    expect(card_of(page, ":start")).to_contain_text("1 of 4 done")
    expect(card_of(page, ":handIn")).to_be_visible()
    expect(page.locator(".ls-shut")).to_contain_text("Pick the best system")
    first, second = (page.locator("p", has_text=text) for text in ("No system is", "never tie"))
    for later in (first, second, card_of(page, "count")):
        expect(later).to_be_hidden()
    card_of(page, "system").get_by_label("Dev").check()
    press(card_of(page, "system"), "Lock it in")
    expect(first).to_be_visible()
    expect(second).to_be_hidden()
    page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(4)")
    expect(second).to_be_visible()
    expect(card_of(page, "count")).to_be_visible()
    expect(page.locator(".ls-shut")).to_have_count(0)


def test_a_slider_waits_for_a_choice_and_a_typed_answer_is_echoed(page, server):
    visit(page, server.url("04-tails-due"))
    guess = card_of(page, "next")
    guess.get_by_role("button", name="Lock it in").click()
    expect(guess).to_contain_text("Move the slider")
    guess.get_by_role("slider").press("Home")  # where it already is
    guess.get_by_role("button", name="Lock it in").click()
    expect(guess).to_contain_text("You say 0%")

    page.goto("about:blank")
    visit(page, server.url("01-your-call", unlock="all"))
    count = card_of(page, "count")
    count.get_by_role("textbox").press_sequentially("five out of seven")
    expect(count).to_contain_text("Read as 5 matches")
    count.get_by_role("textbox").fill("5 misses")
    count.get_by_role("button", name="Check").click()
    expect(count.get_by_role("status")).to_contain_text("asks for matches")
    expect(count).not_to_contain_text("Not yet")


def test_a_saved_path_steers_the_next_link(page, server):
    sample = (Path(__file__).parents[1] / "samples" / "course-path-v1.json").read_text("utf-8")
    visit(page, server.url("13-or-and-not"))
    expect(page.get_by_role("link", name="Next: Which coins go back?")).to_be_visible()
    page.evaluate("(text) => localStorage.setItem('flipkit:course-path', text)", sample)
    page.reload()
    expect(page.get_by_role("link", name="Next: Which choices are real?")).to_be_visible()
    assert stored(page, "course-path") == json.loads(sample)
