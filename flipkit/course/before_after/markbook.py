"""A batch of hand-ins in which the check is marked apart from the lessons."""

from flipkit.course.before_after.change import ClassCheck
from flipkit.course.marking import Markbook
from flipkit.course.outline import checks, entry


class MarkbookWithCheck(Markbook):
    def lessons(self) -> list[int]:
        return [number for number in super().lessons() if not entry(number).check]

    def check(self) -> ClassCheck:
        return ClassCheck(paper.work for form in checks() for paper in self.papers(form.number))
