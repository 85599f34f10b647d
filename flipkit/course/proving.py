"""Tries every key of a lesson, so that its teacher meets a mistake before its students do."""

from fractions import Fraction
from importlib import import_module
from typing import Any

from flipkit.course.exercises import (
    ChoiceExercise,
    CodeExercise,
    Exercise,
    NumberExercise,
    computed,
)
from flipkit.course.guide import key_of
from flipkit.course.loading import naming, package_of
from flipkit.course.prose import to_html, words
from flipkit.course.script import Script
from flipkit.course.steps import Cell, Explore, Prediction, Reveal, Step
from flipkit.errors import FlipkitError

_SEEDS = 30


def prove(script: Script) -> None:
    if not any(step.is_task for step in script.steps.values()):
        raise FlipkitError(
            f"“{script.entry.title}” has nothing for a student to do. Add a step, such as "
            'lesson.number("What is 6 × 6?", 36).'
        )
    script.entry.picture()
    for part in script.parts:
        with naming(part.place):
            if isinstance(part, Cell):
                words(part.source)
            else:
                prove_step(script, part)


def prove_step(script: Script, step: Step) -> None:
    match step:
        case Prediction():
            stops = list(step.slider.choices) if step.slider else [1]
            for guess in step.options or (stops[0], stops[-1]):
                if isinstance(step.reveal, dict) and guess not in step.reveal:
                    raise FlipkitError(f"its reveal has no reply to {guess!r}. Add one.")
                to_html(step.reply_to(guess))
        case Reveal() if not callable(step.content):
            to_html(step.content)
        case Explore(show=show) if show:
            to_html(show(**{name: dial.start for name, dial in step.dials.items()}))
        case Explore():
            maker_of(script, step)
        case CodeExercise():
            _prove_marks(step, step.solution, [each.answer for each in step.mistakes])
            compile(step.cell(), "the student's cell", "exec")
        case NumberExercise() | ChoiceExercise():
            for each in (step.for_seed(seed) for seed in range(_SEEDS if step.variant else 1)):
                wrong = [_typed(each, mistake.answer) for mistake in each.mistakes]
                _prove_marks(each, _typed(each, each.answer), wrong)
    key_of(step)


def maker_of(script: Script, step: Explore) -> Any:
    """What makes an interactive, or else the widget itself."""
    if not isinstance(step.widget, str):
        return step.widget
    module, _, name = step.widget.partition(":")
    if not (module.replace(".", "_").isidentifier() and name.isidentifier()):
        raise FlipkitError("give it a function or a widget to show, without quotes.")
    if not module.startswith("flipkit"):  # then it is a file in the lesson's own folder
        if not script.entry.file(f"{module}.py"):
            raise FlipkitError(
                f"there is no {module}.py in the folder {script.entry.name}, beside the master. "
                "If it is from one of flipkit's lessons, give Master that number as copy_of=."
            )
        module = f"{package_of(script.entry)}.{module}"
    return getattr(import_module(module), name)


def _typed(step: Exercise, answer: Any) -> str:
    if not isinstance(step, NumberExercise):
        return str(answer)
    value = computed(answer)
    if not isinstance(value, int | float | Fraction):
        raise FlipkitError(f"its answer works out as {value!r}, but must be a number.")
    is_short = isinstance(value, int | Fraction) and len(str(value)) < 40
    return str(value) if is_short else f"{float(value):.12g}"


def _prove_marks(step: Exercise, right: Any, wrong: list[Any]) -> None:
    if not (verdict := step.judge(right)).right:
        raise FlipkitError(f"its own answer is marked wrong: {verdict.hint} Mend it or its check.")
    for given, mistake in zip(wrong, step.mistakes, strict=True):
        if step.judge(given).right:
            raise FlipkitError(
                f"the mistake “{mistake.name}” is marked right, in “{words(step.prompt)}”. "
                "Change or remove it."
            )
