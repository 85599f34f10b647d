"""A student who writes their own messages, on our own `flipkit play --lan` at 127.0.0.1."""

import asyncio
import inspect
from contextlib import suppress

from benchmarks._light_class import LightStudent, LightTeacher, leave
from flipkit.classroom.rooms import Database
from flipkit_widgets import ClassPage
from flipkit_widgets.classroom.projector import Projector
from flipkit_widgets.classroom.teacher import TeachersView
from flipkit_widgets.classroom.teacher._room import RoomTab
from support.rooms import door

HER_ANSWER = "271828"
TEACHERS_ACTIONS = {*RoomTab._actions, *Projector._actions, *TeachersView._actions}


def test_no_message_reaches_the_teachers_controls_or_anothers_answers(serve):
    lan = serve("--lan")

    async def story():
        teacher = await LightTeacher().arrive(lan.port, door(lan), lesson=1)
        ada, eve = LightStudent(lan.port, "Ada"), LightStudent(lan.port, "Eve")
        eve.page.is_recording = teacher.page.is_recording = True
        await asyncio.gather(*(each.arrive(door(lan), teacher.invite) for each in (ada, eve)))
        await ada.answer("count", HER_ANSWER)
        await ada.keep_copy(1, HER_ANSWER)
        await teacher.act("look_at", step="count")
        await teacher.act("pause", words="Eyes up")
        await eve.page.until(lambda: b"Eyes up" in eve.page.everything)
        key = teacher.page.widgets[teacher.page.root]["_stored"]["data"]["teacher"]
        await teacher.page.until(lambda: HER_ANSWER.encode() in teacher.page.everything)

        db = Database(lan.data)
        teachers_notes = "SELECT kind, key, value FROM notes WHERE member = 0 ORDER BY revision"
        before = db.run(teachers_notes), db.run("SELECT * FROM members")
        # All that Eve could have seen on the wall or in a result code, and the digests besides.
        known = [teacher.invite, *db.first("SELECT code, owner FROM rooms")]
        known += db.first("SELECT student, secret FROM members WHERE nickname = 'Ada'")
        await from_the_lesson(eve, teacher.room, known)
        await leave(eve.page)
        await from_the_class_page(eve, lan, teacher.invite, known)

        assert (db.run(teachers_notes), db.run("SELECT * FROM members")) == before
        for secret in (HER_ANSWER, key, ada.member["secret"], '"_rows"'):
            assert secret.encode() not in eve.page.everything
        for page in (teacher.page, ada.page, eve.page):
            await leave(page)
        db.close()

    asyncio.run(story())


async def attempt(page, widget, action, /, **args):
    with suppress(RuntimeError):
        await page.act(widget, action, **args)


async def from_the_lesson(eve, teachers_widget, known):
    page, start = eve.page, eve.cards[":start"]
    page.tell(teachers_widget, {"id": "x", "action": "resume"})
    for action in TEACHERS_ACTIONS:
        await attempt(page, start, action)
    for word in known:
        member = {"joined": known[0], "secret": word, "teacher": word}
        args = {"member": member, "carrier": start, "page": "play", "idle": 0}
        assert await page.act(start, "fk:work", request="follow", **args) == {"orders": {}}
        copy = {"student": known[3], "entries": {}, "is_whole": True, "member": member}
        await attempt(page, start, "fk:work", request="keep", **copy)
        await attempt(page, start, "fk:work", request="find", code=word)


async def from_the_class_page(eve, lan, invite, known):
    page = await eve.page.open(f"{door(lan)}?show=teacher&class={invite}&key={known[1]}")
    claim = eve.member | {"teacher": known[2], "showing": invite}
    with suppress(RuntimeError):
        await eve.show(page.root, claim)
    ways_in = {"teach": "invite", "run_the_room": "invite", "use_key": "key"}
    harmless = {"go_home", "join", "leave_class", "rename", "open_class", "open_table", "visit"}
    assert ClassPage._actions.keys() - harmless == {*ways_in, "pool_codes"}
    for action, argument in ways_in.items():
        for word in known:
            await attempt(page, page.root, action, **{argument: word})
            assert page.widgets[page.root]["_showing"]["view"] == "home"

    # The views that need no class are open to anyone, and lead to none.
    for action, teachers in (("pool_codes", Projector), ("run_the_room", TeachersView)):
        await page.act(page.root, action)
        child = await page.show_child()
        page.set(child, _pulse=1)
        for name in sorted(teachers._actions.keys() - {"leave"}):
            wants = inspect.signature(getattr(teachers, teachers._actions[name])).parameters
            guesses = {"member": 1, "student": 1, "tab": "Room", "name": "X", "is_out": True}
            await attempt(page, child, name, **{k: v for k, v in guesses.items() if k in wants})
