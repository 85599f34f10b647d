"""Finds the lessons' sources. They stay with the package, so no notebook needs to hold a key."""

import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from flipkit.classroom.codes import Activity
from flipkit.course._script import Script
from flipkit.course.outline import OUTLINE, Entry, entry
from flipkit.errors import FlipkitError
from flipkit.paths import lessons_dir


def source_of(lesson: Entry) -> Path:
    return lessons_dir() / "teacher" / lesson.name / "lesson.py"


def package_of(lesson: Entry) -> str:
    """The name by which the files in a lesson's folder are imported."""
    name = f"flipkit_lesson_{lesson.number}"
    if name not in sys.modules:
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [str(source_of(lesson).parent)]
    return name


def written() -> list[Entry]:
    """The lessons whose sources are here."""
    return [lesson for lesson in OUTLINE if source_of(lesson).is_file()]


@cache
def load(number: int) -> Script:
    path = source_of(entry(number))
    if not path.is_file():
        raise FlipkitError(f"lesson {number} is missing from this flipkit. Install flipkit again.")
    script: Script = import_module(f"{package_of(entry(number))}.lesson").lesson
    return script


def lesson_activity(key: str, kind: str) -> Activity | None:
    """What a lesson pools under this key, which starts with the lesson's number."""
    found = re.fullmatch(r"([1-9]\d?)-(.+)", key)
    if not found or int(found[1]) not in (lesson.number for lesson in written()):
        return None
    activity = load(int(found[1])).activities.get(found[2])
    return activity if activity and activity.kind == kind else None
