"""The lessons at a glance, found by looking in lessons/teacher/. None of them is run."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.paths import lessons_dir
from flipkit.typed import Misfit, from_data

_FOLDER = re.compile(r"(?!00)[0-9]{2}-[a-z0-9-]+")
_ABOUT = (
    'It needs title = "…", and may have a teaser, a misconception, minutes (a whole number), '
    "has_rubric (true or false), paths (a list of names) and [standards] (text for each)."
)


@dataclass(frozen=True, kw_only=True)
class About:
    """What about.toml holds."""

    title: str
    teaser: str = ""
    """For the course page, so it gives nothing away."""
    misconception: str = ""
    minutes: int = 50
    has_rubric: bool = False
    paths: tuple[str, ...] = ()
    standards: dict[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, kw_only=True)
class Entry(About):
    number: int
    folder: Path

    @property
    def name(self) -> str:
        """Of the folder, and of the student's notebook."""
        return self.folder.name

    def picture(self) -> str:
        path = self.folder / "picture.svg"
        if not path.is_file():
            return ""
        if svg := re.search(r"<svg\b.*</svg>", path.read_text("utf-8", "replace"), re.DOTALL):
            return svg[0]
        raise _mistake(path, "it holds no <svg>…</svg>. Save it again as SVG, or delete it.")

    def old_wording(self) -> dict[str, dict[str, str]]:
        """For each step, the words that saved work and result codes may hold in place of an id."""
        path, kind = self.folder / "old-wording.toml", dict[str, dict[str, str]]
        fix = 'Under each [step], write lines like "The old words" = "id".'
        return _toml(path, kind, fix) if path.is_file() else {}


def survey() -> tuple[list[Entry], list[str]]:
    """The lessons in order, and what is wrong with each folder that had to be left out."""
    lessons, problems, folders = [], [], _folders()
    for folder in folders:
        try:
            lessons.append(_read(folder, folders))
        except FlipkitError as problem:
            problems.append(str(problem))
    return lessons, problems


def written() -> list[Entry]:
    return survey()[0]


def entry(number: object) -> Entry:
    folders = _folders()
    for folder in folders:
        if _number_of(folder) == number and number is not None:
            return _read(folder, folders)
    numbers = [lesson.number for lesson in written()]
    if not numbers:
        raise FlipkitError("the lessons are missing from this flipkit. Install flipkit again.")
    has_gaps = numbers != list(range(1, len(numbers) + 1))
    known = ", ".join(map(str, numbers)) if has_gaps else f"1 to {len(numbers)}"
    raise FlipkitError(f"there is no lesson {number!r}. Choose a number from {known}.")


def _folders() -> list[Path]:
    return sorted(path for path in lessons_dir().glob("teacher/[!._]*") if path.is_dir())


def _number_of(folder: Path) -> int | None:
    return int(folder.name[:2]) if _FOLDER.fullmatch(folder.name) else None


def _read(folder: Path, folders: list[Path]) -> Entry:
    if (number := _number_of(folder)) is None:
        raise _mistake(folder, "name it with two digits and small letters, like 20-two-dice.")
    for other in folders:
        if other != folder and _number_of(other) == number:
            raise _mistake(folder, f"{other.name} has the same number. Renumber the newer one.")
    if not (folder / "lesson.py").is_file():
        raise _mistake(folder / "lesson.py", "it is missing. Write the lesson's steps in it.")
    about = _toml(folder / "about.toml", About, _ABOUT)
    return Entry(number=number, folder=folder, **vars(about))


def _toml(path: Path, kind: Any, fix: str) -> Any:
    try:
        return from_data(kind, tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise _mistake(path, f"{error.strerror}. {fix}") from error
    except UnicodeError as error:
        raise _mistake(path, "its letters can't be read. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, Misfit) as error:
        raise _mistake(path, f"{error}. {fix}") from error


def _mistake(path: Path, what: str) -> FlipkitError:
    return FlipkitError(f"lessons/{path.relative_to(lessons_dir()).as_posix()}: {what}")
