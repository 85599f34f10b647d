"""The Python that the dashboard offers beside an interactive."""

import inspect
import re
from contextlib import suppress
from itertools import takewhile
from textwrap import dedent

from flipkit.course.exercises import CodeExercise
from flipkit.course.prose import words
from flipkit.course.script import Script
from flipkit.course.steps import Cell, Explore


def code_of(script: Script, step: Explore) -> str:
    """The students' cells that follow it, or else its function, or else its own cell."""
    exercises = [each.solution.__name__ for each in script.all(CodeExercise)]

    def stands_alone(code: str) -> bool:
        """It neither is, nor calls, a function that students are to write."""
        return not any(re.search(rf"(?<![.\w]){name}\(", code) for name in exercises)

    place = [getattr(part, "key", None) for part in script.parts].index(step.key)
    following = takewhile(
        lambda part: isinstance(part, Cell) or part.notebook_only or not part.is_task,
        script.parts[place + 1 :],
    )
    cells = [words(p.source) for p in following if isinstance(p, Cell) and p.kind == "code"]
    choices = cells, [_source(step.show or step.widget)], [step.cell()]
    return next(filter(None, ("\n\n".join(filter(stands_alone, each)) for each in choices)), "")


def _source(function: object) -> str:
    """A lambda's would be the line of the master that holds it, with the teacher's notes."""
    if inspect.isfunction(function) and function.__name__ != "<lambda>":
        with suppress(OSError):
            return dedent(inspect.getsource(function)).strip()
    return ""
