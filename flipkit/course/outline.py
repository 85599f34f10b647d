"""The published lessons at a glance, found by looking in teacher/ folders. None of them is run."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from flipkit.course._kernel import in_a_notebook
from flipkit.errors import FlipkitError
from flipkit.files import parse_json, read_bytes
from flipkit.paths import lessons_dir
from flipkit.seeds import derive
from flipkit.typed import Misfit, from_data

FORMAT = 2
PERIOD = 50
"""Minutes."""
OWN_NUMBERS = range(100, 1000)
"""For a teacher's own lessons. flipkit's will never reach them, and pages don't show them."""
_OWN_FOLDER = "FLIPKIT_LESSONS"


@dataclass(frozen=True, kw_only=True)
class About:
    """What about.json holds."""

    title: str
    number: Annotated[int, range(1, OWN_NUMBERS.stop)]
    """Students' work is saved and pooled under it."""
    copy_of: int | None = None
    teaser: str = ""
    """For the course page, so it gives nothing away."""
    misconception: str = ""
    minutes: Annotated[int, range(1, 1000)] = PERIOD
    """For the whole lesson."""
    core_minutes: int = 0
    has_rubric: bool = False
    unit: str = ""
    order: Annotated[int, range(1, 10_000)] | None = None
    """Its place in teaching order. flipkit's go up in tens, which leaves room between them."""
    needs: tuple[int, ...] = ()
    """The numbers of the lessons that it builds on."""
    check: Literal["before", "after"] | None = None
    """It is no lesson, but one of the two forms of the check."""
    paths: tuple[str, ...] = ()
    standards: dict[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, kw_only=True)
