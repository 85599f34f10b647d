"""A student's work in a class, in real browsers on a real `flipkit play --lan`."""

import csv
import io
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipkit import flipseven
from flipkit.classroom import rules_code
from support.browser import check_access, overflows, press, visit, wait_ready
from support.rooms import door


@pytest.fixture
def lan(serve):
    return serve("--lan")


def enter(page, lan):
    return visit(page, lan.base + door(lan)[1:])


def open_class(teacher, title):
    teacher.get_by_label("Class name").fill(title)
    press(teacher, "Open a class")
    return teacher.locator(".cl-code").text_content()[-7:]


def join(page, code, nickname):
    page.get_by_label("Join code").first.fill(code)
    page.get_by_label("Nickname").first.fill(nickname)
    page.get_by_role("button", name="Join", exact=True).first.click()


def throw(page, heads):
    press(page, "Real coins")
    press(page, f"{heads} heads")
    expect(page.locator(".cl-mat")).to_contain_text(f"{heads} heads on throw")


def export(teacher):
    press(teacher, "Manage")
    with teacher.expect_download() as download:
        press(teacher, "Export CSV")
    press(teacher, "Close")
    return list(csv.DictReader(io.StringIO(Path(download.value.path()).read_text("utf-8-sig"))))


def test_taking_back_reaches_the_wall_and_each_class_keeps_its_own(lan, new_page):
    teacher, ada = enter(new_page(), lan), enter(new_page(), lan)
    second = open_class(teacher, "Period 4")
    press(teacher, "Back to the class page")
    first = open_class(teacher, "Period 3")
    chart, people = teacher.locator("figure.fk-chart"), teacher.locator(".cl-people li")
    join(ada, first, "Ada")
    throw(ada, 6)
    other_tab = enter(ada.context.new_page(), lan)
    throw(other_tab, 2)
    expect(ada.locator(".cl-mat")).to_contain_text("2 heads on throw 2")
    expect(chart).to_contain_text("out of 2")
    press(ada, "Undo")
    expect(chart).to_contain_text("out of 1")
    other_tab.close()

    press(ada, "Upload flips")
    ada.get_by_label("Or type or paste your flips").fill("HHHHHTT")
    press(ada, "Read these flips")
    expect(chart).to_contain_text("out of 2")
    press(ada, "Clear")
    expect(chart).to_contain_text("out of 1")

    press(ada, "Leave the class")
    expect(people).to_have_text([])
    join(ada, second, "Ada")
    throw(ada, 3)
    press(ada, "Leave the class")
    join(ada, first, "Ada")
    expect(ada.locator(".cl-mat")).to_contain_text("6 heads on throw 1")
    expect(people).to_have_text(["✓Ada"])

    # Seat 1 seems to win, but the throw was mistyped, and then seat 2 does.
    short = rules_code(flipseven.Rules(goals={7: 1}, reflips=0))
    visit(ada, f"{lan.url('play')}?rules={short}")
    press(ada, "Choose players for Flip Seven")
    ada.get_by_label("Seat 2: who plays").select_option(label="Person")
    ada.get_by_label("Real coins").check()
    press(ada, "Start the game")

    def moves(*names):
        for name in names:
            before = ada.locator(".bd-body").get_attribute("data-position")
            press(ada, name)
            expect(ada.locator(".bd-body")).not_to_have_attribute("data-position", before)

    moves("Heads", "7 heads")
    expect(teacher.get_by_label("Activity")).to_contain_text("1 game")
    ada.reload()
    moves("Take back")
    expect(teacher.get_by_label("Activity")).to_have_count(0)
    moves("4 heads", "Heads", "7 heads")
    expect(teacher.get_by_label("Activity")).to_contain_text("1 game")
    rows = export(teacher)
    assert [row["Value"] for row in rows] == ["6", "seat 2 of 2 won after 2 turns"]
    me = ada.evaluate("localStorage['flipkit:work:1::who']")
    assert {row["Author"] for row in rows} == {me}

    press(teacher, "Back to the class page")
    press(teacher, "Back to Period 4")
    expect(chart).to_contain_text("out of 1")
    expect(people).to_have_text([])


def test_a_second_student_a_second_device_and_erasing(lan, new_page):
    teacher, shared = enter(new_page(), lan), enter(new_page(), lan)
    code = open_class(teacher, "Period 3")
    people = teacher.locator(".cl-people li")
    join(shared, code, "Quixote")
    throw(shared, 6)
    personal = shared.locator(".cl-personal").text_content()
    visit(shared, lan.url("01-your-call")).get_by_role("radio").first.check()
    shared.get_by_role("button", name="Lock it in").first.click()
    expect(teacher.get_by_label("Activity")).to_be_visible()
    assert len({row["Author"] for row in export(teacher)}) == 1

    press(enter(shared, lan), "Leave the class")
    join(shared, code, "Ben")
    check_access(shared)
    with shared.expect_navigation():
        press(shared, "Yes, I am someone new")
    wait_ready(shared)
    expect(shared.locator(".cl-member")).to_contain_text("You are in Period 3 as Ben")
    expect(shared.locator(".cl-personal")).not_to_have_text(personal)
    expect(people).to_have_text(["Ben"])

    press(teacher, "Manage")
    press(teacher, "Personal code of Quixote")
    assert personal not in teacher.content()
    press(teacher, "Only I can see this screen: show it")
    expect(teacher.locator(".cl-personal")).to_have_text(personal)
    check_access(teacher)
    press(teacher, "Hide")

    phone = enter(new_page(width=390), lan)
    press(phone, "Been here before?")
    for typed in ("BBBBBBB", personal.lower()):
        phone.get_by_label("Your personal code").fill(typed)
        press(phone, "Pick up my work")
        if typed == "BBBBBBB":
            expect(phone.get_by_role("dialog")).to_contain_text("Nobody has that personal code")
    expect(phone.locator(".cl-member")).to_contain_text("You are in Period 3 as Quixote")
    throw(phone, 2)
    expect(phone.locator(".cl-mat")).to_contain_text("on throw 2")
    expect(teacher.locator("figure.fk-chart")).to_contain_text("out of 2")
    expect(people).to_have_text(["✓Quixote", "Ben"])
    assert not overflows(phone)

    press(teacher, "Erase Quixote")
    press(teacher, "Erase their name, results and work for good")
    expect(phone.locator(".cl-erased")).to_contain_text("erased you from Period 3")
    throw(phone, 3)
    expect(phone.locator(".fk-work-notices")).to_contain_text("no second copy")
    expect(people).to_have_text(["Ben"])
    assert not [path for path in lan.data.glob("rooms.*") if b"Quixote" in path.read_bytes()]
