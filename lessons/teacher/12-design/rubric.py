"""The worksheet's rubric, for a student to mark their own project on."""

from typing import Annotated

from flipkit.settings import check_whole
from flipkit.typed import Length
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .lesson import RUBRIC  # type: ignore[import-not-found]

_LEVELS, _ROWS = RUBRIC.head[1:], RUBRIC.rows

Mark = Annotated[int, range(len(_LEVELS) + 1)]  # 0 until the row is marked
Marks = Annotated[list[Mark], Length(len(_ROWS))]


class Rubric(Interactive[Marks]):
    _module = "rubric.js"

    def start(self) -> Marks:
        return [0] * len(_ROWS)

    def draw(self) -> View:
        return {"levels": _LEVELS, "rows": _ROWS, "marks": self.state}

    def is_finished(self) -> bool:
        return all(self.state)

    @action
    def mark(self, row: int, mark: int) -> None:
        row = check_whole("the row", row, 0, len(_ROWS) - 1)
        self.state[row] = check_whole("the mark", mark, 1, len(_LEVELS))
