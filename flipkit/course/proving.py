"""Tries every key of a lesson, so that its teacher meets a mistake before its students do."""

import ast
import inspect
import re
from contextlib import suppress
from importlib import import_module
from itertools import product
from typing import Any

from flipkit.course._supplying import makes_a_step
from flipkit.course.cells import Source
from flipkit.course.drills import Drill, Practice, drills_in
from flipkit.course.exercises import (
    ChoiceExercise,
    CodeExercise,
    Exercise,
    NumberExercise,
    typed,
)
from flipkit.course.filling import FillExercise
from flipkit.course.guide import key_of
from flipkit.course.loading import naming, package_of
from flipkit.course.prose import to_html, words
from flipkit.course.script import Script
from flipkit.course.steps import Cell, Explore, Prediction, Reveal, Step
from flipkit.errors import FlipkitError, suggest

_SEEDS = 30
_DRILL_SEEDS = 3  # in each setting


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
                _prove_cell(script, part)
            else:
                prove_step(script, part)


def prove_steady(script: Script, again: Script) -> None:
    """Students and the marker each run the master afresh, and must get the same questions."""
    for step in script.all(Exercise):
        if _as_set(step) != _as_set(again.steps.get(step.key)):
            raise FlipkitError(
                f"{step.place}: this question or its answer comes out differently each time, so it "
                "can't be marked. Set a seed above it, or use numbers= for each student's own."
            )


def _as_set(step: Step | None) -> list[object]:
    answer = None if getattr(step, "within", None) else getattr(step, "answer", None)
    return [each for each in (step and step.prompt, answer) if not callable(each)]


def _prove_cell(script: Script, cell: Cell) -> None:
    text, keys = words(cell.source), [*script.steps, *script.activities]
    for key in re.findall(r"""lesson\.(?:my|pooled)\(["']([\w-]+)["']""", text):
        if key not in keys:
            raise FlipkitError(f'no step has key="{key}". {suggest(key, keys)}')
    with suppress(SyntaxError):  # it may have a gap to fill
        if cell.kind == "code" and makes_a_step(Source("code", text).python):
            raise FlipkitError(
                "students would get this cell as it is, answers and all. Delete its "
                "`# For students` line, or move the step to a cell of its own."
            )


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
            _prove_needs_no_dials(step, maker_of(script, step))
        case CodeExercise():
            _prove_marks(step, step.solution, [each.answer for each in step.mistakes])
            compile(step.cell(), "the student's cell", "exec")
            _prove_hidden(script, step)
        case NumberExercise() | ChoiceExercise() | FillExercise():
            for each in (step.for_seed(seed) for seed in range(_SEEDS if step.variant else 1)):
                wrong = [typed(each, mistake.answer) for mistake in each.mistakes]
                _prove_marks(each, typed(each, each.answer), wrong)
        case Practice():
            for drill in step.drills():
                _prove_drill(script, drill)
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


def _prove_needs_no_dials(step: Explore, maker: object) -> None:
    if inspect.isfunction(maker) and not step.source:
        for name, each in inspect.signature(maker).parameters.items():
            if each.default is each.empty and each.kind is each.POSITIONAL_OR_KEYWORD:
                raise FlipkitError(f'its function needs {name}. Add dials={{"{name}": (1, 6)}}.')


def _prove_hidden(script: Script, step: CodeExercise) -> None:
    solution = step.function(solved=True)
    stub = ast.unparse(ast.parse(step.function(solved=False)))
    if "..." not in stub and stub == ast.unparse(ast.parse(solution)):
        raise FlipkitError(
            "students would get the whole solution. Put a `# SOLUTION` line before the lines that "
            "they should write, and `# END` after."
        )
    for part in script.parts:
        if isinstance(part, Cell) and solution in words(part.source) and "..." not in solution:
            raise FlipkitError(
                f"students get its solution, in {part.place}. Move that to this cell."
            )


def _prove_drill(script: Script, drill: Drill) -> None:
    keys = [step.key for step in script.all(Exercise)]
    if drill not in drills_in(script.entry):  # those may be flipkit's, in a teacher's shorter copy
        for key in (key for key in drill.practises if key not in keys):
            fix = suggest(key, keys)
            raise FlipkitError(f"“{drill.title}” practises {key!r}, which is no exercise. {fix}")
    for setting, seed in product(drill.settings, range(_DRILL_SEEDS)):
        asked = drill.draw(setting, seed).exercise
        wrong = [typed(asked, mistake.answer) for mistake in asked.mistakes]
        _prove_marks(asked, typed(asked, asked.answer), wrong)


def _prove_marks(step: Exercise, right: Any, wrong: list[Any]) -> None:
    if not (verdict := step.judge(right)).right:
        raise FlipkitError(f"its own answer is marked wrong: {verdict.hint} Mend it or its check.")
    for given, mistake in zip(wrong, step.mistakes, strict=True):
        if step.judge(given).right:
            raise FlipkitError(
                f"the mistake “{mistake.name}” is marked right, in “{words(step.prompt)}”. "
                "Change or remove it."
            )
