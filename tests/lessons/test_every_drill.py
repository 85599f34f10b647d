"""What every lesson's practice must do. Choose one with `-k lesson03`.

practice/lesson_NN.py has a function for each drill, named by its key. It is given the numbers that
it names, and works the answer out in some other way.
"""

import inspect
import re
import runpy
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from flipkit.course import load, written
from flipkit.course._drafts import filled
from flipkit.course.drills import Practice, drills_in, is_elsewhere
from flipkit.course.exercises import ChoiceExercise, Exercise, typed
from flipkit.course.practising import Bank, Tutor
from flipkit.course.prose import words
from flipkit.course.script import Script
from flipkit.course.work import Work

DRAWS = 24
AT_HOME = r"(?i)\b(coins?|cards?|tails|flip(s|ped|ping)?)\b"
UNTIDY = {
    "an unfilled gap": r"(?<![a-z}^_])\{[a-z_]\w*(:[^{}]*)?\}",
    "too many decimals: use {x:decimal}": r"\.\d{7}|\de-\d",
    "Python's own words": r"Fraction\(|\bNone\b(?! (of|is|was|are|has))|<function|range\(",
    "a plural after 1: use {n:thing/things}": r"(?<![\d.,/–-])(?<!to )(?<!or )(?<!and )\b1 "
    r"(?!is|was|has|does|means|gives|makes|counts|wins|beats|comes|goes|as|plus|minus|times|its)"
    r"[a-z]+[^s\W]s\b",
    "“a” for “an”": r"(?i)\ba \**(8\d?|11|18)\b(?![.,]\d)",
    "about, twice": r"(?i)about \**about",
}


@pytest.fixture(params=written(), ids=lambda lesson: f"lesson{lesson.number:02}")
def lesson(request):
    assert drills_in(request.param), "its folder needs a practice.py"
    return request.param


@cache
def problems(lesson):
    return [
        drill.draw(settings[seed % len(settings)], seed)
        for drill in drills_in(lesson)
        for settings in [list(drill.settings)]
        for seed in range(DRAWS)
    ]


def about(problem):
    return f"{problem.drill.key}: {words(problem.exercise.prompt)}"


def test_the_lesson_has_practice(lesson):
    (step,) = load(lesson.number).all(Practice)
    assert step.drills() == drills_in(lesson) and not step.notebook_only
    assert len(step.drills()) >= 4
    exercises = {each.key for each in load(lesson.number).all(Exercise)}
    assert {key for drill in step.drills() for key in drill.practises} <= exercises


def test_each_key_agrees_with_an_independent_calculation(lesson):
    others = runpy.run_path(str(Path(__file__).parent / f"practice/lesson_{lesson.number:02}.py"))
    for problem in problems(lesson):
        other = others.get(problem.drill.key.replace("-", "_"))
        assert other, f"{problem.drill.key} has no independent calculation"
        assert "answer" not in inspect.signature(other).parameters
        asked, expected = problem.exercise, filled(other, problem.numbers)
        if isinstance(asked, ChoiceExercise):
            assert str(expected) in (asked.answer, asked.key_text), about(problem)
        else:
            assert asked.value == pytest.approx(expected, rel=1e-6), about(problem)


def test_each_mistake_is_wrong_and_gets_its_own_hint(lesson):
    for problem in problems(lesson):
        asked = problem.exercise
        assert any(words(each.hint) for each in asked.mistakes), about(problem)
        assert isinstance(asked, ChoiceExercise) or asked.hint, about(problem)
        for mistake in asked.mistakes:
            verdict = asked.judge(typed(asked, mistake.answer))
            assert mistake.answer != asked.answer and not verdict.right, about(problem)
            assert verdict.mistake == mistake.id, about(problem)
            assert verdict.hint == (words(mistake.hint) or words(asked.hint)), about(problem)


def test_the_key_is_accepted_as_the_worked_answer_writes_it(lesson):
    for problem in problems(lesson):
        asked = problem.exercise
        gaps = re.findall(r"\{answer\b[^{}]*\}", problem.drill.worked[-1])
        forms = [] if isinstance(asked, ChoiceExercise) else filled(gaps, problem.numbers)
        for given in (typed(asked, asked.answer), *forms):
            assert asked.judge(given).right, f"{given!r}, in {about(problem)}"


def test_the_words_are_tidy(lesson):
    for problem in problems(lesson):
        asked = problem.exercise
        hints = [asked.hint, *(each.hint for each in asked.mistakes)]
        for text in (asked.prompt, *problem.steps, *hints, *getattr(asked, "options", {}).values()):
            for fault, pattern in UNTIDY.items():
                assert not re.search(pattern, text), f"{problem.drill.key} has {fault}: {text}"


def test_each_drill_has_enough_versions(lesson):
    for drill in drills_in(lesson):
        asked = [each.exercise for each in problems(lesson) if each.drill is drill]
        versions = {(each.prompt, *sorted(getattr(each, "options", {}).values())) for each in asked}
        assert len(versions) >= 10, drill.key


def test_half_of_what_is_served_is_outside_coins_and_cards(lesson):
    for problem in problems(lesson):
        assert problem.setting, f"{problem.drill.key} needs settings="
        is_at_home = re.search(AT_HOME, problem.exercise.prompt)
        assert not (is_at_home and is_elsewhere(problem.setting)), about(problem)

    step = Practice(key="practice", drills=lambda: drills_in(lesson))
    bank, work = Bank(Script(lesson, steps={"practice": step})), Work(lesson.number)
    served = []
    for _ in range(4 * len(step.drills())):
        served.append(Tutor(bank, work, [], seed=1).ask())
        assert 2 * sum(is_elsewhere(each.setting) for each in served) >= len(served)
    own = {each.drill for each in served if each.lesson == lesson.number}
    assert own == {drill.key for drill in step.drills()}


def test_no_drill_loads_anything_heavy():
    """Any lesson may ask another's questions, so they keep clear of NumPy, solvers and masters."""
    code = """if True:
        import sys
        from flipkit.course import written
        from flipkit.course.drills import drills_in
        for lesson in written():
            for drill in drills_in(lesson):
                [drill.draw(setting, 0) for setting in drill.settings]
            heavy = ("numpy", "matplotlib", "pandas", "flipkit.solving", "flipkit_master")
            loaded = [name for name in sys.modules if name.startswith(heavy)]
            assert not loaded, f"{lesson.name}/practice.py loads {loaded[0]}"
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
