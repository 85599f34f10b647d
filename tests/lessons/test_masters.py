"""A teacher writes masters, makes mistakes in them, and publishes them."""

import json
import re
from fractions import Fraction
from random import randint

import nbformat
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from flipkit import FlipkitError
from flipkit.cli import main
from flipkit.course import load, outline
from flipkit.course.cells import Source, from_text, read_cells, to_text
from flipkit.course.marking import Paper
from flipkit.course.work import Work
from flipkit_widgets.lessons import Course, Lesson, _lesson
from support.browser import run_in_lab
from support.servers import write_notebook
from support.widgets import act, open_widget

START = 'from flipkit.course import Master\nlesson = Master("Dice")'
SEVEN = 'lesson.number("Two dice make seven: how likely?", "1/6")'


def flipkit(*words):
    return CliRunner().invoke(main, [*map(str, words)])


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_LESSONS", str(tmp_path / "out"))
    _lesson._sessions.clear()
    yield tmp_path / "out"
    _lesson._sessions.clear()


def publish(out, *cells, name="dice"):
    write_notebook(out.parent / f"{name}.ipynb", cells)
    return flipkit("publish", out.parent / f"{name}.ipynb", "--out", out)


def published(out, *cells, name="dice"):
    result = publish(out, *cells, name=name)
    assert result.exit_code == 0, result.output
    return list(load(name).steps.values())


def students_cells(out, name="dice"):
    return [cell.source for cell in nbformat.read(out / f"{name}.ipynb", 4).cells]


def test_the_example_has_ten_cells_and_publishes_with_no_answer_for_students(out):
    master = out.parent / "mine" / "My dice.ipynb"
    assert flipkit("new-lesson", master.with_suffix("")).exit_code == 0
    assert len(nbformat.read(master, 4).cells) == 10
    assert "left as it is" in flipkit("new-lesson", master).output
    assert flipkit("publish", master, "--out", out).exit_code == 0
    students = "\n".join(students_cells(out, "my-dice"))
    worksheet = (out / "teacher/my-dice/worksheet.html").read_text("utf-8")
    guide = (out / "teacher/my-dice/guide.html").read_text("utf-8")
    for secret in ("1/6", "Six pairs", "randint(1, 6) + randint", "Whatever the first"):
        assert secret in guide
        assert secret not in students + worksheet
    assert "For teachers" not in students + worksheet
    assert "from random import randint\n\n\ndef two_dice" in students
    assert "add up to seven" in worksheet
    card = Course()._course["lessons"][-1]
    assert (card["title"], card["page"]) == ("Is seven lucky?", "my-dice")
    assert (out / "course.ipynb").is_file()


def test_a_prompt_and_an_answer_are_enough(out):
    guess, number, truth, choice, words, chart = published(
        out,
        START,
        'lesson.predict("How many rolls until a six?", 6)',
        SEVEN,
        'lesson.choice("Is a six rarer than a one?", False)',
        'lesson.choice("Likelier?", "Seven", ["Seven", "Twelve"], mistakes={"Twelve": "Count"})',
        'lesson.write("Why?", "More pairs.")',
        'lesson.explore("Double it", lambda n: 2 * n, dials={"n": (0, 5)})',
    )
    assert number.judge("6 out of 36").right
    assert not number.judge("1/11").right
    assert truth.judge("False").right
    assert choice.judge("Twelve").hint == "Count"
    lesson = Lesson("dice")
    waiting = open_widget(lesson.explore(chart.key))
    assert waiting.view["shut"]["title"] == "Prediction 1"
    act(open_widget(lesson.predict(guess.key)), "commit", given="3")
    assert ">0<" in open_widget(waiting._child).view["html"]
    assert "More pairs" not in str(open_widget(lesson.write(words.key)).view)


def test_any_ipywidget_is_an_interactive(out):
    cell = 'import ipywidgets\nlesson.explore("Slide it", ipywidgets.IntSlider(3))'
    (step,) = published(out, START, cell)
    lesson = Lesson("dice")
    open_widget(lesson.explore(step.key))
    card = open_widget(lesson.explore(step.key))  # the student runs the cell again
    assert card._child.value == 3
    assert card._child.comm is not None


