"""What is undone leaves the class, live or by code, and one student counts once."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from flipkit import flipseven, play, random_bot
from flipkit.classroom import Pool, Result
from flipkit.classroom.codes.corrections import following, signed, taken_back
from flipkit.classroom.rooms import PastedClass, SharedClass, TaughtClass, Unavailable
from flipkit_widgets import ClassPage, FlipsUpload
from flipkit_widgets.classroom.games import game_result
from flipkit_widgets.classroom.projector import Projector
from flipkit_widgets.classroom.student import Student
from support.lessons import commit, new_lesson
from support.rooms import class_page, do, hear, join, shown, teach
from support.widgets import open_widget, saved, sent

SAMPLES = Path(__file__).parents[1] / "samples"
pytestmark = pytest.mark.usefixtures("db")


def counts(results):
    return {group.activity.key: group.counts() for group in Pool(results).groups()}


def on_the_wall(projector):
    return counts(entry.result for entry in projector._class.entries())


def listed(projector):
    projector._show()
    return [each["name"] for each in projector._shown["people"] if each["place"] == "in"]


def exported(projector):
    do(projector, "export", kind="csv")
    [data] = [buffers for event, _, buffers in sent(projector) if event == "fk:download"][-1]
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_last_word_stands_in_whatever_order_the_codes_arrive(db):
    first = Result("guess", "number", 1)
    undone = taken_back(first)
    second = following(undone, Result("guess", "number", 2, author=first.author))
    for history, left in (([first, undone], []), ([first, undone, second], [2])):
        for order in permutations(history):
            chat = " ".join(result.code for result in [*order, *order])
            pool, places = Pool(), (PastedClass(), TaughtClass.open(db, "teacher", ""))
            pool.read(chat)
            assert [result.value for result in pool.results] == left
            for place in places:
                place.read(chat)
                assert [entry.result.value for entry in place.entries()] == left
    assert Pool([first]).read(undone.code).summary == "Found 1 result taken back."


def test_results_under_an_older_id_count_once_by_code():
    old = Result("guess", "number", 1, author="0000000a", nickname="A")
    for order in permutations([old, *signed([old], "0000000b", "Ada")]):
        assert [(r.author, r.nickname, r.value) for r in Pool(order).results] == [
            ("0000000b", "Ada", 1)
        ]


def test_undone_throws_and_cleared_or_replaced_uploads_leave_live_and_by_code():
    _, projector = teach()
    coins, chat = join(projector, "Ada")._child, []

    def after(widget, action, **args):
        do(widget, action, **args)
        chat.extend(map(Result.from_code, coins._shown["codes"]))
        assert counts(chat) == counts(reversed(chat)) == on_the_wall(projector)
        return counts(chat)

    after(coins, "enter", heads=6)
    after(coins, "enter", heads=1)
    last = coins._shown["last_real"]
    for _ in range(2):  # as when a request is sent again
        assert after(coins, "undo", throw=last) == {"real": {6: 1}}
    assert after(coins, "undo", throw=coins._shown["last_real"]) == {}
    do(coins, "open_upload")
    assert after(coins._box, "type", text="HHHHHHT") == {
        "real": {6: 1},
        "sides": {"Heads": 6, "Tails": 1},
    }
    assert after(coins._box, "type", text="HTT") == {"sides": {"Heads": 1, "Tails": 2}}
    assert after(coins._box, "clear") == {}
    after(coins._box, "type", text="HTT")
    assert after(coins, "clear_upload") == {}
    assert exported(projector) == []


def test_what_is_taken_back_while_the_class_cant_be_reached_goes_later(monkeypatch):
    def busy(*_):
        raise Unavailable("The file is busy.")

    _, projector = teach()
    page = join(projector, "Ada")
    do(page._child, "enter", heads=6)
    with monkeypatch.context() as patch:
        patch.setattr(SharedClass, "send", busy)
        do(page._child, "undo", throw=page._child._shown["last_real"])
    assert (on_the_wall(projector), page._child._shown["sent"]) == ({"real": {6: 1}}, False)
    page._look()
    assert (on_the_wall(projector), page._child._shown["sent"]) == ({}, True)


def test_each_class_keeps_its_own_throws_and_predictions():
    (_, first), (_, second) = teach(), teach()
    page = join(first, "Ada")
    do(page._child, "enter", heads=6)
    guess = Result("guess", "number", 1, author=page._student.author)
    assert page._deliver(guess)
    do(page, "leave_class")
    assert listed(first) == []
    do(page, "join", code=second._class.room.code, nickname="Ada")
    do(page._child, "enter", heads=2)
    assert not page._deliver(guess)  # as when its lesson is opened again
    do(page, "join", code=first._class.room.code, nickname="Ada")
    assert page._child._shown["throws"]["real"] == [6]
    assert (on_the_wall(first), listed(first)) == ({"real": {6: 1}, "guess": {1: 1}}, ["Ada"])
    assert (on_the_wall(second), listed(second)) == ({"real": {2: 1}}, [])


def test_two_tabs_throws_add_up_and_the_older_tab_undoes_nothing():
    _, projector = teach()
    page = join(projector, "Ada")
    one, other = page._child, class_page(saved(page))._child
    do(one, "enter", heads=6)
    do(other, "enter", heads=2)
    older = saved(one)
    hear(one, older | {"acts": older["acts"] | saved(other)["acts"]})
    assert one._shown["throws"]["real"] == [6, 2]
    hear(other, older)
    assert on_the_wall(projector) == {"real": {2: 1, 6: 1}}


def test_a_new_id_and_name_reach_the_class_and_count_once():
    _, projector = teach()
    page = join(projector, "Ada")
    do(page._child, "enter", heads=6)
    chat = list(page._child._shown["codes"])
    for student in ("0000000b", "0000000c", "0000000b"):
        hear(page, saved(page), student, "Ada Lovelace")
        chat += page._child._shown["codes"]
        do(projector, "upload", files={"chat": " ".join(chat).encode()})
        rows = [(row["Nickname"], row["Author"], row["Count"]) for row in exported(projector)]
        assert rows == [("Ada Lovelace", student, "1")]
        assert counts(map(Result.from_code, reversed(chat))) == {"real": {6: 1}}


def test_a_lesson_started_again_leaves_the_class_and_then_counts_once():
    _, projector = teach()
    lesson = new_lesson(1)
    start, card = open_widget(lesson.start()), open_widget(lesson.predict("system"))
    do(open_widget(start._panel), "join", code=projector._class.room.code, nickname="Ada")
    commit(card, "hattie")
    chat = lesson._session.results()
    do(start, "start_again")
    assert exported(projector) == []
    commit(card, "hattie")
    assert len(exported(projector)) == len(Pool(chat + lesson._session.results()).results) == 1


def test_a_game_is_its_players_but_one_at_a_table_counts_once():
    record = play(flipseven.Rules(), [random_bot] * 2, seed=1)
    players = Student(id="0000000a"), Student(id="0000000b")
    for at_a_table, games in ((False, 2), (True, 1)):
        results = [game_result(record, each, at_a_table) for each in players]
        assert [result.author for result in results] == ["0000000a", "0000000b"]
        assert len(Pool(results).results) == games


def test_the_projector_and_an_upload_box_catch_up_with_another_tab():
    one, other = (open_widget(Projector(None, lambda: None)) for _ in range(2))
    for projector, value in ((one, 1), (other, 2)):
        do(projector, "upload", files={"chat": Result("guess", "number", value).code.encode()})
    hear(one, saved(one) | {"pasted": saved(one)["pasted"] | saved(other)["pasted"]})
    assert on_the_wall(one) == {"guess": {1: 1, 2: 1}}

    box, stale = (open_widget(FlipsUpload(storage_key="flips")) for _ in range(2))
    do(box, "type", text="HHT")
    hear(stale, saved(box))
    assert (stale.value.heads, stale.value.tails) == (2, 1)
    hear(stale, None)
    assert stale.value is None


@pytest.mark.parametrize("version", [1, 2])
def test_the_samples_of_throws_open_whole(version):
    saves = json.loads((SAMPLES / f"class-browser-saves-v{version}.json").read_text("utf-8"))
    page = class_page(saves["student"])
    projector = open_widget(Projector(None, lambda: None), saves["projector-pasted"])
    assert on_the_wall(projector) == {"heads": {3: 4, 4: 6}}
    do(page, "go_home")
    coins = shown(page, saves["class-coins"])
    assert coins._shown["throws"] == {"heads": [2, 3], "real": [5]}
    older = json.loads((SAMPLES / "class-browser-saves-v1.json").read_text("utf-8"))["class-coins"]
    chat = map(Result.from_code, [*coins._shown["codes"], *older["codes"].values()])
    assert counts(chat) == {"heads": {2: 1, 3: 1}, "real": {5: 1}}


def test_a_class_under_way_in_the_first_release_carries_on(tmp_path, monkeypatch):
    sample = json.loads((SAMPLES / "class-in-use-v1.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as connection:
        connection.executescript("\n".join(sample["database"]))
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path))
    projector = class_page(sample["teacher"])._child
    whole = {"real": {2: 1, 5: 1, 6: 1}, "sides": {"Heads": 7, "Tails": 2}}
    assert on_the_wall(projector) == whole

    page = open_widget(ClassPage(), sample["student"])
    hear(page, sample["student"], "0000000a", "Zoë")
    coins = shown(page, sample["class-coins"])
    assert (on_the_wall(projector), listed(projector)) == (whole, ["Zoë"])
    assert {row["Author"] for row in exported(projector)} == {"0000000a"}
    do(coins, "undo", throw=coins._shown["last_real"])
    do(coins, "clear_upload")
    assert on_the_wall(projector) == {"real": {5: 1}}
