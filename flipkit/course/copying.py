"""Copies the notebooks to a folder of the user's, with or without the teacher's files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from flipkit.course._notebook import notebook
from flipkit.course.loading import load
from flipkit.course.outline import Entry, written
from flipkit.course.prose import to_html
from flipkit.errors import FlipkitError
from flipkit.files import write_bytes
from flipkit.markup import tag
from flipkit.paths import lessons_dir

_GUIDE_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}
<style>
body {{ max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui; }}
h2 {{ margin-top: 2rem; border-bottom: 2px solid #f7c043; }}
h2, h3 {{ break-after: avoid; }}
table {{ width: 100%; border-collapse: collapse; }}
th, td {{ padding: 0.4rem; border-bottom: 1px solid #ccc; text-align: left; vertical-align: top; }}
blockquote, pre {{ margin: 0; padding: 0.1rem 1rem; background: #f4f1ea; white-space: pre-wrap; }}
</style>
{body}</html>
"""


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


def _student_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(lessons_dir().glob("*.ipynb")):
        yield path.name, path.read_bytes()


def _guide_of(lesson: Entry) -> str:
    """The built one, since working a guide out again is slow."""
    if not (path := lesson.folder / "guide.md").is_file():
        raise FlipkitError(f"{path} is not built. Run: python -m flipkit.course {lesson.number}")
    return path.read_text(encoding="utf-8")


def _teacher_files() -> Iterator[tuple[str, bytes]]:
    for lesson in written():
        text = _guide_of(lesson)
        page = _GUIDE_PAGE.format(
            title=tag("title", "", f"Guide: {lesson.title}"), body=to_html(text)
        )
        key = notebook(load(lesson.number), solved=True)
        yield f"teacher/{lesson.name}-guide.html", page.encode("utf-8")
        yield f"teacher/{lesson.name}-key.ipynb", key.encode("utf-8")
