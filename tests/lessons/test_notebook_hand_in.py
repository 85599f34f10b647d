"""A notebook as a student's own: values for their code, outputs that read well, and its marks."""

import csv
import io
import json
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from IPython.core.interactiveshell import InteractiveShell

from flipkit import FlipkitError, flipd, flipseven
from flipkit.classroom import Result
from flipkit.cli import main
from flipkit.course import load, students_code
from flipkit.course.work import IN_A_NOTEBOOK
from flipkit.work import folder
from flipkit_widgets import Lab, board
from flipkit_widgets.lessons.steps import _saved
from support.lessons import commit, new_lesson
from support.widgets import act, open_widget

SAMPLES = Path(__file__).parents[1] / "samples"
NOTEBOOK = SAMPLES / "hand-in-notebook-v2.ipynb"
SYSTEM = load(1).steps["system"]
PNG = "data:image/png;base64,AAAA"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_WORK", str(tmp_path / "work"))


def unlocked():
    lesson = new_lesson(1, seed=1)
    lesson._session.waits_for = lambda step: None
    return lesson


# Values.


def test_my_gives_copies_of_plain_values_and_a_note_for_what_is_not_done(capsys):
    lesson = unlocked()
    assert (lesson.my("system"), lesson.my("count")) == (None, None)
    assert "run this cell again" in capsys.readouterr().out

    words = next(iter(SYSTEM.options.values()))
    commit(open_widget(lesson.predict("system")), words)
    act(open_widget(lesson.exercise("count")), "answer", given="six")
    open_widget(open_widget(lesson.explore("bend", p_heads=0.6))._child)
    assert (lesson.my("system"), lesson.my("count")) == (words, 6)
    assert capsys.readouterr().out == ""
    lesson.my("bend")["p_heads"] = 1
    assert lesson.my("bend")["p_heads"] == 0.6
    with pytest.raises(FlipkitError, match="system"):
        lesson.my("sistem")


def test_the_folder_serves_until_the_browser_speaks_unless_it_has_two_students():
    work = json.loads((SAMPLES / "student-work-v1.json").read_bytes())
    guess = next(iter(SYSTEM.options))
    parts = {"flipkit": "lesson-work", "format": 2, "lesson": 1, "predictions": {"system": guess}}
    parts |= {name: {} for name in ("tries", "code", "writing", "explored", "states", "results")}
    entries = {
        f"lesson-1\t{k}": [{"seen": {"a": 1}, "at": 1, "value": v}] for k, v in parts.items()
    }
    folder.keep("0000000a", entries)
    lesson = new_lesson(1)
    assert lesson.my("system") == SYSTEM.options[guess]
    open_widget(lesson.start())
    assert lesson.my("system") is None
    folder.keep(work["student"], work["entries"])
    assert new_lesson(1).my("system") is None


def test_pooled_adds_pasted_codes_to_ones_own_and_counts_each_once():
    lesson, (first, second, *_) = unlocked(), SYSTEM.options
    assert lesson.pooled("system") == []
    commit(open_widget(lesson.predict("system")), first)
    bens = Result("1-system", "choice", second, nickname="Ben", author="0000000b").code
    other = Result("1-other", "number", 3).code
    pasted = f"Ben: {bens}\n{bens} {other} {lesson._session.results()[0].code}"
    assert lesson.pooled("system", pasted) == [SYSTEM.options[first], SYSTEM.options[second]]


def test_a_labs_designs_are_rules():
    lab = Lab()
    lab.rules = flipd.Rules(hand=4)
    lab.rules = flipseven.Rules(reflips=3)
    assert lab.designs == [flipseven.Rules(reflips=3), flipd.Rules(hand=4)]


# What is saved.


@pytest.fixture
def outputs(monkeypatch):
    """Each card's saved output by its id, as a notebook would hold it, and then every update."""
    held, updates = {}, []

    def show(data, display_id=None, **_):
        held[display_id] = data

    monkeypatch.setattr(_saved, "display", show)
    monkeypatch.setattr(_saved, "update_display", lambda d, **k: (show(d, **k), updates.append(d)))
    monkeypatch.setattr(_saved.Saved, "_save_soon", lambda card: update_now(card._session))
    return held, updates


