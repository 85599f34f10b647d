"""The teacher's view and pacing, with no browser."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

import pytest

from flipkit.course.marking import Paper
from flipkit_widgets.kit.work import desk
from support.lessons import commit
from support.rooms import class_page, class_work, do, in_lesson, join, on_disk, room_tab, teach
from support.widgets import saved, sent

pytestmark = pytest.mark.usefixtures("db")
MINUTE = 60


@pytest.fixture
def wall():
    return teach()[1]


@pytest.fixture
def room(wall):
    tab = room_tab(wall)
    do(tab, "choose", lesson=1)
    return tab


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        later = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: later)

    return wait


def grid(room):
    """As the teacher sees it now: each name's status, and what its cells show."""
    room._changed()
    keys = [step["key"] for step in room._steps]
    return {
        row["name"]: (row["status"], {k: s for k, s in zip(keys, row["states"], strict=True) if s})
        for row in room._rows
    }


def answer(student, key, *tries):
    for given in tries:
        do(student.cards[key], "answer", given=given)


def follow(page, idle=0, where="01-your-call"):
    """What a student's page asks every few seconds."""
    args = {"member": saved(page), "carrier": page.model_id, "page": where, "idle": idle}
    return desk.answer("follow", **args)["orders"]


def test_three_wrong_tries_are_stuck_until_the_answer_is_right(wall, room):
    ada = in_lesson(join(wall, "Ada"), 1)
    follow(ada.page)
    commit(ada.cards["system"], "hattie")
    answer(ada, "count", "2", "3")
    assert grid(room) == {"Ada": ("working", {"system": "done", "count": "wrong"})}
    answer(ada, "count", "what?", "4")
    assert grid(room)["Ada"][0] == "stuck"
    assert room._rows[0]["words"] == "3 wrong tries at “Count the matches”"
    answer(ada, "count", "five")
    assert grid(room) == {"Ada": ("working", {"system": "done", "count": "mended"})}
    do(ada.start, "start_again")
    assert grid(room) == {"Ada": ("working", {})}


def test_idle_away_and_elsewhere_are_told_apart_and_a_pause_is_not_idling(wall, room, wait):
    ada, ben, _ = (join(wall, name) for name in ("Ada", "Ben", "Cleo"))
    wait(10 * MINUTE)
    follow(ada, idle=4 * MINUTE)
    follow(ben, where="play")
    grid(room)
    assert [row["words"] for row in room._rows] == [
        "Idle for 4 min at “Make your call”",
        "On Play",
        "Away",
    ]
    do(room, "pause")
    assert grid(room)["Ada"][0] == "working"
    do(room, "resume")
    assert grid(room)["Ada"][0] == "working"
    wait(2 * MINUTE)
    assert grid(room)["Ben"][0] == "away"


def test_the_commonest_mistake_is_the_one_being_made_now_with_the_guides_advice(wall, room):
    do(room, "unlock", step="exit")
    students = [in_lesson(join(wall, name), 1) for name in ("Ada", "Ben", "Cleo")]
    for student in students:
        answer(student, "count", "2", "5")
    grid(room)
    [mistake] = room._mistakes
    assert (mistake["name"], mistake["students"]) == ("Counts heads whatever the call", 3)
    assert "What did you call?" in mistake["advice"]
    for student, given in zip(students, ("3/4", "0.75", "1/2"), strict=True):
        answer(student, "streak", given)
    grid(room)
    assert [(m["name"], m["students"]) for m in room._mistakes] == [("Thinks that tails is due", 2)]
    assert "tails more likely" in room._mistakes[0]["advice"]


def test_a_click_gives_a_students_answers_in_the_words_that_they_saw(wall, room):
    ada = in_lesson(join(wall, "Ada"), 1)
    commit(ada.cards["system"], "theo")
    answer(ada, "count", "two", "5")
    grid(room)
    assert "Theo, who" not in json.dumps(room.get_state())
    do(room, "look_at", member=room._rows[0]["id"])
    given = {title: [each["text"] for each in found] for title, found in room._detail["parts"]}
    assert given["Pick the best system"] == ["Theo, who always calls tails"]
    assert given["Count the matches"] == ["two", "5"]
    do(room, "look_at", step="count")
    [(name, tries)] = room._detail["parts"]
    assert (name, [each["isRight"] for each in tries]) == ("Ada", [False, True])


def test_the_qr_code_leads_to_todays_lesson_whether_or_not_they_have_joined(wall, room):
    invite = wall._class.room.invite
    page = class_page(join=invite)
    assert not page._onward
    do(page, "join", code=invite, nickname="Ada")
    assert page._onward == "01-your-call"
    do(room, "choose", lesson=4)
    assert class_page(saved(page), join=invite)._onward == "04-tails-due"
    on_their_own = class_page(saved(page))
    assert (on_their_own._onward, on_their_own._home["today"]["page"]) == ("", "04-tails-due")


def test_a_hold_hides_what_follows_and_loses_nothing(wall, room):
    ada = in_lesson(join(wall, "Ada"), 1)
    answer(ada, "count", "2")
    do(room, "hold", step="system")
    ada.look()
    assert ada.cards["count"].view["shut"]["isHeld"]
    assert "prompt" not in ada.cards["count"].view
    assert "shut" not in ada.cards["system"].view
    answer(ada, "count", "3")  # it was on its way as the hold came
    do(room, "hold", step="")
    ada.look()
    assert ada.cards["count"].view["tries"] == ["2", "3"]


