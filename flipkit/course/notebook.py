"""Builds a lesson's notebook: the student's copy, or the key with every answer in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from flipkit.course._supplying import Supplier, check_defined, names_wanted
from flipkit.course.cells import MAY_RAISE, Source, to_notebook
from flipkit.course.exercises import CodeExercise
from flipkit.course.guide import worked
from flipkit.course.loading import naming
from flipkit.course.needs import names_made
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
_HIDES_NAMES = re.compile(r"import \*|%run|%pylab|\bexec\(")
_LAST_CELL = Source("code", 'lesson.publish("published")')


def cells(script: Script, solved: bool = False) -> Iterator[Cell]:
    """A code cell begins with whatever it needs from the teacher's cells, such as an import."""
    in_both, in_a_notebook = {"lesson"}, {"lesson"}  # the dashboard runs only some of the cells
    supplier, to_check = Supplier(script), []
    for cell, exercise in _cells(script, solved):
        known = in_a_notebook if cell.notebook_only else in_both
        with naming(cell.place):
            if cell.kind == "code":
                python = _python(cell)
                wanted = names_wanted(python) | _tools(
                    supplier, cell, exercise, known
                ) - names_made(python)
                if not solved:
                    supplier.check(cell.place, wanted, known)
                if needs := supplier.needs(cell.place, wanted, known):
                    code = words(cell.source)
                    gap = "\n\n\n" if code.startswith(("def ", "@")) else "\n\n"
                    cell, python = replace(cell, source=needs + gap + code), f"{needs}\n{python}"
                known |= names_made(python)
                in_a_notebook |= known
                to_check.append((cell, python, set(known)))
        yield cell
    if not any(map(_HIDES_NAMES.search, (words(cell.source) for cell, *_ in to_check))):
        for cell, python, known in (each for each in to_check if not each[0].may_raise):
            with naming(cell.place):
                check_defined(python, known, in_a_notebook)


def _tools(
    supplier: Supplier, cell: Cell, exercise: CodeExercise | None, known: set[str]
) -> set[str]:
    """What a student may need in order to fill the cell's gaps."""
    told = words(cell.source)
    if exercise:
        told = " ".join([told, words(exercise.prompt), words(exercise.hint)])
        return supplier.tools(cell.place, exercise.function(solved=True), told, known)
    if _is_python(Source("code", told).python):
        return set()
    names = filter(_is_python, re.findall(r"\b[a-zA-Z]\w*", re.sub("#.*", "", told)))
    return supplier.tools(cell.place, "\n".join(names), told, known)


def _python(cell: Cell) -> str:
    """With a gap to fill, or a mistake to find, it is only the lines that can be read alone."""
    python = Source("code", words(cell.source)).python
    if not _is_python(python):
        made = re.findall(r"(?m)^(?:def |class )?(\w+) ?[=(:]", python)
        lines = [*python.split("\n"), *(f"{name} = None" for name in made)]
        python = "\n".join(filter(_is_python, lines))
    return python


def _is_python(code: str) -> bool:
    try:
        names_made(code)
    except SyntaxError:
        return False
    return True


def _cells(script: Script, solved: bool) -> Iterator[tuple[Cell, CodeExercise | None]]:
    lesson = script.entry
    which = f'"{lesson.name}"' if lesson.number in OWN_NUMBERS else lesson.number
    parts = list(script.parts)
    match parts:
        case [Cell("markdown", text) as heading, *rest] if words(text).startswith("# "):
            parts = rest
        case _:
            heading = Cell("markdown", f"# {lesson.title}")
    yield heading, None
    yield Cell("markdown", _HOW_TO_RUN, notebook_only=True), None
    yield Cell("code", _OPENING.format(which)), None
    for part in parts:
        if isinstance(part, Cell):
            yield part, None
            continue
        exercise = part if isinstance(part, CodeExercise) else None
        if exercise:
            yield Cell("markdown", f"### {part.title}\n\n{words(part.prompt)}", True), None
        yield Cell("code", part.cell(solved), part.notebook_only, part.place), exercise
        if solved and (answer := worked(part)):
            quoted = "\n".join(f"> {line}" for line in f"**Key.** {answer}".splitlines())
            yield Cell("markdown", quoted, notebook_only=True), None
    yield Cell("code", "lesson.hand_in()"), None


def notebook(script: Script, solved: bool = False) -> str:
    """The text of the .ipynb file."""
    made = (Source(cell.kind, words(cell.source), _tags(cell)) for cell in cells(script, solved))
    return to_notebook(made, f"{script.entry.label}: {script.entry.title}")


def _tags(cell: Cell) -> tuple[str, ...]:
    tags = {"notebook-only": cell.notebook_only, MAY_RAISE: cell.may_raise}
    return tuple(name for name, is_set in tags.items() if is_set)


def master_notebook(cells: Sequence[Source], title: str) -> str:
    """A master that is kept as text, for a teacher to edit."""
    return to_notebook([Source("markdown", words(_HOW_TO_EDIT)), *cells, _LAST_CELL], title)
