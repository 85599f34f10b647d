"""The worksheet's rubric, for a student to mark their own project on."""

from typing import Annotated

from flipkit.course import Table
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit.typed import Length, from_data
from flipkit_widgets.lessons.interactive import Interactive, Place, View, action


class Rubric(Interactive[list[int]]):
    """The state is each row's mark, which is 0 until the row is marked."""

    _module = "rubric.js"

    def __init__(self, place: Place) -> None:
        tables = (part for part in place._session.script.on_paper if isinstance(part, Table))
        rubric = next((table for table in tables if table.is_rubric), None)
        if rubric is None:
            raise FlipkitError("This needs a Table with is_rubric=True in lesson.worksheet(...).")
        self._levels, self._rows = rubric.head[1:], rubric.rows
        super().__init__(place)

    def start(self) -> list[int]:
        return [0] * len(self._rows)

    def upgrade(self, saved: object) -> object:
        """Marks from a rubric of another size don't fit."""
        mark = Annotated[int, range(len(self._levels) + 1)]
        return from_data(Annotated[list[mark], Length(len(self._rows))], saved)

    def draw(self) -> View:
        return {"levels": self._levels, "rows": self._rows, "marks": self.state}

    def is_finished(self) -> bool:
        return all(self.state)

    @action
    def mark(self, row: int, mark: int) -> None:
        row = check_whole("the row", row, 0, len(self._rows) - 1)
        self.state[row] = check_whole("the mark", mark, 1, len(self._levels))
