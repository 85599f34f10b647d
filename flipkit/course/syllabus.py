"""The order to teach lessons in. It comes from what each says of itself, so none of them is run."""

from collections.abc import Iterable, Iterator
from math import inf

from flipkit.course.outline import Entry

_NO_UNIT = "More lessons"


def in_order(lessons: Iterable[Entry]) -> list[Entry]:
    """Unit by unit. A copy follows its original, and a lesson with no `order` comes last."""
    return [lesson for members in units(lessons).values() for lesson in members]


def units(lessons: Iterable[Entry]) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for lesson in sorted(lessons, key=lambda each: (each.order or inf, bool(each.copy_of))):
        found.setdefault(lesson.unit or _NO_UNIT, []).append(lesson)
    return found


def following(lesson: Entry, lessons: Iterable[Entry], path: str = "") -> Entry | None:
    """The next to teach, on a path if one is named. Only lessons with an `order` have one."""
    line = [each for each in in_order(lessons) if each.order]
    numbers = [each.number for each in line]
    later = line[numbers.index(lesson.number) + 1 :] if lesson.number in numbers else []
    return next((e for e in later if not e.copy_of and (not path or path in e.paths)), None)


def all_needed(lesson: Entry, lessons: Iterable[Entry]) -> list[Entry]:
    """What it needs, and what those need in turn, in teaching order."""
    by_number = {each.number: each for each in in_order(lessons)}
    needed, to_visit = set(), list(lesson.needs)
    while to_visit:
        if (number := to_visit.pop()) in by_number and number not in needed:
            needed.add(number)
            to_visit += by_number[number].needs
    return [each for number, each in by_number.items() if number in needed - {lesson.number}]


def standards_of(lesson: Entry, framework: str) -> Iterator[tuple[str, bool]]:
    """Each code that it claims, and whether it teaches only part of that standard."""
    for claim in filter(None, map(str.strip, lesson.standards.get(framework, "").split(","))):
        yield claim.removesuffix(" in part"), claim.endswith(" in part")
