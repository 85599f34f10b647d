"""A class and a table, in separate browser profiles, on a real `flipkit play --lan`."""

import json
import re
from urllib.parse import urlsplit

import pytest
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from playwright.sync_api import expect

from flipkit.classroom.rooms import Database, Position, SharedTable, find_room
from flipkit.faces import face_of
from flipkit_widgets.boards.game import Game
from flipkit_widgets.classroom._shared_game import SharedGame
from flipkit_widgets.classroom.student import Student
from support.boards import take_turn
from support.browser import (
    as_file,
    check_access,
    kill_kernel,
    overflows,
    press,
    reload,
    stored,
    visit,
)
from support.rooms import door

SHORT_DEAL = 73019284655119
JOKER = "<img src=x>=1"


def invitation(page, server):
    """The join link, by way of 127.0.0.1, and the join code."""
    link = urlsplit(page.locator(".cl-invitation").get_attribute("data-link"))
    assert (link.hostname, link.path) == ("laptop.example", door(server))
    code = page.locator(".cl-code").text_content()[-7:]
    return link._replace(netloc=f"127.0.0.1:{server.port}").geturl(), code


def kept_by(page):
    student = Student()
    student.restore(stored(page, "student"))
    return student


def listen(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    return frames


def parts_of(value):
    """Every value inside some JSON."""
    yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from parts_of(inner)


@pytest.fixture
def lan(serve):
    return serve("--lan", "--address=laptop.example")


def test_three_browsers_finish_a_deal_through_a_reload_and_a_restart(lan, serve, new_page):
    pages = ada, ben, cleo = new_page(), new_page(), new_page(width=390, dark=True)
    heard = [listen(page) for page in pages]
    visit(ada, lan.base + door(lan)[1:])
    ada.get_by_role("group", name="Seats").get_by_role("button", name="3").click()
    ada.get_by_label("Your name at the table").fill("Ada")
    press(ada, "Open a table")
    link, code = invitation(ada, lan)
    for page, name in ((ben, "Ben"), (cleo, "Cleo")):
        visit(page, link).get_by_label("Nickname").fill(name)
        press(page, "Take a seat")
        expect(ada.locator(".cl-seats")).to_contain_text(name)
    check_access(cleo)
    assert not overflows(cleo)

    # The test deals in place of the Start button, so that the deal is known to be a short one.
    db = Database(lan.data)
    table = SharedTable(db, find_room(db, code, "test"))
    shared = SharedGame(table, kept_by(ada).secret_at(table.room))
    first = Game.begin(shared.rules, shared.seats, SHORT_DEAL, match=True)
    table.deal(shared.secret, Position(0, 0), first.to_data(), first.record.end.player)

    turns = 0
    while shared.catch_up() or not shared.game.is_over:
        page = pages[shared.now.turn]
        page.wait_for_selector('.bd-body[data-position="{}:{}"]'.format(*shared.now.position))
        take_turn(page)
        turns += 1
        if turns == 5:
            reload(ben)
        if turns == 12:
            lan.kill()
            with ada.expect_navigation(), ben.expect_navigation(), cleo.expect_navigation():
                serve("--lan", "--address=laptop.example", data=lan.data, port=lan.port)
    record = shared.game.record
    assert len(record.moves) == turns > 12
    for page in pages:
        expect(page.locator(".bd-result h2")).to_have_text(
            shared.game.ending(face_of(shared.rules))["title"]
        )

    states = list(record.replay())
    for seat, frames in enumerate(heard):
        check_secrecy(frames, seat, states, record.seed)

    press(cleo, "Next deal")
    expect(ada.locator(".bd-result")).to_have_count(0)  # which has a scoreboard of its own
    expect(ada.locator(".bd-scores")).to_contain_text("Deal 2")
    expect(ada.locator(".bd-scores b")).to_have_text([str(n) for n in record.end.points])
    press(ben, "Leave")
    ben.get_by_role("dialog").get_by_role("button", name="Leave").click()
    expect(ada.locator(".bd-felt")).to_contain_text("medium bot")


def check_secrecy(frames, seat, states, seed):
    assert not any(str(seed).encode() in frame for frame in frames)
    contents = [json.loads(deserialize_msg_from_ws_v1(frame)[1][3]) for frame in frames]
    parts = list(parts_of(contents))
    scenes = [part for part in parts if isinstance(part, dict) and "disc" in part]
    assert len(scenes) > 10
    for scene in scenes:
        hands = [None] * 3
        hands[seat] = list(states[scene["at"]].view(seat).hand)
        assert [place["hand"] for place in scene["seats"]] == hands
        assert {stack["under"] for place in scene["seats"] for stack in place["stacks"]} == {None}

    # Nor is another's hand anywhere else. Short hands are left out, as they match by chance.
    lists = {str(sorted(part, key=str)) for part in parts if isinstance(part, list)}
    for holder in range(3):
        hands = {str(sorted(h, key=str)) for s in states if len(h := s.view(holder).hand) > 6}
        assert bool(hands & lists) == (holder == seat)


def test_results_reach_the_projector_live_and_by_code(lan, new_page):
    teacher, student, loner = new_page(), new_page(width=390, dark=True), new_page()
    visit(teacher, lan.base + door(lan)[1:].upper())
    check_access(teacher)
    press(teacher, "Open a class")
    link, code = invitation(teacher, lan)
    assert kept_by(teacher).teacher not in link + teacher.content()

    visit(student, link).get_by_label("Nickname").fill(JOKER)
    press(student, "Join")
    expect(teacher.locator(".cl-people li")).to_have_text([JOKER])
    press(student, "Ten throws")
    expect(student.locator(".cl-sent")).to_be_visible()
    check_access(student)
    assert not overflows(student)
    chart = teacher.locator("figure.fk-chart")
    expect(chart).to_contain_text("out of 10")
    expect(chart).to_contain_text("Exact odds")

    press(visit(loner, lan.base + door(lan)[1:]), "Flip 7 coins")
    chat = f"10:42 Ben: here is mine {loner.locator('.cl-codes pre').text_content().lower()} !"
    press(teacher, "Add codes")
    teacher.locator("textarea").fill(chat)
    press(teacher, "Add the codes")
    expect(teacher.get_by_role("dialog")).to_contain_text("1 new result")
    press(teacher, "Close")
    expect(chart).to_contain_text("out of 11")
    check_access(teacher)

    teacher.get_by_label("Hide names").check()
    press(teacher, "Hold back")
    expect(teacher.locator(".cl-held")).to_contain_text("2 people")
    kill_kernel(teacher, lan)
    reload(teacher)
    expect(teacher.locator(".cl-people")).to_have_text("1 joined")
    press(teacher, "Reveal")
    press(teacher, "Manage")
    check_access(teacher)
    press(teacher, "Remove the result of Entry 2")
    press(teacher, "Remove it")
    expect(chart).to_contain_text("out of 10")
    with teacher.expect_download() as download:
        press(teacher, "Export for Excel")
    assert download.value.suggested_filename == "Our-class.xlsx"
    press(teacher, "Close")

    # Having joined on one page, the student is in the class on every page.
    visit(student, lan.url("01-your-call"))
    expect(student.locator(".cl-member")).to_contain_text("Our class")
    student.get_by_role("radio").first.check()
    student.get_by_role("button", name="Lock it in").first.click()
    teacher.get_by_label("Activity").select_option(index=1)
    expect(teacher.locator(".cl-held")).to_contain_text("Prediction")
    press(teacher, "Reveal")
    expect(chart).to_contain_text("Prediction")

    loner.get_by_label("Join code").fill(code.lower())
    loner.get_by_label("Nickname").fill("Ben")
    press(loner, "Join")
    expect(teacher.locator(".cl-people")).to_have_text("2 joined")

    press(teacher, "Manage")
    press(teacher, "Delete the class")
    press(teacher, "Delete it all, for good")
    expect(teacher.locator(".cl-teach")).not_to_contain_text("Back to")

    # With no class at all, the browser keeps what was pasted.
    press(teacher, "Pool result codes")
    export = as_file("form.csv", f'Code\n"{chat}"'.encode())
    teacher.locator("main input[type=file]").set_input_files(export)
    expect(chart).to_contain_text(re.compile(r"out of 1(?!\d)"))
    reload(teacher)
    expect(teacher.locator(".cl-count")).to_have_text("1 person")
