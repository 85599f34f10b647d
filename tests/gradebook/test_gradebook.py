import csv
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from playwright.sync_api import expect

from flipkit.classroom.gradebook import sheets
from flipkit.classroom.gradebook.matching import matched
from flipkit.classroom.gradebook.roster import Student
from flipkit.classroom.gradebook.signatures import Signature
from flipkit.classroom.rooms import TaughtClass, database, keep_copy
from flipkit.cli import _mark, main
from flipkit.course.outline import entry
from flipkit.course.work import Work
from flipkit.stepping import finish
from flipkit_widgets.gradebook import Gradebook, _gradebook
from flipkit_widgets.lessons import Marking
from support.browser import as_file, check_access, overflows, reload, visit
from support.rooms import do, hear
from support.widgets import open_widget, saved, sent

SAMPLES = Path(__file__).parents[1] / "samples"
CANVAS = (
    b"Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
    b'"Lovelace, Ada",11,007,ada,P3\n"Okafor, Benjamin",12,008,ben,P3\n'
    b'"Young, Cy",13,009,cy,P3\n"Student, Test",14,,x,P3\n'
)
ONE, TWO = {"streak": ["1/2"]}, {"streak": ["1/3", "1/2"], "majority": ["140"]}
"""Answers to lesson 1, which is out of 6, that earn one mark and two."""


def hand_in(name, tries=ONE, lesson=1, browser=None, saved=1, **more):
    work = Work(lesson, name, browser or name.encode().hex()[:8], tries=tries, **more)
    return json.dumps(json.loads(work.hand_in()) | {"saved": saved}).encode()


def opened(*hand_ins, roster=None, browser=None):
    page = open_widget(Gradebook(), saved=browser)
    files = {f"{place}.json": each for place, each in enumerate(hand_ins)}
    if files := files | ({"roster.csv": roster} if roster else {}):
        do(page, "add", files=files)
    return page


def marks(page):
    return {
        line["name"]: [cell and cell["right"] for cell in line["cells"]]
        for line in page._term["lines"]
    }


def key(page, name):
    return next(line["key"] for line in page._term["lines"] if line["name"] == name)


def questions(page):
    names = {line["key"]: line["name"] for line in page._term["lines"]}
    asked = (line for line in page._term["lines"] if line["isInDoubt"])
    return {line["name"]: [names[each] for each in line["mightBe"]] for line in asked}


def match(page, name, whose):
    do(page, "match", signature=key(page, name), to=key(page, whose))


def exported(page, form):
    do(page, "export", form=form)
    return [buffers[0] for event, _, buffers in sent(page) if event == "fk:download"][-1]


def rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_near_names_are_asked_about_and_answers_outlast_a_reload_and_a_new_roster():
    files = hand_in("ada  LOVELACE", TWO), hand_in("Ben Okafor"), hand_in("Ace")
    page = opened(*files, roster=CANVAS)
    assert questions(page) == {"Ace": [], "Ben Okafor": ["Benjamin Okafor"]}
    assert page._report["missing"] == ["Benjamin Okafor", "Cy Young"]
    do(page, "match_likely", pairs=page._term["likely"])
    match(page, "Ace", "Ada Lovelace")
    do(page, "undo")
    match(page, "Ace", "Cy Young")
    assert marks(page) == {"Ada Lovelace": [2], "Benjamin Okafor": [1], "Cy Young": [1]}

    next_week = hand_in("Ace", {}, lesson=3, browser="another")
    page = opened(next_week, roster=b"Name\nCy Young\nBenjamin Okafor", browser=saved(page))
    assert marks(page)["Cy Young"] == [1, 0]
    assert questions(page) == {"ada  LOVELACE": []}
    do(page, "match", signature=page._term["lines"][1]["signatures"][0]["key"], to=None)
    assert "Ben Okafor" in questions(page)
    match(page, "Ben Okafor", "Ben Okafor")
    assert "Ben Okafor" in marks(page).keys() - questions(page).keys()


def test_namesakes_are_never_joined_in_silence():
    sams = hand_in("Sam", browser="aaaa"), hand_in("Sam", TWO, browser="bbbb", saved=2)
    page = opened(*sams)
    ((one, (other,)),) = questions(page).items()
    assert marks(page) == {"Sam (browser aaaa)": [1], "Sam (browser bbbb)": [2]}
    match(page, one, other)
    assert marks(page) == {"Sam": [2]}
    assert "more than once" in page._term["lines"][0]["note"]
    page = opened(sams[0], roster=b"Name,ID\nSam,1\nSam,2")
    assert list(questions(page).values()) == [["Sam (1)", "Sam (2)"]]


