"""Where a teacher drops a batch of hand-ins."""

from typing import Any

import traitlets

from flipkit.course.before_after import report
from flipkit.course.before_after.markbook import MarkbookWithCheck
from flipkit.course.marking import Paper
from flipkit.course.outline import entry
from flipkit.tables import csv_bytes
from flipkit.words import count_of
from flipkit.work.hand_ins import read_hand_ins
from flipkit_widgets.kit import Upload, Widget, action

_MISTAKES_SHOWN = 8


class Marking(Widget):
    """Turns hand-in files into marks and the class's commonest mistakes. It keeps nothing."""

    _module = "marking.js"
    _summary = traitlets.Unicode().tag(sync=True)
    _refused: Any = traitlets.List().tag(sync=True)
    _reports: Any = traitlets.List().tag(sync=True)
    _check: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._book = MarkbookWithCheck()

    @action
    def _add(self, files: list[Upload]) -> None:
        read = (each for file in files for each in read_hand_ins(file.name, file.data))
        are_new, refused = self._book.add_all(read)
        self._summary = f"Read {count_of(len(are_new), 'hand-in')}."
        if repeats := are_new.count(False):
            self._summary += f" {count_of(repeats, 'repeat')}: each student's latest file counts."
        self._refused = [list(each) for each in refused]
        self._reports = [self._report(lesson) for lesson in self._book.lessons()]
        self._check = report.for_a_page(self._book.check()) or {}

    @action
    def _save_check(self, by_student: bool) -> None:
        check = self._book.check()
        report.must_be_fit_for_a_page(check)
        name, table = (
            ("scores", report.student_table) if by_student else ("class", report.class_table)
        )
        self._download(f"check-{name}.csv", csv_bytes(table(check)), "text/csv")

    @action
    def _save_marks(self, lesson: int) -> None:
        name = f"marks-{entry(lesson).name}.csv"
        self._download(name, csv_bytes(self._book.table(lesson)), "text/csv")

    @action
    def _clear(self) -> None:
        self._book, self._check = MarkbookWithCheck(), {}
        self._summary, self._refused, self._reports = "", [], []

    def _report(self, lesson: int) -> dict[str, Any]:
        papers = self._book.papers(lesson)
        mistakes = self._book.commonest_mistakes(lesson)[:_MISTAKES_SHOWN]
        return {
            "lesson": lesson,
            "title": f"{entry(lesson).label}: {entry(lesson).title}",
            "outOf": max(paper.out_of for paper in papers),
            "mistakes": [vars(mistake) for mistake in mistakes],
            "students": [_student(paper) for paper in papers],
        }


def _student(paper: Paper) -> dict[str, Any]:
    claims = [paper.claim(step.key) for step in paper.coding]
    return {
        "name": paper.work.name or "(no name)",
        "note": paper.note(),
        "right": paper.right,
        "outOf": paper.out_of,
        "firstTime": paper.right_first_time,
        "code": f"{claims.count('passed')} of {len(claims)}" if any(claims) else "–",
        "practice": [paper.practice.tried, paper.practice.right_first_time],
        "practiceMistakes": [name for name, _ in paper.practice.mistakes.most_common(2)],
        "writing": list(paper.writing().items()),
    }