def test_each_student_gets_their_own_numbers_and_is_marked_on_them(out):
    (step,) = published(
        out,
        START,
        """lesson.number("Sixes in {n} rolls?", lambda n: n // 6, numbers={"n": range(60, 6000, 6)},
            mistakes={lambda n: n / 2: "Is a six {n} halved?"})""",
    )

    def asked(seed):
        card = open_widget(Lesson("dice", seed=seed).exercise(step.key))
        return card, int(re.search(r"in (\d+) rolls", card.view["prompt"])[1])

    assert asked(1)[1] == asked(1)[1] != asked(2)[1]
    card, rolls = asked(2)
    act(card, "answer", given=str(rolls // 2))
    assert f"Is a six {rolls} halved" in card.view["reply"]
    card, still = asked(3)
    assert still == rolls, "a seed changed a question that had been tried"
    act(card, "answer", given=str(rolls // 6))
    paper = Paper(Work.from_file(card._session.work.hand_in().encode()))
    assert (paper.right, paper.right_first_time) == (1, 0)


def test_code_is_marked_against_the_teachers_function_and_comes_with_what_it_needs(out):
    total, mean = published(
        out,
        START,
        "from random import choice, randint\nSIDES = 6\nSECRET = 7",
        "def total():\n    return randint(1, SIDES) + randint(1, SIDES)\nlesson.code('', total)",
        "def mean(rolls):\n    return sum(rolls) / len(rolls)\nlesson.code('Average.', mean)",
    )
    assert total.judge(lambda: sum(randint(1, 6) for _ in "ab")).right
    assert not total.judge(lambda: randint(2, 12)).right
    assert not total.judge(lambda: 2 * randint(1, 6)).right
    assert mean.judge(lambda rolls: Fraction(sum(rolls), len(rolls))).right
    assert "should give" in mean.judge(lambda rolls: sum(rolls) // len(rolls)).hint
    cell = next(text for text in students_cells(out) if "def total" in text)
    assert cell.startswith("from random import randint\n\nSIDES = 6\n\n\ndef total():\n    ...")


def test_students_cells_and_rough_work_run_only_as_far_as_a_key_needs_them(out):
    (step,) = published(
        out,
        "md:# My own heading",
        START,
        "# For students\n%matplotlib inline\npairs = []\n"
        "for a in range(6):\n    pairs.append(a)\n1 / 0",
        "# For teachers: a slow try\nraise SystemExit",
        'lesson.number("How many?", len(pairs))',
    )
    assert step.value == 6
    cells = students_cells(out)
    assert cells[0] == "# My own heading"
    assert any(text.startswith("%matplotlib inline\npairs = []") for text in cells)
    assert "SystemExit" not in str(cells)


def test_answers_outlast_rewording_and_moving_a_cell(out):
    first, second = published(out, START, SEVEN, 'lesson.number("Faces?", 6)')
    path = out.parent / "dice.ipynb"
    notebook = json.loads(path.read_text("utf-8").replace("Faces?", "How many faces?"))
    notebook["cells"].append(notebook["cells"].pop(1))
    path.write_text(json.dumps(notebook), "utf-8")
    number = outline.entry("dice").number
    assert flipkit("publish", path, "--out", out).exit_code == 0
    assert outline.entry("dice").number == number
    assert list(load("dice").steps) == [second.key, first.key]


MISTAKES = {
    "lesson.number('Q', 1 / sides)": "cell 2, line 1: NameError.*'sides'.*defines or imports it",
    "lesson.number('Q', 1": "cell 2, line 1: SyntaxError",
    "lesson.number('Q')": "cell 2.*'answer'",
    "lesson.number('Q', 'lots')": "cell 2.*must be a number",
    "lesson.number('Q', 3, hnit='x')": "cell 2.*Did you mean 'hint'",
    "lesson.nubmer('Q', 3)": "cell 2.*nubmer",
    "lesson.number('Q', 0.5, mistakes={'1/2': 'No'})": "cell 2.*is marked right",
    "lesson.number('Q', lambda: 1 / 0)": "cell 2.*ZeroDivisionError",
    "lesson.number('Q {m}', 3, numbers={'n': [1]})": "cell 2.*'m' is not one of",
    "lesson.number('Q', 3, after='guess')": "cell 2.*waits for 'guess'",
    "lesson.choice('Q', 'Sevn', ['Seven', 'Ten'])": "cell 2.*Did you mean 'Seven'",
    "lesson.choice('Q', 'Seven')": "cell 2.*needs options",
    "lesson.predict('Q', 'Seven')": "cell 2.*options=",
    "lesson.explore('Q', lambda n: n, dials={'m': (1, 6)})": "cell 2.*'m'",
    "lesson.explore('Q', print, dials={'n': (6, 1)})": "cell 2.*lowest, highest",
    "lesson.explore('Q', 'dice:Dice')": "cell 2.*no dice.py",
    "lesson.code('Q', lambda: 1)": "cell 2.*made with def",
    "def f(r): return r.coins\nlesson.code('Q', f)": "cell 2.*examples=",
    "lesson.write('Q', key='a')\nlesson.write('R', key='a')": "cell 2, line 2.*key of its own",
    "lesson = Master('Again')": "cell 2.*one lesson",
    "x = 1": "nothing for a student to do",
}


@pytest.mark.parametrize("cell", MISTAKES)
def test_a_mistake_names_its_cell_and_nothing_is_written(out, cell):
    result = publish(out, START, cell)
    assert result.exit_code == 2, result.output
    assert re.search(MISTAKES[cell], result.output, re.DOTALL), result.output
    assert not out.exists()


def test_publishing_replaces_no_master_and_no_page(out):
    assert "flipkit has a page called play" in publish(out, START, SEVEN, name="play").output
    assert "is not a master" in publish(out, "md:Just notes").output
    publish(out, START, SEVEN)
    master = out.parent / "dice.ipynb"
    before = master.read_bytes()
    assert "would replace the master" in flipkit("publish", master, "--out", out.parent).output
    assert master.read_bytes() == before
    master.write_bytes(before[:100])
    assert "is damaged" in flipkit("publish", master, "--out", out).output


def test_the_course_page_runs_no_lesson_and_names_a_damaged_one(out):
    published(out, START, SEVEN)
    (out / "teacher/dice/lesson.py").write_text("1 / 0", "utf-8")
    assert Course()._course["lessons"][-1]["title"] == "Dice"
    for text, told in (("{", "damaged. Publish"), ('{"format": 2}', "newer flipkit")):
        (out / "teacher/dice/about.json").write_text(text, "utf-8")
        course = Course()._course
        assert told in course["problems"][0]
        assert course["lessons"][0]["title"] == "Does your call matter?"
    with pytest.raises(FlipkitError, match="--lessons"):
        Lesson("dice")


def test_a_command_never_runs_a_master_that_it_finds_where_it_is_run(out, monkeypatch):
    published(out, START, SEVEN)
    monkeypatch.delenv("FLIPKIT_LESSONS")
    monkeypatch.chdir(out)
    assert "dice" not in [lesson.name for lesson in outline.written()]


def test_cells_are_the_same_after_being_kept_as_text():
    cells = [
        Source("markdown", "# Title\n\n  indented\n%% not a cell", ("notebook-only",), "a1"),
        Source("code", "%matplotlib inline\nx = (7\n     % 2)\n!ls", (), "b2"),
        Source("raw", "raw"),
        Source("code", ""),
    ]
    assert from_text(to_text(cells)) == cells


def test_a_shipped_lesson_is_copied_changed_and_published_in_its_place(out):
    copies = out.parent / "copies"
    assert flipkit("lessons", copies, "--teacher").exit_code == 0
    master = copies / "teacher" / "03-counting.ipynb"
    assert len(read_cells(master)) > 20
    text = master.read_text("utf-8").replace("FLIP.at_least(5)", "FLIP.at_least(4)")
    master.write_text(text, "utf-8")
    assert load(3).steps["big"].value == Fraction(29, 128)
    assert flipkit("publish", master, "--out", out).exit_code == 0
    assert load(3).steps["big"].value == Fraction(1, 2)
    assert [each["number"] for each in Course()._course["lessons"]].count(3) == 1
    assert "<svg" in Course()._course["lessons"][2]["picture"]


def test_in_jupyterlab_each_cell_previews_its_step_and_the_last_publishes(page, lab_server):
    page.set_viewport_size({"width": 1366, "height": 6000})
    assert flipkit("new-lesson", lab_server.lessons / "zz-dice").exit_code == 0
    run_in_lab(page, lab_server, name="zz-dice")
    expect(page.get_by_text("zz-dice.ipynb is published")).to_be_visible()
    expect(page.locator(".jp-OutputArea-output", has_text="Answer: 1/6")).to_be_visible()
    card = page.locator(".ls-step", has_text="add up to seven")
    card.get_by_role("textbox").fill("1/11")
    card.get_by_role("textbox").press("Enter")
    expect(card).to_contain_text("List the pairs")

    run_in_lab(page, lab_server, name="published/zz-dice")
    expect(page.get_by_role("button", name="Lock it in")).to_be_visible()
    expect(page.locator(".jp-OutputArea-output", has_text="Error")).to_have_count(0)
