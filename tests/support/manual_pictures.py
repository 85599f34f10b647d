"""Take the manual's pictures afresh: `PYTHONPATH=tests python -m support.manual_pictures`."""

import os
import time
from itertools import product
from random import Random

from playwright.sync_api import expect

from flipkit import flipd, flipseven
from flipkit.classroom.answers import ANSWERS, answers_of
from flipkit.classroom.league.entry import Entry
from flipkit.classroom.rooms import Database, SharedClass, TaughtClass, database, find_room
from flipkit.course import load
from flipkit.course.exercises import Exercise
from flipkit.course.work import Work
from support import arcade
from support.browser import as_file, press, visit, wait_ready
from support.league import table_of
from support.lessons import card_of, typed
from support.look import session
from support.rooms import door
from support.servers import ROOT

WIDTH, HEIGHT = 1200, 700


def shoot(page, name, height=HEIGHT):
    page.mouse.move(0, 0)
    page.wait_for_timeout(700)
    area = {"x": 0, "y": 0, "width": WIDTH, "height": height}
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png", clip=area)


def pretend_to_be_a_class(server, code):
    db, rng = Database(server.data), Random(1)
    shared = SharedClass(db, find_room(db, code, "pictures"))
    for number in range(4, 25):
        name, reached = f"Student {number}", rng.randrange(3, 10)
        work = Work(1, explored=["throws", "pairs", "race", "twins"][:reached])
        work.predictions = {"system": "theo"} | ({"same": 50} if reached > 3 else {})
        if reached > 3:
            work.tries["count"] = rng.choice([["5"], ["5"], ["2", "5"]])
        if reached > 4:
            work.tries["streak"] = rng.choice(
                [["1/2"], ["1", "3/4", "15/16"], ["3/4"], ["1", ".5"]]
            )
        shared.join(name, name)
        member = shared.member(name).id
        shared.board.pin(ANSWERS, "1", answers_of(work), member)
        shared.board.pin("here", "", {"page": "01-your-call", "touched": time.time()}, member)


def pretend_to_design_games(server):
    os.environ["FLIPKIT_DATA"] = str(server.data)
    taught = TaughtClass.open(database(), "pictures", "Period 4")
    games = {
        "Three-coin sprint": arcade.QUICK,
        "Daylight robbery": flipseven.Rules(house=[flipseven.house.STEAL]),
        "Big finish": flipd.Rules(mystery=5, house=[flipd.house.TEN_CLEARS]),
    }
    for number, (title, rules) in enumerate(games.items(), 1):
        designer = arcade.student(f"Student {number}", taught)
        design = arcade.send(arcade.arcade(designer), rules, title)
        for rater in range(4 - number):
            page = arcade.arcade(arcade.student(f"Student {number}{rater}", taught))
            arcade.play_and_rate(page, design, (4 - rater % 2, 2, 1))
    return taught.room.code


def hand_ins():
    """Student 6 has handed in nothing, and Student 3 not the last lesson."""
    rng = Random(1)
    for number, lesson in product(range(1, 6), range(1, 5)):
        steps = [step for step in load(lesson).all(Exercise) if not step.notebook_only]
        tries = {step.key: [typed(step, step.answer)] for step in steps if rng.random() < 0.8}
        if (number, lesson) != (3, 4):
            work = Work(lesson, f"Student {number}", f"{number:08}", tries=tries)
            yield upload(f"{number}-{lesson}.json", work.hand_in())


def upload(name, text):
    return as_file(name, text.encode())


def shoot_the_corners(server, page):
    page.get_by_label("Join code").fill(pretend_to_design_games(server))
    page.get_by_label("Nickname").fill("Student 4")
    press(page, "Join")
    expect(page.locator(".cl-member")).to_be_visible()
    press(page, "Arcade")
    expect(page.locator(".ar-poster")).to_have_count(3)
    shoot(page, "arcade", height=460)

    visit(page, server.url("class", show="files", tab="League"))
    bots = {"best": "Flipper", "steady": "Steady", "never_reflip": "Sit tight"}
    entries = (
        Entry(table_of(bot), bots[bot], f"Student {n}", bot) for n, bot in enumerate(bots, 1)
    )
    page.locator(".lg-drop input").set_input_files([upload(e.name, e.code) for e in entries])
    press(page, "Run the final")
    page.wait_for_timeout(15_000)
    press(page, "Pause")
    shoot(page, "league")

    visit(page, server.url("course"))
    roster = "\n".join(["Name", *(f"Student {number}" for number in range(1, 7))])
    page.locator(".gb-roster input").set_input_files(upload("roster.csv", roster))
    page.locator(".gb-files input").set_input_files(list(hand_ins()))
    expect(page.locator(".gb-grid tr", has_text="Student 5")).to_contain_text(" of ")
    page.wait_for_timeout(3000)
    page.locator(".gb-grid").first.screenshot(path=ROOT / "docs/images/gradebook.png")


def main():
    with session("--lan", "--address=192.168.1.20") as (server, new_page):

        def arrive():
            return visit(new_page(WIDTH, HEIGHT), server.base + door(server)[1:])

        shoot_the_corners(server, arrive())
        teacher, student = arrive(), arrive()
        teacher.get_by_label("Class name").fill("Period 3")
        press(teacher, "Open a class")
        code = teacher.locator(".cl-code").text_content()[-7:]
        for name in ("Student 1", "Student 2", "Student 3"):
            if student.get_by_text("Not you?", exact=True).count():
                with student.expect_navigation():
                    press(student, "Not you?")
                    press(student, "I am someone new")
                wait_ready(student)
            student.get_by_label("Join code").first.fill(code)
            student.get_by_label("Nickname").first.fill(name)
            student.get_by_role("button", name="Join", exact=True).first.click()
            expect(teacher.locator(".cl-people")).to_contain_text(name)
            for _ in range(4):
                press(student, "Ten throws")
                student.wait_for_timeout(800)
        teacher.get_by_text("Class and exact").click()
        shoot(teacher, "projector")

        shoot(visit(student, server.url("01-your-call")), "lesson")
        press(teacher, "Back to the class page")
        press(teacher, "Teacher's view of Period 3")
        teacher.get_by_label("Today's lesson").select_option("1")
        pretend_to_be_a_class(server, code)
        expect(teacher.locator("tbody .tv-is-stuck").first).to_be_visible()
        shoot(teacher, "room")
        shoot(visit(student, server.url("course")), "course")
        visitor = visit(new_page(WIDTH, HEIGHT), server.url("course", token=door(server)[1:]))
        visitor.get_by_role("link", name="What do you think?").click()
        expect(card_of(visitor, "q1")).to_be_visible()
        shoot(visitor, "check")
        practice = card_of(visit(visitor, server.url("03-counting", unlock="all")), "practice")
        practice.screenshot(path=ROOT / "docs/images/practice.png")
        shoot(student, "whose-work", height=64)
        press(student, "Not you?")
        student.get_by_role("dialog").screenshot(path=ROOT / "docs/images/who-is-working.png")
        shoot(visit(student, server.url("print")), "print")
        visit(student, server.url("odds")).wait_for_timeout(6000)
        shoot(student, "odds")
        press(visit(student, server.url("lab")), "Run the playtest")
        expect(student.get_by_role("button", name="Stop")).to_be_disabled()
        student.wait_for_timeout(8000)
        shoot(student, "lab")


if __name__ == "__main__":
    main()