def update_now(session):
    _saved._update_all(session, _saved._latest_change.setdefault(session, 0))


def shown(card):
    card._ipython_display_()
    return card


def test_an_output_follows_the_work_and_holds_nothing_unearned(outputs):
    held, updates = outputs
    lesson = new_lesson(1)
    steps = lesson._session.script.steps
    waiting = next(s for s in steps.values() if s.verb == "explore" and "system" in s.after)
    guess, later = shown(lesson.predict("system")), shown(lesson.explore(waiting.key))
    before = held[guess.model_id]["text/plain"]
    assert all(option in before for option in SYSTEM.options.values())
    assert before.endswith("Not answered yet.")
    assert held[later.model_id]["text/plain"] == f"This opens after “{SYSTEM.title}”."

    open_widget(guess)
    assert updates == []
    commit(guess, words := next(iter(SYSTEM.options.values())))
    assert f"My prediction: {words}" in held[guess.model_id]["text/plain"]
    assert waiting.title in held[later.model_id]["text/plain"]  # though it was never on screen


def test_typed_words_stay_text_and_only_a_png_is_taken_as_a_picture(outputs):
    held, _ = outputs
    lesson = unlocked()
    ticket = open_widget(shown(lesson.exit_ticket()))
    act(ticket, "write", texts=["<script>\n\nx"] * len(ticket._step.questions))
    assert "&lt;script&gt;<br><br>x" in held[ticket.model_id]["text/html"]

    race = open_widget(shown(lesson.explore("race")))
    for png, is_kept in ((PNG, True), ("https://example.invalid/a.png", False)):
        picture = {"of": race.view["child"], "png": png, "words": "Theo <leads>"}
        race._on_page_message(race, {"picture": picture}, [])
        assert (png in held[race.model_id]["text/html"]) == is_kept
        assert "Theo <leads>" in held[race.model_id]["text/plain"]


def test_a_dashboard_page_gets_only_the_live_widget(outputs, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "")
    with pytest.raises(NotImplementedError):
        shown(new_lesson(1).start())
    assert outputs == ({}, [])


def test_other_widgets_have_a_plain_form():
    assert repr(board(flipd.Rules(), ["Ana", "Ben"])).startswith("<A game of FLIP'D, for Ana and B")
    assert repr(Lab()).startswith("<Lab for ")


# Marking.


def mark(tmp_path, files, out="marks.csv"):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    paths = [str(tmp_path / name) for name in files]
    return CliRunner().invoke(main, ["mark", *paths, "--out", str(tmp_path / out)])


