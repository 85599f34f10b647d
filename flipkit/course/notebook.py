"""Builds a lesson's notebook: the student's copy, or the key with every answer in it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from flipkit.course.cells import Source, to_notebook
from flipkit.course.exercises import CodeExercise
from flipkit.course.guide import worked
from flipkit.course.needs import names_made, names_read, source_needed
from flipkit.course.outline import OWN_NUMBERS
from flipkit.course.prose import words
from flipkit.course.script import Script
from flipkit.course.steps import Cell

_HOW_TO_RUN = """
Choose **Run ▸ Run All Cells** to begin. Then change any cell you like, and press
**Shift + Enter** to run it again. Your answers are kept in this browser.
"""
_HOW_TO_EDIT = """
**For teachers.** This is a master, so it holds the answers. Run a cell to see its step with the
key. Students get each Markdown cell, each step, and each code cell that begins `# For students`.
They don't get a cell that begins "For teachers", like this one. Save, and then run the last cell.
"""
_OPENING = "from flipkit_widgets.lessons import Lesson\n\nlesson = Lesson({})\nlesson.start()"
_LAST_CELL = Source("code", 'lesson.publish("published")')


def cells(script: Script, solved: bool = False) -> Iterator[Cell]:
    """A code cell begins with whatever it needs from the teacher's cells, such as an import."""
    in_both, in_a_notebook = {"lesson"}, {"lesson"}  # the dashboard runs only some of the cells
    for cell, solution in _cells(script, solved):
        code = words(cell.source) if cell.kind == "code" else ""
        known = in_a_notebook if cell.notebook_only else in_both
        with suppress(SyntaxError):  # it may have a gap to fill, or a mistake to find
            python = Source("code", code).python
            wanted = (names_read(python) | names_read(solution)) - names_made(python)
            if needs := source_needed(script.teachers_code, wanted, known):
                gap = "\n\n\n" if code.startswith(("def ", "@")) else "\n\n"
                cell, python = replace(cell, source=needs + gap + code), f"{needs}\n{python}"
            known |= names_made(python)
            in_a_notebook |= known
        yield cell


def _cells(script: Script, solved: bool) -> Iterator[tuple[Cell, str]]:
    """Each with the solution that a student will write in it, if there is one."""
    lesson = script.entry
    which = f'"{lesson.name}"' if lesson.number in OWN_NUMBERS else lesson.number
    parts = list(script.parts)
    match parts:
        case [Cell("markdown", text) as heading, *rest] if words(text).startswith("# "):
            parts = rest
        case _:
            heading = Cell("markdown", f"# {lesson.title}")
    yield heading, ""
    yield Cell("markdown", _HOW_TO_RUN, notebook_only=True), ""
    yield Cell("code", _OPENING.format(which)), ""
    for part in parts:
        if isinstance(part, Cell):
            yield part, ""
            continue
        solution = ""
        if isinstance(part, CodeExercise):
            solution = part.function(solved=True)
            yield Cell("markdown", f"### {part.title}\n\n{words(part.prompt)}", True), ""
        yield Cell("code", part.cell(solved), part.notebook_only), solution
        if solved and (answer := worked(part)):
            quoted = "\n".join(f"> {line}" for line in f"**Key.** {answer}".splitlines())
            yield Cell("markdown", quoted, notebook_only=True), ""
    yield Cell("code", "lesson.hand_in()"), ""


def notebook(script: Script, solved: bool = False) -> str:
    """The text of the .ipynb file."""
    made = (
        Source(cell.kind, words(cell.source), ("notebook-only",) if cell.notebook_only else ())
        for cell in cells(script, solved)
    )
    return to_notebook(made, f"{script.entry.label}: {script.entry.title}")


def master_notebook(cells: Sequence[Source], title: str) -> str:
    """A master that is kept as text, for a teacher to edit."""
    return to_notebook([Source("markdown", words(_HOW_TO_EDIT)), *cells, _LAST_CELL], title)
