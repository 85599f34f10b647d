"""Every lesson has a core that fits a short period, and stands without the other steps."""

import inspect
import re

import pytest

from flipkit.course import Core, Master, load, written
from flipkit.course.core import beyond_core, core_phases, takes_time
from flipkit.course.exercises import Exercise
from flipkit.course.guide import guide
from flipkit.course.prose import one_line
from flipkit.course.proving import maker_of
from flipkit.course.steps import Explore, Prediction, Reveal
from flipkit.errors import FlipkitError
from support.lessons import new_lesson

every_lesson = pytest.mark.parametrize(
    "number", [each.number for each in written()], ids="lesson{:02}".format
)


@every_lesson
def test_the_core_fits_forty_minutes_and_is_still_a_lesson(number):
    script = load(number)
    phases = core_phases(script.notes.plan)
    assert 25 <= sum(phase.minutes for phase in phases) <= 40, "mark the plan's phases with Core"
    for phase in phases:
        assert phase.minutes >= 2 * len(phase.keys), f"{phase.phase} has too many steps"
    steps = [script.steps[key] for phase in phases for key in phase.keys]
    assert not [step.key for step in steps if step.notebook_only]
    for kind in (Prediction, Explore, Exercise):
        assert any(isinstance(step, kind) for step in steps), kind


@every_lesson
def test_the_whole_plan_leaves_time_for_the_steps_beyond_the_core(number):
    script = load(number)
    beyond = [script.steps[key] for key in beyond_core(script.notes.plan, script.steps)]
    on_the_dashboard = [step for step in beyond if takes_time(step) and not step.notebook_only]
    assert script.entry.minutes - script.entry.core_minutes >= 2 * len(on_the_dashboard)


@every_lesson
def test_no_step_of_the_core_waits_for_or_quotes_one_outside_it(number):
    script = load(number)
    beyond = beyond_core(script.notes.plan, script.steps)
    for step in (step for key, step in script.steps.items() if key not in beyond):
        code = _code_of(script, step)
        said = " ".join([one_line(step.prompt), code, str(getattr(step, "content", ""))])
        for other in (script.steps[key] for key in beyond):
            assert other.key not in step.after, f"{step.key} waits for {other.key}"
            assert f'so_far["{other.key}"]' not in code, f"{step.key} quotes {other.key}"
            named = other.title and re.search(f"[*“]{re.escape(other.title)}[*”]", said)
            assert not named, f"{step.key} names {other.title}"


def _code_of(script, step):
    """What may quote the work so far. A reveal's own name for that is changed to `so_far`."""
    if isinstance(step, Reveal) and callable(step.content):
        (name, *_) = inspect.signature(step.content).parameters
        return inspect.getsource(step.content).replace(f'{name}["', 'so_far["')
    if isinstance(step, Explore) and isinstance(step.widget, str):
        return inspect.getsource(maker_of(script, step))
    return ""


def small_lesson(*core):
    lesson = Master("Dice", minutes=60)
    lesson.predict("Is seven likeliest?", "Yes", key="guess", title="Guess")
    lesson.number("Two sixes?", "1/36", key="sixes", title="Sixes")
    lesson.reveal("So it is rare.", key="rare", after="sixes")
    lesson.number("Three sixes?", "1/216", key="three", title="Three")
    lesson.reveal("Rarer still.", key="rarer", after="three")
    lesson.guide(
        plan=[Core(20, "Ask", "Ask.", core), (30, "More", "Go on."), Core(10, "End", "Talk.")]
    )
    return lesson._script


def test_a_reveal_goes_with_the_step_that_it_waits_for():
    script = small_lesson("guess", "sixes")
    assert beyond_core(script.notes.plan, script.steps) == ["three", "rarer"]


def test_the_guide_times_the_core_alone_and_counts_the_periods():
    text = guide(small_lesson("guess", "sixes"))
    assert "about 60 minutes, so allow 2 periods of 50. Its core takes 30." in text
    assert "| 0 to 20 | Ask | Ask. | Guess; Sixes |\n| 20 to 30 | End | Talk. |  |" in text
    assert "| 20 to 50 | More | Go on. |\n| 50 to 60 | End (core) | Talk. |" in text


@pytest.mark.parametrize(
    ("core", "error"),
    [(["sixes"], "'sixes' is in the core, but waits for 'guess'"), (["gues"], "'guess'")],
)
def test_a_core_that_cannot_stand_alone_is_refused(core, error):
    with pytest.raises(FlipkitError, match=error):
        guide(small_lesson(*core))


def test_the_cores_link_gives_a_student_just_the_steps_that_the_guide_names():
    session = new_lesson(1)._session
    session.follow_link({"lesson": "1", "only": "core"})
    named = {key for phase in core_phases(load(1).notes.plan) for key in phase.keys}
    assert {step["key"] for step in session.progress()} == named - {"share", "practice"}