class Entry(About):
    folder: Path

    @property
    def name(self) -> str:
        """Of the folder, and of the student's notebook."""
        return self.folder.name

    @property
    def label(self) -> str:
        if self.check:
            return f"Check {self.check}"
        return "Extra lesson" if self.number in OWN_NUMBERS else f"Lesson {self.number}"

    @property
    def listed(self) -> str:
        if self.check:
            return f"{self.label}: {self.title}"
        return self.title if self.number in OWN_NUMBERS else f"{self.number}. {self.title}"

    @property
    def periods(self) -> int:
        return -(-self.minutes // PERIOD)

    @property
    def folders(self) -> list[Path]:
        """Where its files are. A copy of one of flipkit's lessons has that lesson's too."""
        shipped = lessons_dir().glob(f"teacher/{self.copy_of or self.number:02}-*/")
        return list(dict.fromkeys([self.folder, *filter(Path.is_dir, shipped)]))

    def file(self, name: str) -> Path | None:
        return next(filter(Path.is_file, (folder / name for folder in self.folders)), None)

    def picture(self) -> str:
        if not (path := self.file("picture.svg")):
            return ""
        text = path.read_text(encoding="utf-8", errors="replace")
        if svg := re.search(r"<svg\b.*</svg>", text, re.DOTALL):
            return svg[0]
        raise _mistake(path, "it holds no <svg>…</svg>. Save it again as SVG, or delete it.")

    def old_wording(self) -> dict[str, dict[str, str]]:
        """For each step, the words that saved work and result codes may hold in place of an id."""
        if not (path := self.file("old-wording.toml")):
            return {}
        try:
            wording: dict[str, dict[str, str]] = from_data(
                dict[str, dict[str, str]], tomllib.loads(path.read_text(encoding="utf-8-sig"))
            )
        except (UnicodeError, tomllib.TOMLDecodeError, Misfit) as error:
            fix = 'Under each [step], write lines like "The old words" = "id", in UTF-8.'
            raise _mistake(path, f"{error}. {fix}") from error
        return wording


def name_for(master: str) -> str:
    """A lesson's name, from its master's. It is safe in an address, and on any system."""
    plain = unicodedata.normalize("NFKD", master).encode("ascii", "ignore").decode()
    name = "-".join(re.findall("[a-z0-9_]+", plain.lower()))[:60]
    return name or f"lesson-{derive(0, master) % 10**6}"


def use_lessons(folder: Path | None) -> None:
    """Add the lessons that were published to this folder, here and in kernels started from here."""
    if folder:
        os.environ[_OWN_FOLDER] = str(folder.resolve())


def homes() -> list[Path]:
    """The folders that hold lessons. One of a teacher's replaces flipkit's of the same number.

    A notebook has those of its own folder. A command doesn't, as it may be run among hand-ins.
    """
    here = "." if in_a_notebook() else ""
    found = filter(None, (str(lessons_dir()), os.environ.get(_OWN_FOLDER), here))
    return list(dict.fromkeys(Path(folder).resolve() for folder in found))


def survey() -> tuple[list[Entry], list[str]]:
    """The lessons in order, and what is wrong with each folder that had to be left out."""
    lessons: dict[int, Entry] = {}
    problems = []
    for home in homes():
        for found in published_in(home):
            if isinstance(found, Entry):
                lessons[found.number] = _in_place_of(lessons.get(found.number), found)
            else:
                problems.append(str(found))
    return sorted(lessons.values(), key=lambda e: (min(e.number, 100), e.name)), problems


def _in_place_of(earlier: Entry | None, lesson: Entry) -> Entry:
    """A teacher's version of a lesson keeps that lesson's place, unless it names its own."""
    if earlier is None or lesson.order or lesson.unit:
        return lesson
    needs = lesson.needs or earlier.needs
    return replace(lesson, unit=earlier.unit, order=earlier.order, needs=needs)


def published_in(home: Path) -> Iterator[Entry | FlipkitError]:
    names: dict[int, str] = {}
    for path in sorted(home.glob("teacher/*/about.json")):
        try:
            lesson = _read(path)
            if (other := names.setdefault(lesson.number, lesson.name)) != lesson.name:
                fix = "Delete one of the two folders, or give one master another number."
                raise _mistake(path, f"{other} has the same number. {fix}")
            yield lesson
        except FlipkitError as problem:
            yield problem


def published() -> list[Entry]:
    """The lessons and the checks."""
    return survey()[0]


def written() -> list[Entry]:
    """The lessons, by number."""
    return [each for each in published() if not each.check]


def checks() -> list[Entry]:
    return [each for each in published() if each.check]


def entry(number: object) -> Entry:
    """A lesson by its number, or by its notebook's name."""
    lessons, problems = survey()
    for lesson in lessons:
        if number in (lesson.number, lesson.name):
            return lesson
    numbers = [each.number for each in written() if each.number not in OWN_NUMBERS]
    if not numbers:
        raise FlipkitError("the lessons are missing from this flipkit. Install flipkit again.")
    has_gaps = numbers != list(range(1, len(numbers) + 1))
    known = ", ".join(map(str, numbers)) if has_gaps else f"1 to {len(numbers)}"
    fix = f"Choose a number from {known}."
    if number in OWN_NUMBERS or (isinstance(number, str) and not number.isdecimal()):
        fix += (
            " A teacher's own lesson needs the folder that it was published to: keep its notebook "
            "there, or give that folder to --lessons."
        )
    raise FlipkitError(" ".join([f"there is no lesson {number!r}.", fix, *problems]))


def _read(path: Path) -> Entry:
    return _parsed(path, path.stat().st_mtime_ns, path.stat().st_size)


@cache
def _parsed(path: Path, *_version: int) -> Entry:
    """Marking asks for a lesson many times over."""
    try:
        data = dict(parse_json(read_bytes(path)))
        about = from_data(About, data) if data.pop("format") <= FORMAT else None
    except (ValueError, TypeError, KeyError, FlipkitError) as error:
        raise _mistake(path, "it is damaged. Publish the lesson's master again.") from error
    if about is None:
        raise _mistake(path, "it was published by a newer flipkit. Update flipkit.")
    return Entry(folder=path.parent, **vars(about))


def _mistake(path: Path, what: str) -> FlipkitError:
    return FlipkitError(f"{'/'.join(path.parts[-3:])}: {what}")
