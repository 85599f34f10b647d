"""The copy of a student's work that a class keeps: who can reach it, and how it is erased."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from flipkit import FlipkitError
from flipkit.classroom import Result
from flipkit.classroom.rooms import Database, TaughtClass, pick_up, rooms_of
from flipkit.classroom.rooms._database import FILE_NAME
from flipkit.classroom.rooms.rooms import WRONG_CODES_A_MINUTE
from flipkit.work.entries import merged
from flipkit_widgets.classroom.keeping import find, keep
from flipkit_widgets.classroom.server import VISITOR
from support.rooms import class_page, do, hear, join, on_disk, teach
from support.widgets import saved, sent

SAMPLES = Path(__file__).parents[1] / "samples"
ADA = "0000000a"
pytestmark = pytest.mark.usefixtures("db")


def entry(value, **seen):
    return [{"seen": seen or {"a": 1}, "at": 1, "value": value}]


def test_copies_merge_and_a_code_leads_to_the_same_student():
    member = saved(join(teach()[1], "Ada"))
    _, about = keep(member, ADA, {"one": entry("old"), "two": entry("kept")})
    assert keep(member, ADA, {"one": entry("new", a=2)})[1] == about
    whole = {"one": entry("new", a=2), "two": entry("kept")}
    assert keep(member, ADA, {"one": entry("old")})[0] == whole
    code = about["code"]
    assert find(f" {code[:3].lower()}-{code[3:]} ") == (ADA, whole)


def test_picking_up_where_the_student_left_the_class_puts_them_back_in_it():
    page = join(teach()[1], "Ada")
    member = saved(page)
    code = keep(member, ADA, {"student\tjoined": entry(member["joined"])})[1]["code"]
    do(page, "leave_class")
    here = {"student\tjoined": [{"seen": {"a": 2}, "at": 2}]}
    [shown, _] = merged(here, find(code)[1])["student\tjoined"]
    hear(page, saved(page) | {"joined": shown["value"]})
    assert page._membership["title"] == "Period 3"


def test_an_id_neither_fetches_nor_overwrites_anothers_work():
    _, projector = teach()
    ada, ben = saved(join(projector, "Ada")), saved(join(projector, "Ben"))
    _, about = keep(ada, ADA, {"one": entry("hers")})
    forged = {"one": entry("his", a=9)}
    entries, his = keep(ben, ADA, forged)
    assert entries == forged and his != about
    with pytest.raises(FlipkitError, match="doesn't know this browser"):
        keep({"joined": ada["joined"], "secret": ADA}, ADA, forged)
    for nobody in (None, {}, "Ada", {"secrets": 7, "joined": ["x"]}):
        assert keep(nobody, ADA, {}) == ({}, {})
    assert find(about["code"]) == (ADA, {"one": entry("hers")})


def test_the_teacher_can_look_up_a_code_in_their_own_class_only():
    (_, projector), (_, another) = teach(), teach()
    _, about = keep(saved(join(projector, "Ada")), ADA, {})
    projector._show()
    assert about["code"] not in str([projector.get_state(), sent(projector)])
    [ada] = projector._shown["people"]
    assert do(projector, "personal_code", member=ada["id"]) == about["code"]
    do(another, "erase", student=ada["id"])
    with pytest.raises(AssertionError, match="no copy"):
        do(another, "personal_code", member=ada["id"])
    assert find(about["code"]) == (ADA, {})


def test_wrong_codes_hold_up_only_the_guessers_picking_up(db, monkeypatch):
    _, projector = teach()
    member = saved(join(projector, "Ada"))
    code = keep(member, ADA, {})[1]["code"]
    with pytest.raises(FlipkitError, match="is not the join code"):
        find(projector._class.room.code)
    for _ in range(WRONG_CODES_A_MINUTE - 1):
        with pytest.raises(FlipkitError, match="Nobody has that personal code"):
            pick_up(Database(db.path.parent), "BBBBBBB", "this computer")  # another kernel
    with pytest.raises(FlipkitError, match="Too many wrong codes"):
        find(code)
    assert keep(member, ADA, {})[1] == {"code": code}
    assert join(projector, "Ben")._membership["title"] == "Period 3"
    with monkeypatch.context() as patch:
        patch.setenv(VISITOR, "a classmate")
        assert find(code) == (ADA, {})
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert find(code) == (ADA, {})


def test_a_student_who_joined_on_two_devices_is_one_once_their_work_meets():
    _, projector = teach()
    one, other = join(projector, "Ada"), join(projector, "Ada L")
    for page, name in ((one, "one"), (other, "two")):
        keep(saved(page), ADA, {name: entry(name)})
        do(page._child, "enter", heads=3)
    both = saved(other) | {"secrets": saved(one)["secrets"] | saved(other)["secrets"]}
    hear(other, both)
    assert keep(both, ADA, {})[0].keys() == {"one", "two"}
    assert (len(projector._class.members()), len(projector._class.entries())) == (1, 1)


def test_an_erased_student_is_gone_from_the_file_and_an_open_tab_cant_bring_them_back(db):
    _, projector = teach()
    ben, page = join(projector, "Ben"), join(projector, "Quixote")
    hear(page, saved(page), ADA, "Quixote")
    work = {"essay": entry("Pangolin " * 2000), "student\tsecret": entry(saved(page)["secret"])}
    code = keep(saved(page), ADA, work)[1]["code"]
    do(page._child, "enter", heads=3)
    do(ben._child, "enter", heads=4)
    pasted = Result("guess", "number", 1, author=ADA, nickname="Quixote").code
    loner = Result("guess", "number", 2, author="0000000c", nickname="Cleo").code
    do(projector, "upload", files={"chat": f"{pasted} {loner}".encode()})
    table = class_page(saved(page))
    do(table, "open_table", game="flipd", players=2, level="easy", nickname="Quixote")
    do(table._child, "sit", nickname="Quixote")
    traces = ["Quixote", "Pangolin", ADA, code, pasted, loner, *page._child._shown["codes"]]
    assert all(trace.encode() in on_disk(db) for trace in traces)

    for each in projector._shown["people"][1:] * 2:  # twice, as when a request is sent again
        do(projector, "erase", student=each["id"])
    do(page._child, "enter", heads=5)
    hear(page, saved(page), ADA, "Quixote")
    with pytest.raises(FlipkitError, match="erased you"):
        keep(saved(page), ADA, work)
    assert [trace for trace in traces if trace.encode() in on_disk(db)] == []
    assert page._membership["erased_from"] == "Period 3"
    assert [entry.result.nickname for entry in projector._class.entries()] == ["Ben"]


def test_a_copy_follows_its_owner_and_goes_with_their_class(db):
    (_, first), (_, second) = teach(), teach()
    page = join(first, "Ada")
    kept = keep(saved(page), ADA, {"essay": entry("Pangolin")})
    do(page, "join", code=second._class.room.code, nickname="Ada")
    assert keep(saved(page), ADA, {}) == kept
    do(first, "delete")
    assert find(kept[1]["code"]) == (ADA, kept[0])
    do(second, "delete")
    assert keep(saved(page), ADA, kept[0]) == (kept[0], {})
    assert b"Pangolin" not in on_disk(db)


def test_the_sample_of_version_2_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / "rooms-v2.sql").read_text(encoding="utf-8"))
    db = Database(tmp_path)
    taught = TaughtClass(db, *rooms_of(db, "class", "teacher"))
    assert [(m.nickname, m.has_left) for m in taught.members()] == [("Zoë", False), ("Ben", True)]
    assert [entry.result.value for entry in taught.entries()] == [((3, 4), (4, 6))]
    assert pick_up(db, "BCD2345", "")[1:] == (ADA, {"me\tname": entry("Zoë")})
