"""Runs the lessons' sources. They stay with the package, so no notebook needs to hold a key."""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType

from flipkit.activities import Activity
from flipkit.course._script import Script
from flipkit.course.outline import Entry, entry
from flipkit.errors import FlipkitError


def package_of(lesson: Entry) -> str:
    """The name by which the files in a lesson's folder are imported."""
    name = f"flipkit_lesson_{lesson.number}"
    if name not in sys.modules:
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [str(lesson.folder)]
    return name


@cache
def load(number: int) -> Script:
    lesson = entry(number)
    script = getattr(import_module(f"{package_of(lesson)}.lesson"), "lesson", None)
    if not isinstance(script, Script) or script.entry.number != number:
        raise FlipkitError(
            f"lessons/teacher/{lesson.name}/lesson.py: it needs lesson = Script({number})."
        )
    return script


def lesson_activity(key: str, kind: str) -> Activity | None:
    """What a lesson pools under this key, which starts with the lesson's number."""
    number, _, name = key.partition("-")
    try:
        activity = load(int(number)).activities.get(name) if number.isdecimal() else None
    except FlipkitError:  # from a flipkit that has other lessons
        return None
    return activity if activity and (activity.key, activity.kind) == (key, kind) else None
