"""What every lesson must do. Choose one with `-k lesson03`."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from flipkit.classroom.codes import activity_for
from flipkit.classroom.publishing import prepare
from flipkit.course import Question, load, written
from flipkit.course.exercises import LEVELS, CodeExercise, Exercise, NumberExercise
from flipkit.course.notebook import notebook
from flipkit.course.prose import one_line, to_html, words
from flipkit.course.steps import Cell, Explore, Prediction, Reveal, Writing
from flipkit.paths import lessons_dir
from support import browser
from support.browser import check_access, overflows, visit
from support.lessons import guesses, new_lesson, take_lesson, typed
from support.notebooks import run_notebook
from support.widgets import open_widget, saved

HEAVY = ("numpy", "matplotlib", "pandas", "joblib", "openpyxl", "scipy")


@pytest.fixture(params=[each.number for each in written()], ids="lesson{:02}".format)
def script(request):
    return load(request.param)


def test_the_built_files_are_up_to_date(script):
    master = script.entry.folder / "lesson.py"
    for path, content in prepare(master, lessons_dir()).files.items():
        if path.suffix != ".html":  # those are not kept
            assert path.read_bytes() == content, f"run: flipkit publish {master} --out lessons"


def test_it_has_all_its_parts(script):
    in_voila = [step for step in script.steps.values() if not step.notebook_only]
    interactives = [step for step in in_voila if isinstance(step, Explore)]
    exercises = [step for step in in_voila if isinstance(step, Exercise)]
    assert any(isinstance(step, Prediction) for step in in_voila)
    assert len(interactives) >= 3
    assert any(step.widget and not step.widget.startswith("flipkit") for step in interactives)
    assert any(step.is_tweak for step in interactives)
    assert len(exercises) >= 4
    assert {"easy", "stretch"} <= {step.level for step in script.all(Exercise)} <= set(LEVELS)
    assert script.all(CodeExercise)
    assert not script.step("exit", Writing).notebook_only


def test_the_guide_and_the_worksheet_are_complete(script):
    notes = script.notes
    assert all(value for name, value in vars(notes).items() if name != "sources")
    assert sum(phase[0] for phase in notes.plan) == script.entry.minutes
    assert sum(isinstance(block, Question) for block in script.paper()) >= 5


def test_prose_that_voila_shows_does_not_point_at_code(script):
    for part in script.parts:
        if part.notebook_only or (isinstance(part, Cell) and part.kind == "code"):
            continue
        text = one_line(part.source if isinstance(part, Cell) else part.prompt)
        assert not re.search(r"(?i)\b(run (the|this) cell|(cell|code) (above|below))", text)


def test_each_check_passes_the_key_and_hints_at_each_usual_mistake(script):
    for step in script.all(Exercise):
        is_code = isinstance(step, CodeExercise)
        assert step.judge(step.solution if is_code else typed(step, step.answer)).right, step.key
        assert step.mistakes, step.key
        for mistake in step.mistakes:
            verdict = step.judge(mistake.answer if is_code else typed(step, mistake.answer))
            assert vars(verdict) == {
                "right": False,
                "mistake": mistake.id,
                "hint": words(mistake.hint),
            }, step.key


def test_a_number_may_be_given_to_three_figures_with_a_decimal_comma(script):
    for step in script.all(NumberExercise):
        if step.value % 1 and step.within is None:
            assert step.judge(f"{float(step.value):#.3g}".replace(".", ",")).right, step.key


def test_each_prediction_has_a_reply_to_any_guess_and_can_be_pooled(script):
    for step in script.all(Prediction):
        session = new_lesson(script.entry.number)._session
        for guess in guesses(step):
            assert to_html(step.reply_to(step.read(guess)))
            session.share(step.key, guess)
    for activity in script.activities.values():
        assert activity_for(activity.key, activity.kind) is activity


def test_no_answer_reaches_the_student_before_it_is_earned(script):
    lesson = new_lesson(script.entry.number)
    lesson._session.waits_for = lambda step: None
    student_copy = " ".join(
        one_line(cell.source) for cell in nbformat.reads(notebook(script), 4).cells
    )
    for step in script.all(Exercise):
        assert one_line(step.worked) not in student_copy
        if isinstance(step, CodeExercise):
            assert step.function(solved=False) != step.function(solved=True), "mark the gaps"
        else:
            assert "reply" not in open_widget(lesson.exercise(step.key)).view
    for step in script.all(Prediction):
        assert "reply" not in open_widget(lesson.predict(step.key)).view
    assert all(step.after for step in script.all(Reveal)), "plain prose is lesson.text"


def test_it_runs_untouched_and_then_with_its_key(script, tmp_path):
    untouched, key = (nbformat.reads(notebook(script, solved), 4) for solved in (False, True))
    coding = [step.key for step in script.all(CodeExercise)]
    after_untouched = f"""
        import sys
        session = lesson._session
        assert not session.work.code, "a stub was taken for an attempt"
        if {script.light}:
            session.waits_for = lambda step: None
            for card in list(session.cards.values()):
                if card._kind != "reveal":
                    card._describe()
            assert not [name for name in {HEAVY} if name in sys.modules]
        get_ipython().reset()
    """
    after_key = f"assert all(lesson._session.work.code[key]['right'] for key in {coding})"
    checks = [nbformat.v4.new_code_cell(words(code)) for code in (after_untouched, after_key)]
    for cell in key.cells:
        cell.id += "-key"
    untouched.cells += [checks[0], *key.cells, checks[1]]
    run_notebook(untouched, tmp_path)


def test_a_student_can_do_all_of_it_in_voila(script, page, server):
    number = script.entry.number
    page.set_viewport_size({"width": 1366, "height": 650})
    visit(page, server.url(script.entry.name, seed=1))
    first = page.locator(".ls-card").first
    expect(first.locator("button, input, textarea").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".ls-shut")).to_have_count(1)
    beyond = page.locator("main > :has(.ls-shut) ~ :visible")
    expect(beyond).to_have_text([re.compile("Download my hand-in")])
    take_lesson(page, number)
    expect(page.locator("main > .fk-prose:not(:visible), .ls-shut")).to_have_count(0)
    expect(page.locator(".ls-code > summary:visible")).to_have_count(  # a rule editor has its own
        sum(not step.notebook_only for step in script.all(Explore))
    )
    expect(page.get_by_role("heading", name="All done")).to_be_visible()
    check_access(page)
    page.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(page)

    # What the browser saved brings every step back in a new kernel.
    stored = browser.stored(page, f"lesson-{number}")
    lesson = new_lesson(number, seed=1)
    open_widget(lesson.start(), saved=stored)
    for step in script.steps.values():
        if step.is_task and not step.notebook_only:
            assert lesson._session.is_done(step), step.key
        if isinstance(step, Explore) and step.key in stored["states"] and not step.source:
            card = open_widget(lesson.explore(step.key))
            open_widget(card._child)
            now = saved(card) or stored
            assert now["states"][step.key] == stored["states"][step.key]
