"""The gradebook: a line for each student, and a column for each lesson that anyone has begun."""

import copy
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

from flipkit.classroom.gradebook.matching import Line, matched
from flipkit.classroom.gradebook.roster import Roster
from flipkit.classroom.gradebook.signatures import Signature
from flipkit.course.before_after.change import ClassCheck
from flipkit.course.before_after.scores import Score, score
from flipkit.course.marking import Markbook, Paper
from flipkit.course.outline import OWN_NUMBERS, Entry, published
from flipkit.course.syllabus import in_order
from flipkit.words import listed

_scores = WeakKeyDictionary[Paper, Score]()
"""A live class's book is made afresh at each answer, from mostly the same papers."""


@dataclass(frozen=True)
class Column:
    lesson: Entry
    out_of: int
    """The most questions that any student was given."""
    is_counted: bool
    """In the total. A check never is."""
    is_hidden: bool
    """A check that so few have done that their scores would give away its key."""

    @property
    def short(self) -> str:
        """Pages don't show the numbers of a teacher's own lessons."""
        return self.lesson.title if self.lesson.number in OWN_NUMBERS else self.lesson.label

    @property
    def heading(self) -> str:
        is_whole = self.lesson.check or self.lesson.number in OWN_NUMBERS
        return self.short if is_whole else f"{self.short}: {self.lesson.title}"


class Book:
    def __init__(
        self,
        signatures: Iterable[Signature],
        roster: Roster,
        answers: Mapping[str, str],
        uncounted: Collection[int] = (),
        fewest_for_a_check: int = 0,
    ) -> None:
        self.roster = roster
        self.lines = matched(roster.students, signatures, answers)
        self.columns = []
        for lesson in sorted(in_order(published()), key=_place):
            papers = [line.papers[n] for line in self.lines if (n := lesson.number) in line.papers]
            scores = [_score(paper, lesson) for paper in papers]
            if papers:
                answering = sum(each.answered > 0 for each in scores)
                self.columns.append(
                    Column(
                        lesson,
                        out_of=max(each.out_of for each in scores),
                        is_counted=not lesson.check and lesson.number not in uncounted,
                        is_hidden=bool(lesson.check) and answering < fewest_for_a_check,
                    )
                )
        self.lessons = [column for column in self.columns if not column.lesson.check]
        self.counted = [column for column in self.columns if column.is_counted]

    def score(self, line: Line, column: Column) -> Score | None:
        """None if the work is missing."""
        paper = line.papers.get(column.lesson.number)
        return _score(paper, column.lesson) if paper else None

    def total(self, line: Line) -> tuple[int, int]:
        """The marks, and what they are out of. A missing lesson earns none of its marks."""
        scores = [self.score(line, each) or Score(0, 0, each.out_of) for each in self.counted]
        return sum(each.right for each in scores), sum(each.out_of for each in scores)

    def practice(self, line: Line) -> tuple[int, int]:
        """The questions that were right first time, and those that were tried."""
        done = [paper.practice for paper in line.papers.values()]
        return sum(each.right_first_time for each in done), sum(each.tried for each in done)

    def missing(self, line: Line) -> list[Column]:
        expected = (each for each in self.columns if each.is_counted or each.lesson.check)
        return [column for column in expected if column.lesson.number not in line.papers]

    def note(self, line: Line) -> str:
        """Whatever was assumed about whose work this is."""
        notes = []
        if self.roster.students and not line.is_listed:
            notes.append("Not on the roster.")
        if line.might_be:
            notes.append(f"May be {listed(map(self.called, line.might_be), 'or')}.")
        own = line.student.name.casefold()
        if others := {
            each.name for each in line.signatures if each.name.casefold() not in ("", own)
        }:
            notes.append(f"Signed {listed(f'“{name}”' for name in sorted(others))}.")
        times = Counter(lesson for each in line.signatures for lesson in each.papers)
        if twice := [each.short for each in self.columns if times[each.lesson.number] > 1]:
            notes.append(f"{listed(twice)} came more than once, and the latest counts.")
        return " ".join(notes)

    def called(self, line: Line) -> str:
        """A name that is this line's alone."""
        return line.label if self._names[line.student.name.casefold()] > 1 else line.student.name

    def markbook(self, with_earlier: bool = False) -> Markbook:
        """The lessons' papers, under the roster's names."""
        book, lessons = Markbook(), {column.lesson.number for column in self.lessons}
        for line in self.lines:
            every = (paper for each in line.signatures for paper in each.papers.values())
            for paper in every if with_earlier else line.papers.values():
                if paper.work.lesson in lessons:
                    book.put(_named(paper, line.student.name) if line.is_listed else paper)
        return book

    @cached_property
    def check(self) -> ClassCheck:
        """Two forms are paired when they are on one line."""
        forms = {column.lesson.number for column in self.columns if column.lesson.check}
        return ClassCheck(
            replace(paper.work, name=line.student.name, author=line.signatures[0].browser)
            for line in self.lines
            for lesson, paper in line.papers.items()
            if lesson in forms
        )

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(line.student.name.casefold() for line in self.lines)


def _score(paper: Paper, lesson: Entry) -> Score:
    if paper not in _scores:
        tried = sum(map(bool, paper.tries.values()))
        marks = Score(paper.right, tried, paper.out_of)
        _scores[paper] = score(paper.work) if lesson.check else marks
    return _scores[paper]


def _place(lesson: Entry) -> int:
    return {"before": 0, None: 1, "after": 2}[lesson.check]


def _named(paper: Paper, name: str) -> Paper:
    renamed = copy.copy(paper)
    renamed.work = replace(paper.work, name=name)
    return renamed
