"""What goes on the wall and when, and the names in a class."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from flipkit.classroom import Pool, Result
from flipkit.classroom.pace import Pace
from flipkit.classroom.rooms import Database, TaughtClass, rooms_of
from flipkit.tables import xlsx_bytes
from flipkit_widgets.classroom.projector import Projector
from support.lessons import commit
from support.rooms import (
    class_page,
    class_work,
    do,
    hear,
    in_lesson,
    join,
    on_disk,
    room_tab,
    shown,
    teach,
)
from support.widgets import open_widget, saved, sent

SAMPLES = Path(__file__).parents[1] / "samples"
pytestmark = pytest.mark.usefixtures("db")


def now_on(wall):
    wall._show()
    return json.dumps([wall._shown, wall._chart], ensure_ascii=False)


def names(wall):
    wall._show()
    return [each["name"] for each in wall._shown["people"]]


def test_each_prediction_waits_for_a_reveal_of_its_own():
    _, wall = teach()
    do(wall, "set", reveal="exact")
    ada = in_lesson(join(wall, "Ada"), 1)
    commit(ada.cards["system"], "theo")
    assert "Theo" not in now_on(wall)
    do(wall, "set", pile=wall._shown["pile"], reveal="class")
    assert "Theo" in wall._chart
    ada.session.share("same", 73)
    wall._show()
    first, second = (pile for pile, _, _ in wall._shown["piles"])
    do(wall, "set", pile=second)
    assert (wall._chart, wall._shown["entries"][0][2]) == ("", "")
    do(wall, "set", pile=first)
    assert "Theo" in wall._chart


def test_the_settings_stay_with_the_class():
    _, wall = teach()
    do(join(wall, "Ada")._child, "flip", times=1)
    wall._show()
    do(wall, "set", names=False, reveal="nothing")
    elsewhere = class_page()
    do(elsewhere, "use_key", key=do(wall, "key"))
    do(elsewhere, "teach", invite=wall._class.room.invite)
    other = shown(elsewhere, saved={"settings": {"names": True, "reveal": "exact"}})
    assert (other._shown["names"], other._shown["reveal"]) == (False, "nothing")


def test_settings_that_a_browser_kept_move_to_the_class():
    page, wall = teach()
    do(page, "teach", invite=wall._class.room.invite)
    shown(page, saved={"settings": {"names": False, "reveal": "nothing", "pile": ""}})
    join(wall, "Ada")
    assert (names(wall), wall._shown["reveal"]) == ([""], "nothing")


def test_a_chart_and_its_sheet_have_every_option_in_the_questions_order():
    pool = Pool([Result("1-system", "choice", choice) for choice in ("nobody", "theo", "theo")])
    _, *rows = pool.tables()["Counts"]
    assert [(words.split()[0], count) for _, _, words, count, *_ in rows] == [
        *(("Hattie,", 0), ("Theo,", 2), ("Stella,", 0), ("Dev,", 0), ("None", 1))
    ]
    wall = open_widget(Projector(None, lambda: None))
    do(wall, "upload", files={"chat": " ".join(each.code for each in pool.results).encode()})
    do(wall, "set", reveal="class")
    places = [wall._chart.index(name) for name in ("Hattie", "Theo", "Stella", "Dev", "None of")]
    assert places == sorted(places)


def test_chosen_words_go_up_with_no_name_and_their_writer_cannot_swap_them(db):
    _, wall = teach()
    room = room_tab(wall)
    do(room, "choose", lesson=1)
    do(room, "unlock", step="exit")
    ada, ben = (in_lesson(join(wall, name), 1) for name in ("Ada", "Ben"))
    blanks = [""] * (len(ada.cards["exit"].view["questions"]) - 1)
    do(ada.cards["exit"], "write", texts=["Coins forget", *blanks])
    do(ben.cards["exit"], "write", texts=["Not chosen \ud83d", *blanks])
    do(room, "look_at", step="exit")
    assert dict(room._detail["parts"])["Ben"][0]["text"] == "Not chosen ?"
    [hers] = dict(room._detail["parts"])["Ada"]
    do(room, "quote", **{name: hers[name] for name in ("member", "step", "part", "text")})
    do(ada.cards["exit"], "write", texts=["Something rude", *blanks])
    wall._show()
    assert wall._shown["quotes"] == [{"question": hers["note"], "text": "Coins forget"}]
    do(wall, "erase", student=hers["member"])
    assert "guest" not in wall._shown
    assert not any(each in on_disk(db) for each in (b"Coins forget", b"Something rude", b"Ada"))


@pytest.mark.parametrize("is_live", [True, False])
def test_the_teachers_sheet_goes_straight_on_the_wall_and_counts_once(is_live):
    wall = teach()[1] if is_live else open_widget(Projector(None, lambda: None))

    def add():
        do(wall, "new_flips_box")
        do(wall._box, "upload", files={"ours.txt": b"HHHHHHT TTTTTTT HH"})
        do(wall, "add_flips")

    add()
    assert "Heads with real coins" in wall._chart
    with pytest.raises(AssertionError, match="on the wall already"):
        add()
    groups = Pool(entry.result for entry in wall._class.entries()).groups()
    assert [group.counts() for group in groups] == [{"Heads": 8, "Tails": 8}, {0: 1, 6: 1}]


def test_no_two_students_have_one_name_and_the_teachers_choice_sticks():
    _, wall = teach()
    join(wall, "Sam")
    for alike in ("Sam", " sAM", "S\u200bam", "Ｓａｍ"):
        with pytest.raises(AssertionError, match="Add an initial"):
            join(wall, alike)
    other = join(wall, "Rude")
    hear(other, saved(other), name="Sam")
    assert (names(wall), other._membership["called"]) == (["Sam", "Sam 2"], "Sam 2")
    member = wall._shown["people"][1]["id"]
    with pytest.raises(AssertionError, match="Another student is called sam"):
        do(wall, "rename_student", member=member, name="sam")
    do(wall, "rename_student", member=member, name="Sam B")
    hear(other, saved(other), name="Rude again")
    do(other._child, "flip", times=1)
    assert "Rude" not in now_on(wall)
    assert (names(wall), other._membership["called"]) == (["Sam", "Sam B"], "Sam B")


def test_removing_a_student_tells_them_and_can_be_undone():
    _, wall = teach()
    ada = in_lesson(join(wall, "Ada"), 1)
    commit(ada.cards["system"], "theo")
    [member] = wall._class.members()
    do(wall, "set_aside", member=member.id, is_out=True)
    ada.page._look()
    assert ada.page._membership["may_return"]
    assert (wall._shown["piles"], list(class_work(wall._class))) == ([], [])
    with pytest.raises(AssertionError, match="removed you"):
        do(ada.page, "join", code=wall._class.room.code, nickname="Eve", is_me=True)
    do(wall, "set_aside", member=member.id, is_out=False)
    ada.page._look()
    assert ada.page._membership["title"] == "Period 3"
    assert (len(wall._shown["piles"]), len(list(class_work(wall._class)))) == (1, 1)


CODE = Result("heads", "tally", {3: 4}, author="0000000a", made=1).code
DAMAGED = CODE[:-3]


@pytest.mark.parametrize(
    "pasted",
    [
        f"10:41 Ada: {CODE}\n10:42 Benedict: {DAMAGED}".encode(),
        f"Ada\n10:41\n{CODE}\nBenedict\n10:42\n{DAMAGED}".encode(),
        f"Time,Name,Code\n1/2/26 10:42,Benedict,{DAMAGED}".encode(),
        xlsx_bytes({"Form": [["Name", "Code"], ["Ada", CODE], ["Benedict", DAMAGED]]}),
    ],
    ids=["chat", "name above", "form", "workbook"],
)
def test_a_damaged_code_is_told_with_whose_it_is_and_the_box_is_kept(pasted):
    _, wall = teach()
    assert do(wall, "upload", files={"chat": pasted}) is False
    [(_, near, _)] = next(data for event, data, _ in sent(wall) if event == "found")["problems"]
    assert "Benedict" in near
    assert "Ada" not in near


def opened(tmp_path, sample, *changes):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as connection:
        connection.executescript(";".join([(SAMPLES / sample).read_text("utf-8"), *changes]))
        tables = [name for (name,) in connection.execute(TABLES)]
        before = {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
    return Database(tmp_path), before


TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"


@pytest.mark.parametrize("sample", ["rooms-v1.sql", "rooms-v2.sql"])
def test_an_older_database_keeps_every_row(tmp_path, sample):
    db, before = opened(tmp_path, sample)
    assert before["members"] and before["results"]
    for table, rows in before.items():
        after = db.run(f"SELECT * FROM {table}")
        assert [new[: len(old)] for old, new in zip(rows, after, strict=True)] == rows


def test_namesakes_in_an_older_database_are_numbered(tmp_path):
    twin = "INSERT INTO members (room, secret, nickname) SELECT room, 'x', nickname FROM members"
    db, _ = opened(tmp_path, "rooms-v1.sql", f"{twin} LIMIT 1")
    members = TaughtClass(db, *rooms_of(db, "class", "teacher")).members()
    assert [(each.nickname, each.given) for each in members] == [("Zoë", "Zoë"), ("Zoë 2", "Zoë")]


def test_the_saved_sample_of_version_3_opens(tmp_path):
    db, _ = opened(tmp_path, "rooms-v3.sql")
    taught = TaughtClass(db, *rooms_of(db, "class", "teacher"))
    [(member, work)] = class_work(taught)
    assert (member.nickname, work.tries) == ("Ada L", {"count": ["2", "5"]})
    pace = Pace(taught.board)
    assert (pace.lesson, pace.pause, pace.steering(1)) == (1, None, ("", "exit", {"proof"}))
    wall = open_widget(Projector(taught, None), settle=0)
    assert (wall._shown["names"], wall._shown["reveal"]) == (False, "class")
    assert [each["text"] for each in wall._shown["quotes"]] == ["Coins forget"]
