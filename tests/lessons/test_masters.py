"""A teacher writes masters, makes mistakes in them, and publishes them."""

import ast
import importlib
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
from flipkit.course.copying import hand_out
from flipkit.course.marking import Paper
from flipkit.course.prose import to_html
from flipkit.course.work import Work
from flipkit_widgets.lessons import Course, Lesson, _lesson
from support.browser import run_in_lab
from support.notebooks import run_notebook
from support.servers import ROOT, write_notebook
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
    "lesson.number('$\\frac{1}{6}$?', 1)": "cell 2.*put an r before",
    "lesson.explore('Q', lambda n: n)": 'cell 2.*dials={"n"',
    "import my_helpers": 'cell 2.*lesson.module."my_helpers"',
    "open('rolls.csv')": "cell 2.*beside the master",
    "md:![Dice](dice.png)": "cell 2.*no picture dice.png",
    "def f(n):\n    return n  # SOLUTION?\nlesson.code('Q', f)": "cell 2.*whole solution",
    "import random\nlesson.number('Q', random.random())": "cell 2.*differently each time",
    "lesson.guide(plan=['Roll'])": "cell 2.*each item like",
    "x = 1": "nothing for a student to do",
}


@pytest.mark.parametrize("cell", MISTAKES)
def test_a_mistake_names_its_cell_and_nothing_is_written(out, cell):
    result = publish(out, START, cell)
    assert result.exit_code == 2, result.output
    assert re.search(MISTAKES[cell], result.output, re.DOTALL), result.output
    assert not out.exists()


ANSWERED = "chance = 1 / 6\nlesson.number('Q', round(chance, 3))"
SOLVED = "def double(n):\n    return 2 * n"
STUDENTS = "# For students\n"
FOR_STUDENTS = [
    ([SEVEN, STUDENTS + "lesson.my('gues')"], 'cell 3.*no step has key="gues"'),
    ([SEVEN, STUDENTS + "print(rols)"], "cell 3.*defines `rols`"),
    ([SEVEN, STUDENTS + "print(n)", STUDENTS + "n = 1"], "cell 3.*defines `n`"),
    ([SEVEN, "# For teachers\nn = 35", STUDENTS + "n"], "cell 4.*defines `n`"),
    ([ANSWERED, STUDENTS + "chance * 2"], "cell 3.*`chance`, which is an answer"),
    ([ANSWERED, "odds = 1 / chance", STUDENTS + "odds"], "cell 4.*would bring `chance`"),
    (["n = 2; p = 0.5\nlesson.number('Q', p)", STUDENTS + "n"], "cell 3.*would bring `p`"),
    (["answers = [7]\nlesson.number('Q', answers[0])", STUDENTS + "answers"], "is an answer"),
    (["for n in (2, 3):\n    lesson.number('Q', n * 7)", STUDENTS + "n"], "would bring `lesson`"),
    ([SOLVED, STUDENTS + "double(2)", "lesson.code('Q', double)"], "cell 3.*is an answer"),
    ([STUDENTS + SOLVED, "lesson.code('Q', double)"], "cell 3.*solution, in dice.ipynb, cell 2"),
    ([SEVEN, STUDENTS + "lesson.number('Q', 3)"], "cell 3.*answers and all"),
]


@pytest.mark.parametrize(("cells", "told"), FOR_STUDENTS)
def test_a_students_cell_that_would_fail_or_hold_an_answer_is_refused(out, cells, told):
    result = publish(out, START, *cells)
    assert re.search(told, result.output, re.DOTALL), result.output
    assert not out.exists()