def test_a_shared_chromebook_keeps_its_students_apart():
    names = {"Ada": 3, "Ada L": 1, "Adam": 1, "Pupil 1": 1, "Pupil 10": 3}
    page = opened(*(hand_in(name, {}, n, browser="shared") for name, n in names.items()))
    assert marks(page) == {
        "Ada L": [0, 0],
        "Adam": [0, None],
        "Pupil 1": [0, None],
        "Pupil 10": [None, 0],
    }


_NAMES = st.lists(st.sampled_from(["Sam", "Lee", "L", "Jr", "é", "😀", *" ,.="]), max_size=4)
_SIGNED = st.tuples(_NAMES.map("".join), st.sampled_from("ab"), st.sets(st.sampled_from([1, 3])))


@given(st.lists(_SIGNED, max_size=6), st.lists(_NAMES.map("".join), max_size=3), st.data())
def test_whatever_the_names_and_answers_all_work_is_on_exactly_one_row(signed, listed, data):
    everyone = [
        Signature(str(place), name, browser, papers=dict.fromkeys(lessons))
        for place, (name, browser, lessons) in enumerate(signed)
    ]
    students, keys = [Student(name) for name in listed], [each.key for each in everyone]
    choices = st.sampled_from(["gone", *keys, *(line.key for line in matched(students, [], {}))])
    lines = matched(students, everyone, data.draw(st.dictionaries(choices, choices)))
    assert sorted(each.key for line in lines for each in line.signatures) == keys
    assert [line.student for line in lines if line.is_listed] == students


def test_exports_hold_the_term_and_text_stays_text():
    shorter = hand_in("Cy Young", left_out=["count", "proof"])
    keen = hand_in("Cy Young", {}, lesson=3)
    page = opened(hand_in("Ada Lovelace", TWO), shorter, keen, hand_in("=1+1"), roster=CANVAS)
    do(page, "count", lesson=3, is_counted=False)
    assert exported(page, "canvas").startswith(b'"Student"')
    assert rows(exported(page, "canvas")) == [
        [
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            f"Lesson 1: {entry(1).title}",
        ],
        ["Points Possible", "", "", "", "", "6"],
        ["Lovelace, Ada", "11", "007", "ada", "P3", "2"],
        ["Okafor, Benjamin", "12", "008", "ben", "P3", ""],
        ["Young, Cy", "13", "009", "cy", "P3", "1.5"],
        ["'=1+1", "", "", "", "", "1"],
    ]
    head, _, ben, cy, _ = rows(exported(page, "csv"))
    ben, cy = (dict(zip(head, row, strict=True)) for row in (ben, cy))
    assert (ben["Total"], ben["Total out of"], ben["Missing"]) == ("0", "6", "Lesson 1")
    assert (cy["Total"], cy["Total out of"], cy["Note"]) == ("1", "4", "Lesson 1 was out of 4.")
    sheet = load_workbook(io.BytesIO(exported(page, "xlsx")))["Gradebook"]
    assert [(c.value, c.data_type) for c in (sheet["C2"], sheet["A5"])] == [
        ("007", "s"),
        ("=1+1", "s"),
    ]


def test_a_schools_own_id_is_not_given_to_canvas_as_canvass():
    page = opened(hand_in("Ada"), roster=b"Name,ID,Email\nAda,007,ada@x.org")
    assert sheets.canvas_table(page._book)[2] == ["Ada", "", "007", "ada@x.org", "", 1]


def test_a_bad_roster_costs_nothing():
    page = opened(hand_in("Ada Lovelace"), roster=CANVAS)
    do(page, "add", files={"marks.csv": b"1,2\n3,4", "cy.json": hand_in("Cy Young")})
    ((name, why),) = page._news["refused"]
    assert name == "marks.csv" and "no column of names" in why
    assert marks(page) == {"Ada Lovelace": [1], "Benjamin Okafor": [None], "Cy Young": [1]}


def test_the_sample_opens_in_a_browser_or_as_a_file_and_a_newer_one_is_refused(monkeypatch):
    monkeypatch.setattr(_gradebook, "_MARKED_AT_ONCE", 0)  # as with a whole term
    content = (SAMPLES / "gradebook-v1.json").read_bytes()
    whole = {"Ada Lovelace": [2], "Benjamin Okafor": [1], "Cy Young": [None], "Zoë": [2]}
    page = opened(browser=json.loads(content))
    assert marks(page) == marks(opened(content)) == marks(opened(exported(page, "copy"))) == whole
    newer = json.dumps(json.loads(content) | {"format": 2}).encode()
    assert "newer flipkit" in opened(newer)._news["refused"][0][1]


