"""Copies the notebooks to a folder of the user's, with or without the teacher's files."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from flipkit.course.cells import read_cells
from flipkit.course.guide import as_a_page
from flipkit.course.loading import load
from flipkit.course.notebook import master_notebook, notebook
from flipkit.course.outline import published
from flipkit.errors import FlipkitError
from flipkit.files import write_bytes
from flipkit.paths import lessons_dir


@dataclass
class Copied:
    new: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)


def copy_lessons(folder: Path, teacher: bool = False) -> Copied:
    copied = Copied()
    for name, content in [*_student_files(), *(_teacher_files() if teacher else ())]:
        path = folder / name
        try:
            if not path.exists() and not path.is_symlink():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_bytes(path, content)
                copied.new.append(name)
            elif path.is_file() and path.read_bytes() == content:
                copied.same.append(name)
            else:
                copied.changed.append(name)
        except OSError as error:
            raise FlipkitError(
                f"can't copy to {path.parent}: {error.strerror}. "
                "Choose a folder that you can write to."
            ) from error
    return copied


def hand_out(published: Path, folder: Path, record: Path) -> None:
    """Give a student whatever has been published since the copies in `record` were made.

    If they have changed a file that is replaced, theirs stays under another name.
    """
    for source in sorted(published.rglob("[!.]*")):
        name = source.relative_to(published)
        is_left_out = name.parts[0] in ("teacher", "binder") or "/." in f"/{name.as_posix()}"
        if is_left_out or not source.is_file() or not os.access(source, os.R_OK):
            continue
        new, theirs = source.read_bytes(), folder / name
        given = _bytes_of(record / name) or _bytes_of(lessons_dir() / name)
        if new == given and theirs.exists():
            continue
        if _bytes_of(theirs) not in (None, given, new):
            names = (theirs.with_stem(f"{theirs.stem}-earlier-{n}") for n in count(1))
            theirs.rename(next(each for each in names if not each.exists()))
        for path in (theirs, record / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(path, new)


def _bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _student_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(lessons_dir().glob("*.ipynb")):
        yield path.name, path.read_bytes()


def _teacher_files() -> Iterator[tuple[str, bytes]]:
    for lesson in published():
        if not (guide := lesson.folder / "guide.md").is_file():  # working it out again is slow
            raise FlipkitError(f"{guide} is missing. Publish that lesson's master again.")
        files = {
            "-guide.html": as_a_page(lesson.title, guide.read_text(encoding="utf-8")),
            "-key.ipynb": notebook(load(lesson.number), solved=True),
            ".ipynb": master_notebook(read_cells(lesson.folder / "lesson.py"), lesson.title),
        }
        for ending, text in files.items():
            yield f"teacher/{lesson.name}{ending}", text.encode("utf-8")