def test_a_students_cell_gets_the_values_above_it_and_nothing_meant_for_the_teacher(out):
    meant = nbformat.v4.new_code_cell(STUDENTS + "oops", metadata={"tags": ["raises-exception"]})
    published(
        out,
        START,
        "md:Roll them. <!-- it is 4242 -->",
        "rolls = 10  # which makes 4242\nEXACT = 4242\ndef helper(n):\n    return 4242",
        STUDENTS + "rolls += ___\n# BEGIN SOLUTION\nx = 4242\n# END SOLUTION\ny = 4242  # SOLUTION",
        "rolls = 4242",
        "def f(n):\n    return helper(n) if n else 1\nlesson.code('Q', f)",
        "def g():\n    return EXACT\nlesson.code('Q', g)",
        meant,
        "from random import randint",
        STUDENTS + "total = randint(1, 6) + ???",
    )
    cells = students_cells(out)
    assert "4242" not in str(cells) + (out / "teacher/dice/worksheet.html").read_text("utf-8")
    assert any(text.startswith("rolls = 10\n\nrolls += ___") for text in cells)
    assert "from random import randint\n\ntotal = randint(1, 6) + ???" in cells
    assert "raises-exception" in (out / "dice.ipynb").read_text("utf-8")


def test_data_pictures_maths_and_plots_go_with_a_lesson(out, monkeypatch):
    (out.parent / "data").mkdir()
    (out.parent / "data/rolls.csv").write_text("1,6,6", "utf-8")
    (out.parent / "key.txt").write_text("2", "utf-8")
    (out.parent / "a die.png").write_bytes(b"PNG")
    pasted = nbformat.v4.new_markdown_cell("![](attachment:image.png)")
    pasted.attachments = {"image.png": {"image/png": "QUJD"}}
    result = publish(
        out,
        START,
        pasted,
        r"md:![Die](a%20die.png) <b>Not</b> $5 or $10, but $\frac16 \times x^2$",
        STUDENTS + "open('data/rolls.csv').read()",
        "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()\ndisplay(1)",
        "lesson.number('Sixes?', lambda: int(open('./key.txt').read()))",
        r"lesson.number(r'$\frac{n}{k}$ for k = 2?', lambda n: n / 2, numbers={'n': [8]})",
        "def bars(n):\n    print('Up to', n)\n    plt.bar(range(n), range(n))\n    plt.show()\n"
        "lesson.explore('Turn it', bars, dials={'n': (2, 5)})",
        name="Dés à jouer",
    )
    assert result.exit_code == 0, result.output
    (out.parent / "key.txt").unlink()
    sixes, half, bars = load("des-a-jouer").steps.values()
    assert (sixes.value, half.prompt) == (2, r"$\frac{8}{k}$ for k = 2?")
    assert re.search('(?s)Up to 3.*<img alt="A chart"', to_html(bars.show(n=3)))
    assert (out / "data/rolls.csv").is_file()
    assert not (out / "key.txt").exists()

    monkeypatch.delenv("FLIPKIT_LESSONS")
    sheet = out.parent / "sheet.html"
    assert "needs --lessons" in flipkit("print", "Dés à jouer", "-o", sheet).output
    assert flipkit("print", "Dés à jouer", "--lessons", out, "-o", sheet).exit_code == 0
    for part in ("base64,QUJD", "base64,UE5H", "<b>Not</b> $5 or $10", ">1</mn><mn", "</msup>"):
        assert part in sheet.read_text("utf-8")


def test_with_no_cell_ids_a_new_question_takes_no_others_answers(out):
    def keys(*cells):
        made = [{"cell_type": "code", "source": text} for text in (START, *cells)]
        (out.parent / "old.ipynb").write_text(json.dumps({"cells": made}), "utf-8")
        assert flipkit("publish", out.parent / "old.ipynb", "--out", out).exit_code == 0
        return list(load("old").steps)

    (seven,) = keys(SEVEN)
    new, same, copied = keys("lesson.number('Faces?', 6)", SEVEN, SEVEN)
    assert new != same == seven != copied


def test_a_published_lesson_of_format_1_opens_pools_and_is_linked(out, monkeypatch):
    monkeypatch.delenv("FLIPKIT_LESSONS")
    lessons = ("--lessons", ROOT / "tests/samples/published-v1")
    links = flipkit("links", "https://github.com/school/maths", *lessons).output
    assert re.search(r"Is seven lucky\? .*lessons%2Fdice.ipynb", links)
    script = load("dice")
    assert script.entry.number == 449
    guess, seven = script.steps.values()
    assert (guess.key, seven.key, seven.value) == (
        "predict-1f3f42",
        "exercise-b89846",
        Fraction(1, 6),
    )

    monkeypatch.delenv("FLIPKIT_LESSONS")
    code = "FLK1-0C17P-2QG0T-MD57R-NQ04P-XKXAW-P4RKF-1Q54M-VA40N-26GJ2-83928-NPDFP"
    (chat := out.parent / "chat.txt").write_text(code, "utf-8")
    assert re.search("(?s)Is seven lucky.*Twelve +1 ", flipkit("pool", chat, *lessons).output)


