import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipkit import FlipkitError
from flipkit.course import load
from flipkit.course.marking import Markbook
from flipkit.course.work import Work
from flipkit.work.hand_ins import read_hand_ins
from flipkit_widgets.lessons import Marking
from support.widgets import act, open_widget, sent

SAMPLE = (Path(__file__).parents[1] / "samples" / "hand-in-v1.json").read_bytes()


def hand_in(**changes):
    return json.dumps({**json.loads(SAMPLE), **changes}).encode()


def marked(files):
    page = open_widget(Marking())
    act(page, "add", files=files)
    return page


def marks(page):
    act(page, "save_marks", lesson=1)
    content = [buffers for event, _, buffers in sent(page) if event == "fk:download"][-1][0]
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_the_sample_is_marked_afresh():
    (row,) = marks(marked({"zoe.json": SAMPLE}))
    assert (row["Name"], row["Mark"], row["Out of"], row["Right first time"]) == (
        "Zoë",
        "2",
        "4",
        "1",
    )
    assert (row["Theo's proof: mark"], row["Four or more: mark"]) == ("0", "")
    assert row["Build the throw yourself: self-reported"] == "passed"
    assert "When the coins are bent." in row.values()


def test_a_question_that_was_added_later_counts_only_in_later_hand_ins():
    old, new = marks(marked({"a": hand_in(name="A"), "b": hand_in(name="B", format=2)}))
    assert (old["Out of"], old["Out of jail: mark"]) == ("4", "left out")
    assert (new["Out of"], new["Out of jail: mark"]) == ("6", "")


def test_mistakes_are_counted_once_a_student_with_the_commonest_first():
    ben = hand_in(name="Ben", tries={"count": ["2", "9", "2.0"]})
    report = marked({"a": SAMPLE, "b": ben})._report
    counted = [(each["mistake"], each["students"]) for each in report["mistakes"]]
    assert counted[0] == ("Counts heads whatever the call", 2)
    assert set(counted[1:]) == {("Answered 9", 1), ("Trusts a small sample", 1)}


def test_a_students_latest_file_stands_and_namesakes_both_count():
    later = hand_in(saved=1_800_000_000, tries={})
    page = marked({"later": later, "earlier": SAMPLE, "other": hand_in(author="ffffffff")})
    assert [row["Mark"] for row in marks(page)] == ["0", "2"]
    assert "1 repeat" in page._news["said"]


def test_no_code_is_run_and_typed_text_stays_text(tmp_path):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')"
    work = hand_in(name="=1+1", code={"throw": {"source": source}}, tries={"count": [source]})
    (row,) = marks(marked({"a": work}))
    assert (row["Name"], row["Build the throw yourself: code"]) == ("'=1+1", source)
    assert not (tmp_path / "ran").exists()


def test_an_answer_that_cannot_be_marked_is_pointed_out():
    reworded = hand_in(name="Ben", tries={"proof": ["An option that is gone"]})
    ben, zoe = marks(marked({"a": reworded, "b": SAMPLE}))
    assert "Theo's proof" in ben["Note"]
    assert not zoe["Note"]


def test_marking_gives_away_no_answer():
    page = marked({"blank": hand_in(tries={"majority": ["1"], "proof": []})})
    shown = json.dumps([page._report, page._term, [list(row.items())[:-2] for row in marks(page)]])
    assert "140" not in shown
    assert "Luck often makes a gap" not in shown


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a hand-in"),
        (SAMPLE[:200], "damaged"),
        (b"[" * 100_000, "not a hand-in"),
        (b'{"cells": []}', "not a hand-in"),
        (hand_in(format=3), "newer flipkit"),
        (hand_in(tries={"count": 5}), "damaged"),
        (hand_in(saved=10**30), "damaged"),
        (hand_in(lesson=97), "no lesson 97"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_named_and_the_rest_are_still_marked(content, reason):
    page = marked({"bad.json": content, "good.json": SAMPLE})
    ((name, why),) = page._news["refused"]
    assert (name, reason in why) == ("bad.json", True)
    assert len(marks(page)) == 1


def test_a_zip_of_hand_ins_is_opened():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("Zoë/work.json", SAMPLE.decode().encode("utf-16"))
        archive.writestr("__MACOSX/._work.json", b"\0")
        archive.writestr("Ben/work.json", hand_in(name="Ben"))
    page = marked({"class.zip": packed.getvalue(), "cut.zip": packed.getvalue()[:-30]})
    assert [row["Name"] for row in marks(page)] == ["Ben", "Zoë"]
    assert [name for name, _ in page._news["refused"]] == ["cut.zip"]


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["count", "exit", "throw"]), inner)
    ),
    max_leaves=4,
)


@given(st.binary() | st.dictionaries(st.sampled_from(list(json.loads(SAMPLE))), _JSON, max_size=1))
def test_any_file_is_marked_or_refused(change):
    content = hand_in(**change) if isinstance(change, dict) else change
    ((_, work),) = read_hand_ins("file", content)
    book = Markbook()
    try:
        if isinstance(work, Work) and book.add(work):
            assert len(book.table(book.lessons()[0])) == 2
    except FlipkitError as refusal:
        assert "lesson" in str(refusal)


def test_one_wrong_value_is_one_mistake_however_it_is_written():
    typed = ["0.3", "30%", "3/10", "1/3", "0.33", "33.3%"]
    files = {text: hand_in(name=text, tries={"streak": [text]}) for text in typed}
    report = marked(files)._report
    counted = {each["mistake"]: each["students"] for each in report["mistakes"]}
    assert counted == {"Answered 30%": 3, "Answered about 33.33%": 3}


def test_a_saved_answer_is_marked_as_it_reads_and_an_unclear_one_is_no_mistake():
    page = marked({"a": hand_in(tries={"streak": ["50/50"], "count": ["5 misses"]})})
    (row,) = marks(page)
    assert (row["Mark"], row["Right first time"]) == ("1", "1")
    assert f"“5 misses” in {load(1).steps['count'].title}" in row["Note"]
    assert page._report["mistakes"] == []


@pytest.mark.parametrize(("size", "reason"), [(21_000_000, "over the limit"), (50, "damaged")])
def test_a_bad_file_in_a_zip_is_named_and_those_after_it_are_marked(size, reason):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("ann.json", hand_in(name="Ann"))
        archive.writestr("film.mov", b"f" * size, zipfile.ZIP_DEFLATED if size > 50 else None)
        archive.writestr("ben.json", hand_in(name="Ben"))
    page = marked({"class.zip": packed.getvalue().replace(b"f" * 50, b"g" * 50)})
    assert [row["Name"] for row in marks(page)] == ["Ann", "Ben"]
    ((name, why),) = page._news["refused"]
    assert (name, reason in why) == ("film.mov", True)
