"""A grid: a sample space to type in or to tap, or a two-way table with its totals."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from flipkit.course._diagram import Diagram, Figure, Names, Place, Slot, Sum
from flipkit.course.steps import Mistake
from flipkit.errors import FlipkitError
from flipkit.markup import Markup, tag

Event = Callable[[Any, Any], object]

_TOTAL = "Total"
_LONGEST = 12


class Grid(Diagram):
    """`cells` is a list of rows, or a function of a row and a column. A place is "row, column".

    With `tap`, a function that says which cells are in an event, students tap those.
    """

    def __init__(
        self,
        rows: Iterable[Any],
        columns: Iterable[Any],
        cells: Callable[[Any, Any], Any] | Sequence[Sequence[Any]] | None = None,
        *,
        titles: Sequence[str] = (),
        totals: bool = False,
        tap: Event | None = None,
        given: Names = None,
        blank: Names = None,
    ) -> None:
        down, across = list(rows), list(columns)
        if not (0 < len(down) <= _LONGEST and 0 < len(across) <= _LONGEST):
            raise FlipkitError(f"give a grid 1 to {_LONGEST} rows, and as many columns.")
        if titles and (isinstance(titles, str) or len(titles) != 2):
            raise FlipkitError('give two titles, as in titles=["For the rows", "For the columns"].')
        if tap and (totals or given or blank or not callable(tap)):
            raise FlipkitError(
                "tap= takes a function of a row and a column, and no totals=, given= or blank=."
            )
        self._titles, self._is_tapped = titles, bool(tap)
        self._down, self._across = [*map(str, down)], [*map(str, across)]
        self._pairs = {_name(*pair): pair for pair in product(down, across)}
        if len(self._pairs) < len(down) * len(across):
            raise FlipkitError("two rows or two columns have the same name. Rename one.")
        held = dict(zip(self._pairs, _listed(cells, down, across, bool(tap)), strict=True))
        places = self._to_tap(held, tap) if tap else self._to_type(held, totals)
        super().__init__(list(places), given, blank)

    def _label(self, row: object, column: object) -> str:
        if _TOTAL in (row, column):
            line = column if row == _TOTAL else row
            return "Total of all" if row == column else f"Total for {line}"
        down, across = (f"{title}: " for title in self._titles) if self._titles else ("", "")
        return f"{down}{row}, {across}{column}"

    def _event(self, event: Event) -> list[str]:
        return [name for name, pair in self._pairs.items() if event(*pair)]

    def _to_tap(self, held: dict[str, Any], event: Event) -> Iterator[Place]:
        wanted = self._event(event)
        for name, pair in self._pairs.items():
            figure = Figure(Fraction(name in wanted), str(held[name]))
            yield Place(name, figure, self._label(*pair))

    def _to_type(self, held: dict[str, Any], has_totals: bool) -> Iterator[Place]:
        figures = {name: Figure.of(each) for name, each in held.items()}
        values = [each.value for each in figures.values()]
        self._holds_chances = all(0 <= v <= 1 for v in values) and any(v % 1 for v in values)
        lines = self._lines() if has_totals else {}
        for total, parts in lines.items():
            cells = [figures[part] for part in parts]
            figures[total] = Figure.like(self._combine([each.value for each in cells]), cells)
        told = "Doesn't add up to the total", "Each row and each column must add up to its total."
        self._sums = [Sum(parts, figures[total].value, *told) for total, parts in lines.items()]
        for row, column in product(self._down, self._across):
            name, label = _name(row, column), self._label(row, column)
            groups = (f"row {row}", f"column {column}", "totals" if name in lines else "cells")
            if name in lines:
                twice = Mistake(2 * figures[name].value, *_TWICE)
                mistakes, hint = [twice] * (row == column == _TOTAL), "Add up its cells."
            else:
                totals = (figures[t].value for t in (_name(row, _TOTAL), _name(_TOTAL, column)))
                mistakes = [Mistake(total, *_WHOLE_LINE) for total in totals] if lines else []
                hint = "Look again at this cell's row and its column."
            yield Place(name, figures[name], label, hint, groups, mistakes, lines.get(name, ()))

    def _lines(self) -> dict[str, tuple[str, ...]]:
        """Adds a row and a column of totals, and gives the cells that each total is of."""
        down, across = self._down, self._across
        self._down, self._across = [*down, _TOTAL], [*across, _TOTAL]
        return {
            **{_name(row, _TOTAL): tuple(_name(row, each) for each in across) for row in down},
            **{_name(_TOTAL, col): tuple(_name(each, col) for each in down) for col in across},
            _name(_TOTAL, _TOTAL): tuple(self._pairs),
        }

    def _slot(self, place: Place, is_blank: bool, is_solved: bool) -> Markup:
        if not self._is_tapped:
            return super()._slot(place, is_blank, is_solved)
        text = place.figure.text
        label = place.label if text == place.name else f"{place.label}: {text}"
        if is_solved and place.figure.value:
            return tag("span", "dg-cell dg-on", text, tag("span", "dg-unseen", ", in the event"))
        to_tap = {"data_place": place.name, "data_label": label} if is_blank else {}
        return tag("span", "dg-cell", text, **to_tap)

    def _rows(self, text: Callable[[str], str]) -> list[list[str]]:
        rows = ([row, *(text(_name(row, each)) for each in self._across)] for row in self._down)
        return [[" ↓ ".join(self._titles) + " →" * bool(self._titles), *self._across], *rows]

    def _draw(self, slot: Slot) -> Markup:
        def cell(row: str, column: str) -> Markup:
            kind = "dg-total" if _TOTAL in (row, column) else ""
            return tag("td", kind, slot(_name(row, column)))

        head = tag("tr", "", tag("td"), *(tag("th", "", c, scope="col") for c in self._across))
        rows = (
            tag("tr", "", tag("th", "", row, scope="row"), *(cell(row, c) for c in self._across))
            for row in self._down
        )
        table = tag("table", "", tag("thead", "", head), tag("tbody", "", *rows))
        kinds = ("dg-title dg-down", "dg-title dg-across")
        titles = (tag("b", kind, title) for kind, title in zip(kinds, self._titles, strict=False))
        size = f"--columns: {len(self._across)}"
        return tag("div", "dg-grid", *titles, table, style=size, role="group", aria_label="Grid")


_TWICE = "Counts everything twice", "The rows and the columns count the same things. Add just one."
_WHOLE_LINE = "Gives a total for one cell", "That is a whole row or column. This is a part of it."


def _name(row: object, column: object) -> str:
    return f"{row}, {column}"


def _listed(cells: Any, down: list[Any], across: list[Any], is_tapped: bool) -> list[Any]:
    """What is in each cell, row by row."""
    if cells is None and is_tapped:
        cells = _name
    if callable(cells):
        return [cells(*pair) for pair in product(down, across)]
    rows = cells if isinstance(cells, Sequence) else ()
    if [isinstance(row, Sequence) and len(row) for row in rows] != [len(across)] * len(down):
        raise FlipkitError(
            f"give the cells as {len(down)} lists of {len(across)} numbers, with no totals, "
            "or as a function of a row and a column."
        )
    return [cell for row in rows for cell in row]