def test_a_skipped_step_opens_those_after_it_and_is_no_part_of_the_mark(wall, room):
    ada = in_lesson(join(wall, "Ada"), 1)
    answer(ada, "count", "5")
    [(_, work)] = class_work(wall._class)
    whole = Paper(work).out_of
    for key in ("system", "race", "proof"):
        do(room, "skip", step=key, is_skipped=True)
    ada.look()
    assert ada.cards["proof"].view["leftOut"]
    answer(ada, "streak", "1/2")
    [(_, work)] = class_work(wall._class)
    assert Paper(work).out_of == Paper(ada.session.to_hand_in()).out_of == whole - 1
    do(room, "skip", step="proof", is_skipped=False)
    ada.look()
    assert "prompt" in ada.cards["proof"].view


def test_unlocking_opens_up_to_that_step_and_no_further(wall, room):
    ada = in_lesson(join(wall, "Ada"), 1)
    do(room, "unlock", step="streak")
    ada.look()
    assert ["shut" in ada.cards[key].view for key in ("streak", "proof")] == [False, True]


def test_a_lost_teacher_lets_the_class_go_and_is_told_on_coming_back(wall, room, wait):
    ada = in_lesson(join(wall, "Ada"), 1)
    do(room, "pause", words="Eyes here")
    do(room, "hold", step="system")
    for _ in range(5):  # ten minutes of talk, with the wall open and the phone asleep
        wait(2 * MINUTE)
        wall.set_state({"_pulse": time.time()})
    assert follow(ada.page)["pause"] == "Eyes here"
    wait(4 * MINUTE)
    ada.look()
    assert follow(ada.page)["pause"] is None
    assert "shut" not in ada.cards["count"].view
    wall.set_state({"_pulse": time.time()})
    assert follow(ada.page)["pause"] is None
    assert "lapsed" in [event for event, _, _ in sent(wall)]


def test_orders_reach_a_page_unasked_and_only_while_it_is_in_the_class(wall, room, wait):
    ada = join(wall, "Ada")

    async def paused():
        follow(ada)
        room._pause()
        async with asyncio.timeout(20):
            while not (told := [data for event, data, _ in sent(ada) if event == "fk:orders"]):
                await asyncio.sleep(0.01)
        return told

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, paused()).result() == [{"pause": "", "sending": None}]
    do(room, "send_everyone", page="04-tails-due")
    assert (follow(ada)["sending"]["page"], room._pace["lesson"]) == ("04-tails-due", 4)
    with pytest.raises(AssertionError, match="no lesson"):
        do(room, "send_everyone", page="https://example.org/")
    wait(10 * MINUTE)
    assert follow(ada)["sending"] is None
    do(room, "pause")
    do(ada, "leave_class")
    assert follow(ada) == {}


def test_the_phones_code_works_once_and_not_for_long(db, wait):
    page, wall = teach()

    def code():
        link = do(wall, "phone_link", page="http://127.0.0.1/class.ipynb")["link"]
        assert page._student.teacher not in link
        return dict(parse_qsl(urlsplit(link).query))

    query = code()
    assert not any(each.encode() in on_disk(db) for each in (page._student.teacher, query["key"]))
    with pytest.raises(AssertionError, match="used, or is too old"):
        class_page(**query | {"key": "GUESS"})
    assert class_page(**query)._showing["view"] == "teacher"
    with pytest.raises(AssertionError, match="used, or is too old"):
        class_page(**query)
    query = code()
    wait(4 * MINUTE)
    with pytest.raises(AssertionError, match="used, or is too old"):
        class_page(**query)


def test_reloading_the_wall_never_shows_the_private_view():
    page, wall = teach()
    other_tab = class_page(saved(page), show="teacher", **{"class": wall._class.room.invite})
    assert other_tab._showing["view"] == "teacher"
    do(other_tab, "go_home")
    assert class_page(saved(other_tab))._showing["view"] == "projector"


def test_on_a_hub_answers_wait_for_the_teachers_word_and_marks_stay_out(db, wall, monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ada")
    room = room_tab(wall)
    do(room, "choose", lesson=1)
    ada = in_lesson(join(wall, "Ada"), 1)
    answer(ada, "count", "31415")
    assert (room._pace["onHub"], room._pace["hasAgreed"]) == (True, False)
    assert b"31415" not in on_disk(db)
    do(room, "take_answers", does_agree=True)
    ada.look()
    assert grid(room)["Ada"][1] == {"count": "wrong"}
    [note] = wall._class.board.notes("answers")
    assert {part for part, held in note.value.items() if held} == {
        *("flipkit", "format", "lesson", "seed", "tries")
    }
    do(room, "take_answers", does_agree=False)
    ada.look()
    assert grid(room)["Ada"][1] == {}
    assert b"31415" not in on_disk(db)


def test_other_kinds_of_step_open_too(wall):
    room = room_tab(wall)
    join(wall, "Ada")
    for number in (2, 13, 98):  # with diagrams, and the check
        do(room, "choose", lesson=number)
        for step in room._steps:
            do(room, "look_at", step=step["key"])
            assert room._detail["parts"] == [["Ada", []]]
