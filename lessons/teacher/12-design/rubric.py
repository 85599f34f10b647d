"""The worksheet's rubric, for a student to mark their own project on."""

from typing import Any

import traitlets

from flipkit.course import Table
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place


class Rubric(Interactive):
    _module = "rubric.js"

    levels: Any = traitlets.List().tag(sync=True)
    rows: Any = traitlets.List().tag(sync=True)
    marks: Any = traitlets.List().tag(sync=True)

    def __init__(self, place: Place) -> None:
        tables = (part for part in place._session.script._paper if isinstance(part, Table))
        rubric = next(table for table in tables if "rubric" in table.caption)
        rows = [list(row) for row in rubric.rows]
        super().__init__(place, levels=list(rubric.head[1:]), rows=rows, marks=[0] * len(rows))

    def _restore(self, saved: Any) -> None:
        self.marks = saved

    @action
    def _mark(self, row: int, mark: int) -> None:
        marks = list(self.marks)
        row = check_whole("the row", row, 0, len(marks) - 1)
        marks[row] = check_whole("the mark", mark, 1, len(self.levels))
        self.marks = marks
        self._save(marks)
        if all(marks):
            self._finish()