def test_a_hub_hands_out_what_is_republished_and_loses_no_students_changes(out):
    theirs, record = out.parent / "theirs", out.parent / "record"

    def sign_in():
        hand_out(out, theirs, record)
        return {path.name: path.read_text("utf-8") for path in theirs.glob("[dt]*")}

    published(out, START, SEVEN, "md:First")
    assert list(sign_in()) == ["dice.ipynb"]
    published(out, START, SEVEN, "md:Second")
    assert ["Second" in text for text in sign_in().values()] == [True]
    (theirs / "dice.ipynb").write_text("Mine", "utf-8")
    assert sign_in() == {"dice.ipynb": "Mine"}
    published(out, START, SEVEN, "md:Third")
    assert "Third" in sign_in()["dice.ipynb"]
    assert sign_in()["dice-earlier-1.ipynb"] == "Mine"


@pytest.mark.parametrize(
    "master", sorted(ROOT.glob("lessons/teacher/*/lesson.py")), ids=lambda path: path.parent.name
)
def test_a_shipped_master_uses_only_public_names(master):
    pinned = (ROOT / "tests/contract/surface.txt").read_text("utf-8")
    public = set(re.findall(r"(?m)^flipkit[\w.]*", pinned))
    public |= {name.rpartition(".")[0] for name in public}  # the modules
    code = [cell.python for cell in read_cells(master) if cell.kind == "code"]
    nodes = [node for text in code for node in ast.walk(ast.parse(text))]
    imported = {
        alias.asname or alias.name: ".".join(
            filter(None, [getattr(node, "module", ""), alias.name])
        )
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    used = set(imported.values())
    for node in (each for each in nodes if isinstance(each, ast.Attribute)):
        assert not re.match("_[a-z]", node.attr)
        if isinstance(node.value, ast.Name) and node.value.id in ("flipseven", "flipd", "charts"):
            used.add(f"{imported[node.value.id]}.{node.attr}")
    assert {name for name in used if name.startswith("flipkit")} - public == set()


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
    for text, told in (("{", "damaged. Publish"), ('{"format": 3}', "newer flipkit")):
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
    importlib.import_module("ipykernel")  # as a script may, without being a notebook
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
    for lesson in outline.written():
        nbformat.validate(nbformat.read(copies / "teacher" / f"{lesson.name}.ipynb", 4))
    master = copies / "teacher" / "03-counting.ipynb"
    assert len(read_cells(master)) > 20
    text = master.read_text("utf-8").replace("FLIP.at_least(5)", "FLIP.at_least(4)")
    master.write_text(text, "utf-8")
    assert load(3).steps["big"].value == Fraction(29, 128)
    assert "place of flipkit's lesson 3" in flipkit("publish", master, "--out", out).output
    assert load(3).steps["big"].value == Fraction(1, 2)
    assert [each["number"] for each in Course()._course["lessons"]].count(3) == 1
    assert "<svg" in Course()._course["lessons"][2]["picture"]

    mine = master.with_name("Mine.ipynb")
    mine.write_text(text.replace("number=3", "copy_of=3"), "utf-8")
    master.unlink()
    notebook = nbformat.read(mine, 4)
    mistake = "lesson.number('Q', lambda: 1 / 0)"
    notebook.cells.append(
        nbformat.v4.new_code_cell(mistake, metadata={"tags": ["raises-exception"]})
    )
    run_notebook(notebook, mine.parent)
    assert "The keys work" in str(notebook.cells[-2].outputs)
    assert (mine.parent / "published/mine.ipynb").is_file()
    (told,) = notebook.cells[-1].outputs[0].traceback
    assert told == f"To mend in this cell: ZeroDivisionError: division by zero\n    {mistake}"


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