def test_work_that_the_browser_has_no_room_for_is_marked_and_the_page_says_so(monkeypatch):
    monkeypatch.setattr(_gradebook, "MOST_KEPT", 600)
    page = opened(hand_in("Ada"), hand_in("Ben"))
    hear(page, saved(page) | {"uncounted": [3]})  # from another tab
    assert (len(marks(page)), page._term["unkept"]) == (2, 1)
    assert len(marks(opened(browser=saved(page)))) == 1
    assert len(marks(opened(exported(page, "copy")))) == 2
    do(page, "clear")
    assert (saved(page), marks(page)) == (None, {})


def test_a_live_class_needs_no_hand_ins_and_is_never_written_to():
    taught = TaughtClass.open(db := database(), "a teacher's secret", "Period 3")

    def work(secret, nickname, tries, times=1):
        taught.join(secret, nickname, "0000000a")  # anyone can claim any id
        parts = Work(1, tries=tries).to_data().items()
        seen = {"seen": {"w": times}, "at": times}
        entries = {f"lesson-1\t{part}": [seen | {"value": value}] for part, value in parts}
        keep_copy(db, [secret], taught.member(secret), "0000000a", entries)

    def look():
        has_changed = finish(page._live.catch_up())
        page._show()
        return has_changed

    page = open_widget(Gradebook(taught), settle=0)
    work("ace's", "Ace", ONE)
    work("cy's", "Cy Young", {})
    assert look() and not look()
    before = db.first("SELECT total_changes()")
    do(page, "add_roster", text=CANVAS.decode())
    match(page, "Ace", "Ada Lovelace")
    exported(page, "xlsx")
    assert not look() and db.first("SELECT total_changes()") == before
    assert saved(page)["works"] == {} and page._storage_key.startswith("teacher-")

    work("ace's", "Ace of spades", TWO, times=2)
    assert look()
    assert marks(page) == {"Ada Lovelace": [2], "Benjamin Okafor": [None], "Cy Young": [None]}
    assert marks(open_widget(Marking())) == {}
    taught.remove_member(taught.member("ace's").id)
    assert look() and page._term["columns"] == []


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_bytes(CANVAS)
    for name in ("Ada Lovelace", "Ben Okafor", "Ace"):
        Path(f"{name}.json").write_bytes(hand_in(name))

    def run(*flags, **options):
        Path("out.csv").unlink(missing_ok=True)
        result = CliRunner().invoke(main, ["mark", ".", "-o", "out.csv", *flags], **options)
        table = rows(Path("out.csv").read_bytes()) if result.exit_code == 0 else []
        return result.output, {row[0]: row for row in table}

    return run


def test_the_command_lists_its_doubts_and_takes_answers(mark, monkeypatch):
    said, table = mark("--roster", "roster.csv")
    assert '--match "Ben Okafor=Benjamin Okafor"' in said
    assert "Missing from Lesson 1: Benjamin Okafor and Cy Young" in said
    assert table["Ben Okafor"][-1] == "Not on the roster. May be Benjamin Okafor."
    monkeypatch.setattr(_mark, "_can_ask", lambda: True)
    flags = "--roster", "roster.csv", "--match", "ace=009", "--layout", "canvas"
    said, table = mark(*flags, input="1\n")
    assert "Who is “Ben Okafor”?" in said and "Missing" not in said
    assert [row[-1] for row in table.values()][1:] == ["6", "1", "1", "1"]


def test_the_command_carries_on_past_a_bad_roster_but_not_a_bad_match(mark):
    said, table = mark("--roster", "Ace.json")
    assert "without this roster: it is not a table" in said
    assert list(table) == ["Name", "Ace", "Ada Lovelace", "Ben Okafor"]
    said, table = mark("--roster", "roster.csv", "--match", "Ace=Nobody")
    assert "not in the class" in said and not table
    assert "would overwrite" in mark("--roster", "out.csv")[0]


def test_a_teacher_matches_names_and_finds_them_after_a_reload(page, server):
    def upload(where, files):
        chosen = [as_file(n, c) for n, c in files.items()]
        page.locator(f"{where} input").set_input_files(chosen)

    def row(name):
        return page.locator(".gb-grid tr", has_text=name).first

    visit(page, server.url("course"))
    upload(".gb-files", {"a": hand_in("<b>Ace</b>", TWO), "b": hand_in("Ben Okafor")})
    upload(".gb-roster", {"canvas.csv": CANVAS})
    expect(row("Cy Young")).to_contain_text("missing")
    check_access(page, ".gb-book")
    page.get_by_label("Match <b>Ace</b> with").select_option(label="Cy Young")
    page.get_by_role("button", name="Match", exact=True).click()
    expect(row("Cy Young")).to_contain_text("2 of 6")

    reload(page)
    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.get_by_text("1 name to check")).to_be_visible()
    row("Cy Young").get_by_role("button").click()
    page.get_by_role("button", name="Undo my match").click()
    expect(page.get_by_text("2 names to check")).to_be_visible()
    assert not overflows(page)