def rows_in(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def notebook(*changes, source=""):
    """The sample, with one output for each change to its work."""
    book = json.loads(NOTEBOOK.read_bytes())
    work = book["cells"][0]["outputs"][1]["data"][IN_A_NOTEBOOK]
    outputs = [{"data": {IN_A_NOTEBOOK: work | each}} for each in changes]
    book["metadata"] = {"left by another tool": float("nan")}
    return json.dumps(book | {"cells": [{"source": source, "outputs": outputs}]}).encode()


def test_notebooks_are_marked_loose_or_zipped_and_never_run(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    ben = {"name": "=Ben", "saved": 9, "code": {"throw": {"right": True, "source": trap}}}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("b/1.ipynb", notebook(ben, ben | {"saved": 8, "tries": {}}, source=trap))
        archive.writestr("b/.ipynb_checkpoints/1-checkpoint.ipynb", notebook())
        archive.writestr("cy.ipynb", notebook({"name": ""}))
    files = {
        "zoe.ipynb": NOTEBOOK.read_bytes(),
        "all.zip": packed.getvalue(),
        "cleared.ipynb": notebook(),
        "cut.ipynb": NOTEBOOK.read_bytes()[:900],
    }
    said = mark(tmp_path, files).output
    marks = {row["Name"]: row["Mark"] for row in rows_in(tmp_path / "marks.csv")}
    assert marks == {"Zoë": "1", "'=Ben": "1", "(no name) cy": "1"}
    assert "cleared.ipynb: This notebook was not run" in said and "Run All Cells" in said
    assert "cut.ipynb: This notebook is damaged" in said
    assert "checkpoint" not in said
    assert not (tmp_path / "ran").exists()


def test_several_lessons_go_in_one_csv_or_on_their_own_sheets(tmp_path):
    third = {"lesson": 3, "name": "=1+1", "tries": {}}
    files = {"a.ipynb": notebook({}, third), "b.ipynb": notebook({"lesson": 555})}
    assert "--lessons" in mark(tmp_path, files).output
    rows = [(r["Lesson"], r["Name"], r["Mark"]) for r in rows_in(tmp_path / "marks.csv")]
    assert rows == [("01-your-call", "Zoë", "1"), ("03-counting", "'=1+1", "0")]
    mark(tmp_path, files, "marks.xlsx")
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert book.sheetnames == ["Gradebook", "01-your-call", "03-counting", "Not read"]
    assert (book["03-counting"]["A2"].value, book["03-counting"]["A2"].data_type) == ("=1+1", "s")


@pytest.mark.parametrize(("out", "says"), [("m.pdf", ".csv or .xlsx"), ("m.csv", "no hand-in")])
def test_a_mistake_writes_no_file(tmp_path, out, says):
    result = mark(tmp_path, {"a.ipynb": notebook()}, out)
    assert (result.exit_code, says in result.output) == (2, True)
    assert not (tmp_path / out).exists()


# Code.


@pytest.fixture
def run_cells(tmp_path, monkeypatch):
    """Gives a function that runs cells as a notebook does, and then gives their names."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    main_module = sys.modules["__main__"]
    shell = InteractiveShell(user_ns={"lesson": unlocked()})
    monkeypatch.setitem(sys.modules, "__main__", main_module)

    def run(*cells):
        for cell in cells:
            shell.run_cell(cell, store_history=True).raise_error()
        return shell.user_ns

    return run


def test_handed_in_code_runs_alone(run_cells):
    lesson = run_cells(
        "import math, random as luck\nfrom collections import Counter\nunused = 'a secret'",
        "COINS = 5\nrng = luck.Random(1)\nsides = lesson.my('count') or ['heads', 'tails']",
        "def flips():\n    return [flip() for _ in range(COINS)]",
        "def throw(call):\n    return Counter(flips())[call]",
        "def flip():\n    return rng.choice(sides)\nCOINS = 7",
        "card = lesson.check('throw', throw)",
    )["lesson"]
    checked = lesson._session.work.code["throw"]
    assert checked["right"]
    assert not any(word in checked["source"] for word in ("secret", "math", "lesson"))
    exec(checked["source"], fresh := {})
    assert max(fresh["throw"]("heads") for _ in range(2000)) == 7


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("n = 0\nwhile n < 7:\n    n + helper()", "line 3 of its cell: while n < 7:"),
        ("while True: pass", "line 2 of its cell: while True: pass"),
        ("for _ in 'ab':\n    while call:\n        print(call)", "line 3 of its cell: while call:"),
        (
            "while call:\n    try:\n        helper()\n    except:\n        pass",
            "line 2 of its cell",
        ),
    ],
)
def test_code_that_never_ends_is_stopped_at_its_loop(run_cells, monkeypatch, body, line):
    monkeypatch.setattr(students_code, "_FEWEST_SECONDS", 0)
    monkeypatch.setattr(students_code, "_MOST_STEPS", 10_000)
    card = run_cells(
        "def helper():\n    for _ in range(3):\n        pass\n    return 1",
        "def throw(call):\n    " + body.replace("\n", "\n    "),
        "card = lesson.check('throw', throw)",
    )["card"]
    assert line in open_widget(card).view["error"]
    assert not card.view["done"]


def test_a_slow_computer_is_given_as_many_steps_as_a_fast_one(monkeypatch):
    now = [0.0]
    for clock in ("monotonic", "process_time"):
        monkeypatch.setattr(students_code, clock, lambda: now[0])

    def slow():
        for _ in range(3000):
            now[0] += 0.01
        return "done"

    assert students_code.stoppable(slow)() == "done"
