"""Runs masters. They stay in teacher/ folders, so no student's notebook needs to hold a key."""

import ast
import linecache
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType

from flipkit.activities import Activity
from flipkit.course._put_off import PutOff
from flipkit.course._quiet import caught
from flipkit.course.beside import FILES, with_full_paths
from flipkit.course.cells import MAY_RAISE, Source, from_text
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
    files: dict[str, Path] = field(default_factory=dict)
    """Its data, by the names that its code uses."""
    cell: int = 0
    cell_id: str = ""
    script: Script | None = None
    parts: list[Cell] = field(default_factory=list)
    """Those that come before `Master(...)`."""
    teachers_code: list[str] = field(default_factory=list)
    code_above: dict[str, int] = field(default_factory=dict)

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
    run.script.teachers_code, run.script.code_above = run.teachers_code, run.code_above
    return run.script


def _run_cells(cells: Sequence[Source], run: Run, names: dict[str, object]) -> None:
    put_off = PutOff(names)
    for run.cell, cell in enumerate(cells, 1):
        run.cell_id, file = cell.id, f"<{run.place}>"
        if cell.is_for_students and (text := cell.for_students).strip():
            is_notebook_only = cell.kind == "code" or "notebook-only" in cell.tags
            text = f"\n{text}"  # or `words` would unindent the body of a lone `for` or `def`
            part = Cell(cell.kind, text, is_notebook_only, run.place, MAY_RAISE in cell.tags)
            (run.script.parts if run.script else run.parts).append(part)
        if cell.kind != "code":
            continue
        written = cell.python
        linecache.cache[file] = (0, None, f"{written}\n".splitlines(keepends=True), file)
        python = with_full_paths(written, run.files)
        if cell.is_for_students or cell.is_scratch:
            imports = put_off.add(python, file)
            run.teachers_code += map(ast.unparse, imports if cell.is_scratch else ())
        else:
            run.teachers_code.append(written)
            with naming(run.place), caught():
                put_off.run(python, file)
        run.code_above[run.place] = len(run.teachers_code)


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
    elif isinstance(error, ModuleNotFoundError):
        fix = (
            "Install it. If it is a file of yours, put it in a folder with the master's name, "
            f'and write lesson.module("{error.name}").'
        )
    elif isinstance(error, FileNotFoundError):
        fix = 'Keep the file beside the master, and write its whole name in quotes: "rolls.csv".'
    return f"{place}: {type(error).__name__}: {what}. {fix}" + (f"\n    {line}" if line else "")


def load(number: int | str) -> Script:
    lesson = entry(number)
    return _load(lesson, read_bytes(lesson.folder / "lesson.py"))


@cache
def _load(lesson: Entry, master: bytes) -> Script:
    data = lesson.folder / FILES
    files = {path.relative_to(data).as_posix(): path for path in data.rglob("*")}
    run = Run(f"teacher/{lesson.name}/lesson.py", lesson.folder, lesson.number, files)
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
