"""How a class's answers changed between the two forms, and what to teach it next."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from flipkit.course.before_after.scores import Answer, answers, students_in
from flipkit.course.outline import Entry, written
from flipkit.course.syllabus import in_order
from flipkit.course.work import Work
from flipkit.probability.estimate import Estimate, z_score

SECURE = 0.7
"""The share of a class that must be right, for a lesson not to be suggested."""


class Tally(NamedTuple):
    """The answers to one question."""

    right: int
    tempted: int
    of: int

    @classmethod
    def counting(cls, given: Iterable[Answer | None]) -> "Tally":
        found = [each for each in given if each]
        return cls(sum(a.is_right for a in found), sum(a.is_tempted for a in found), len(found))

    @property
    def share(self) -> Estimate:
        return Estimate.share(self.right, self.of)


@dataclass(frozen=True)
class Finding:
    """About one lesson's misconception."""

    lesson: Entry
    before: Tally
    after: Tally
    change: Estimate | None
    """In the share who were right."""
    latest: Tally
    """Every student's most recent answer, whichever form it was in."""


class ClassCheck:
    """A class's work on either form, or both. Work on lessons is ignored."""

    def __init__(self, works: Iterable[Work]) -> None:
        self.students = students_in(works)
        self.did_before = sum(bool(each.before) for each in self.students)
        self.did_after = sum(bool(each.after) for each in self.students)
        self.did_both = self.did_before + self.did_after - len(self.students)
        # When few can be paired, the pairs alone would stand for little of the class.
        self.is_paired = 2 * self.did_both >= min(self.did_before, self.did_after) > 0
        given = [(answers(each.before), answers(each.after)) for each in self.students]
        found = (
            self._finding(lesson, [(b.get(lesson.number), a.get(lesson.number)) for b, a in given])
            for lesson in in_order(written())
        )
        self.findings = [finding for finding in found if finding.latest.of]

    def to_teach(self) -> list[Finding]:
        """In teaching order, which puts each lesson after those that it needs."""
        return [each for each in self.findings if each.latest.share.value < SECURE]

    def _finding(self, lesson: Entry, given: list[tuple[Answer | None, Answer | None]]) -> Finding:
        latest = Tally.counting(after or before for before, after in given)
        pairs = [(before, after) for before, after in given if before and after and self.is_paired]
        before = Tally.counting(early for early, _ in pairs or given)
        after = Tally.counting(late for _, late in pairs or given)
        change = None
        if pairs:
            moves = [late.is_right - early.is_right for early, late in pairs]
            change = paired_change(moves.count(1), moves.count(-1), len(pairs))
        elif before.of and after.of:
            change = after.share.minus(before.share)
            if 2 * after.of >= before.of:  # these may well be the same students, under other names
                latest = after
        return Finding(lesson, before, after, change, latest)


def paired_change(gained: int, lost: int, students: int) -> Estimate:
    """Bonett and Price's 95% interval for a change in a share.

    It imagines one more student who gained and one who lost, so a tiny class never looks certain.
    """
    up, down = (gained + 1) / (students + 2), (lost + 1) / (students + 2)
    reach = z_score(0.95) * sqrt((up + down - (up - down) ** 2) / (students + 2))
    low, high = max(up - down - reach, -1), min(up - down + reach, 1)
    return Estimate((gained - lost) / students, low, high, students)
