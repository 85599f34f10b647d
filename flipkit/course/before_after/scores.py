"""Each student's score in a form of the check, and which two forms are one student's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from flipkit.course.before_after.question import OneTry
from flipkit.course.loading import load
from flipkit.course.outline import entry
from flipkit.course.work import Work
from flipkit.errors import FlipkitError


class Score(NamedTuple):
    right: int
    answered: int
    out_of: int
    """The questions that the student was given, whether or not they answered them."""


def score(work: Work) -> Score:
    """From a student's work on either form of the check."""
    if not entry(work.lesson).check:
        raise FlipkitError(f"lesson {work.lesson} is not a check. Mark it with a Markbook.")
    given = answers(work).values()
    keys = {question.key for question in load(work.lesson).all(OneTry)}
    out_of = len(keys - set(work.left_out) | {each.key for each in given})
    return Score(sum(each.is_right for each in given), len(given), out_of)


class Answer(NamedTuple):
    key: str
    is_right: bool
    is_tempted: bool


def answers(work: Work | None) -> dict[int, Answer]:
    """By the lesson that each question is about. A blank says nothing of what a student thinks."""
    if work is None:
        return {}
    return {
        question.about: Answer(question.key, chosen == question.answer, chosen in question.tempting)
        for question in load(work.lesson).all(OneTry)
        if (chosen := work.predictions.get(question.key)) in question.options
    }


@dataclass
class Student:
    name: str
    before: Work | None = None
    after: Work | None = None


def students_in(works: Iterable[Work]) -> list[Student]:
    """Whoever answered either form. A name pairs two forms, as Binder forgets a browser's id."""
    begun = [work for work in works if entry(work.lesson).check and answers(work)]
    befores = [work for work in begun if entry(work.lesson).check == "before"]
    afters = [work for work in begun if entry(work.lesson).check == "after"]
    students = []
    for is_same in (_same_browser, _same_name):
        for before, after in _sure_pairs(befores, afters, is_same):
            students.append(Student(after.name or before.name, before, after))
            befores.remove(before)
            afters.remove(after)
    students += [Student(work.name, before=work) for work in befores]
    students += [Student(work.name, after=work) for work in afters]
    return sorted(students, key=lambda student: student.name.casefold())


def _sure_pairs(
    befores: list[Work], afters: list[Work], is_same: Callable[[Work, Work], bool]
) -> list[tuple[Work, Work]]:
    """With two Sams to choose from, neither is paired."""
    pairs = [(before, after) for before in befores for after in afters if is_same(before, after)]
    return [
        (before, after)
        for before, after in pairs
        if sum(one is before or other is after for one, other in pairs) == 1
    ]


def _same_browser(one: Work, other: Work) -> bool:
    """ "Ada" may have become "Ada L", but "Ben" is someone else at her computer."""
    shorter, longer = sorted([_name(one), _name(other)], key=len)
    return one.author == other.author and longer.startswith(shorter)


def _same_name(one: Work, other: Work) -> bool:
    return bool(one.name) and _name(one) == _name(other)


def _name(work: Work) -> str:
    return " ".join(work.name.casefold().split())
