"""Builds a lesson's notebook: the student's copy, or the key with every answer in it."""

import json
from collections.abc import Iterator
from typing import Any

from flipkit.course._guide import worked
from flipkit.course._script import Script
from flipkit.course.exercises import CodeExercise
from flipkit.course.prose import words
from flipkit.course.steps import Cell

_HOW_TO_RUN = """
Choose **Run ▸ Run All Cells** to begin. Then change any cell you like, and press
**Shift + Enter** to run it again. Your answers are kept in this browser.
"""


def cells(script: Script, solved: bool = False) -> Iterator[Cell]:
    imports = [script.setup, "from flipkit_widgets.lessons import Lesson"]
    yield Cell("markdown", f"# {script.entry.title}")
    yield Cell("markdown", _HOW_TO_RUN, notebook_only=True)
    opening = f"lesson = Lesson({script.entry.number})\nlesson.start()"
    yield Cell("code", "\n".join(filter(None, imports)) + f"\n\n{opening}")
    for part in script.parts:
        if isinstance(part, Cell):
            yield part
            continue
        if isinstance(part, CodeExercise):
            yield Cell("markdown", f"### {part.title}\n\n{words(part.prompt)}", notebook_only=True)
        yield Cell("code", part.cell(solved), part.notebook_only)
        if solved and (answer := worked(part)):
            quoted = "\n".join(f"> {line}" for line in f"**Key.** {answer}".splitlines())
            yield Cell("markdown", quoted, notebook_only=True)
    yield Cell("code", "lesson.hand_in()")


def notebook(script: Script, solved: bool = False) -> str:
    """The text of the .ipynb file."""
    document = {
        "cells": [_cell(cell, index) for index, cell in enumerate(cells(script, solved))],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
            "title": f"Lesson {script.entry.number}: {script.entry.title}",
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _cell(cell: Cell, index: int) -> dict[str, Any]:
    return {
        "cell_type": cell.kind,
        "id": f"cell-{index}",
        "metadata": {"tags": ["notebook-only"]} if cell.notebook_only else {},
        "source": words(cell.source).splitlines(keepends=True),
        **({"execution_count": None, "outputs": []} if cell.kind == "code" else {}),
    }
