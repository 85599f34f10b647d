"""Runs masters. They stay in teacher/ folders, so no student's notebook needs to hold a key."""

import ast
import linecache
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from io import StringIO
from pathlib import Path
from types import ModuleType

from flipkit.activities import Activity
from flipkit.course.cells import Source, from_text
from flipkit.course.needs import names_made, names_read, needed
from flipkit.course.outline import Entry, entry
from flipkit.course.script import Script
from flipkit.course.steps import Cell
from flipkit.errors import FlipkitError
from flipkit.files import decode, read_bytes


@dataclass
class Run:
    """A master that is being run from its file, and not in a notebook."""

    name: str
    """What messages call it."""
    folder: Path
    """Where its own files are."""
    spare_number: int
    cell: int = 0
    cell_id: str = ""
    script: Script | None = None
    parts: list[Cell] = field(default_factory=list)
    """Those that come before `Master(...)`."""

    @property
    def place(self) -> str:
        return f"{self.name}, cell {self.cell}"


running: ContextVar[Run | None] = ContextVar("running", default=None)


def run_master(cells: Sequence[Source], run: Run) -> Script:
    module = ModuleType(f"flipkit_master_{run.spare_number}")
    sys.modules[module.__name__] = module  # dataclasses look there
    vars(module)["display"] = print  # which a notebook has without importing it
    token = running.set(run)
    try:
        _run_cells(cells, run, vars(module))
    finally:
        running.reset(token)
    if run.script is None:
        raise FlipkitError(
            f'{run.name} is not a master: no cell says lesson = Master("A title"). '
            "`flipkit new-lesson` writes one to start from."
        )
    run.script.teachers_code = [
        c.python for c in cells if c.kind == "code" and not c.is_for_students
    ]
    return run.script


def _run_cells(cells: Sequence[Source], run: Run, names: dict[str, object]) -> None:
    """Of students' cells and rough work, which may be slow, only what a later cell needs is run."""
    students: dict[ast.stmt, str] = {}
    for run.cell, cell in enumerate(cells, 1):
        run.cell_id, file = cell.id, f"<{run.place}>"
        linecache.cache[file] = (0, None, f"{cell.python}\n".splitlines(keepends=True), file)
        if cell.is_for_students and cell.for_students.strip():
            is_notebook_only = cell.kind == "code" or "notebook-only" in cell.tags
            part = Cell(cell.kind, cell.for_students, is_notebook_only, run.place)
            (run.script.parts if run.script else run.parts).append(part)
        if cell.kind != "code":
            continue
        if cell.is_for_students or cell.is_scratch:
            with suppress(SyntaxError):  # it may have a gap to fill, or a mistake to find
                students |= dict.fromkeys(ast.parse(cell.python).body, file)
            continue
        with naming(run.place), redirect_stdout(StringIO()):
            code = compile(cell.python, file, "exec")
            for statement in needed(list(students), names_read(cell.python)) if students else ():
                exec(compile(ast.Module([statement], []), students.pop(statement), "exec"), names)
            exec(code, names)
        remade = names_made(cell.python) if students else set()
        students = {s: at for s, at in students.items() if not remade & names_made(ast.unparse(s))}


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Whatever goes wrong inside is told as a mistake in this cell of a master."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise FlipkitError(_in_words(error, place)) from error


def _in_words(error: BaseException, place: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    ours = [each for each in frames if each.filename.startswith(f"<{place.rsplit(' ', 1)[0]} ")]
    line = (ours[-1].line or "") if ours else ""
    if isinstance(error, SyntaxError):
        place, line = f"{place}, line {error.lineno}", (error.text or "").strip()
    elif ours:
        place = f"{ours[-1].filename.strip('<>')}, line {ours[-1].lineno}"
    if isinstance(error, FlipkitError):
        return f"{place}: {error}"
    what = error.msg if isinstance(error, SyntaxError) else str(error)
    fix = "Mend that, save the master, and publish it again."
    if isinstance(error, NameError):
        fix = "Check its spelling, and that a cell above this one defines or imports it."
    return f"{place}: {type(error).__name__}: {what}. {fix}" + (f"\n    {line}" if line else "")


def load(number: int | str) -> Script:
    lesson = entry(number)
    return _load(lesson, read_bytes(lesson.folder / "lesson.py"))


@cache
def _load(lesson: Entry, master: bytes) -> Script:
    run = Run(f"teacher/{lesson.name}/lesson.py", lesson.folder, lesson.number)
    return run_master(from_text(decode(master)), run)


def package_of(lesson: Entry) -> str:
    """The name by which the files in a lesson's folder are imported."""
    name = f"flipkit_lesson_{lesson.number}"
    sys.modules.setdefault(name, ModuleType(name)).__path__ = [*map(str, lesson.folders)]
    return name


def lesson_activity(key: str, kind: str) -> Activity | None:
    """What a lesson pools under this key, which starts with the lesson's number."""
    number, _, name = key.partition("-")
    try:
        activity = load(int(number)).activities.get(name) if number.isdecimal() else None
    except FlipkitError:  # from a flipkit that has other lessons
        return None
    return activity if activity and (activity.key, activity.kind) == (key, kind) else None
