"""The user's own word on what some cells hold, which overrules the reader."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from flipkit.classroom.flips.cells import BINARY, EMPTY, flips_at, mark, whole_number
from flipkit.classroom.flips.flips import Ambiguous
from flipkit.classroom.flips.read import Account
from flipkit.classroom.flips.reading import Reading, Use
from flipkit.classroom.flips.sheet import Sheet
from flipkit.errors import FlipkitError
from flipkit.workbook import Cell

PICKS = ("flips", "flips-across", "heads", "tails", "throw-heads", "size", "often", "out")


class Pick(NamedTuple):
    """A block of cells and one of PICKS. A top of 0 is a whole column, less headers and totals."""

    sheet: str
    role: str
    top: int
    left: int
    bottom: int
    right: int

    def cells(self, sheet: Sheet) -> list[Cell]:
        rows = sheet.lines if self.top or not sheet.body else sorted(sheet.body)
        return [
            (row, column)
            for row in rows
            if self.top <= row <= self.bottom
            for column in range(self.left, min(self.right + 1, len(sheet.lines[row].cells)))
        ]

    def uses(self, sheet: Sheet, people: Mapping[int, Use]) -> dict[Cell, Use]:
        """The cells that can have this role. A flip joins the sequence in its column, if any."""
        texts = {cell: sheet.text(cell) for cell in self.cells(sheet)}
        if self.role.startswith("flips"):
            return {
                (row, column): Use("flips", row)
                if self.role == "flips-across" or len(flips) > 1
                else people.get(column, Use("flips", (0, column)))
                for (row, column), text in texts.items()
                if (flips := flips_at(text))
            }
        if self.role in ("heads", "tails") and set(map(mark, texts.values())) <= BINARY | {EMPTY}:
            tick = Use(self.role[0].upper())
            return {cell: tick for cell, text in texts.items() if flips_at(text) == "1"}
        counts = [cell for cell, text in texts.items() if whole_number(text) is not None]
        return {} if self.role == "out" else dict.fromkeys(counts, Use(self.role))


class Corrected(Account):
    """Picks correct what the reader chose. Where it could only ask, they start from nothing."""

    def __init__(
        self, sheets: Mapping[str, Sheet], answers: Mapping[str, str], picks: Sequence[Pick]
    ) -> None:
        super().__init__(sheets, answers)
        self._picks = picks
        self._by_reader: list[str] = []

    def sheets_chosen(self) -> list[str]:
        try:
            self._by_reader = super().sheets_chosen()
        except FlipkitError:
            if not self._picks:
                raise
        return list(dict.fromkeys([*self._by_reader, *(pick.sheet for pick in self._picks)]))

    def reading(self, name: str, column: str | None) -> Reading:
        picks = [pick for pick in self._picks if pick.sheet == name]
        try:
            reading = super().reading(name, column) if name in self._by_reader else Reading()
        except Ambiguous:
            if not picks:
                raise
            reading = Reading()
        for pick in picks:
            reading = _corrected(reading, self.sheets[name], pick)
        return reading


def _corrected(reading: Reading, sheet: Sheet, pick: Pick) -> Reading:
    cells = set(pick.cells(sheet))
    people = {column: use for (_, column), use in reading.counted.items() if use.role == "flips"}
    kept = {cell: use for cell, use in reading.counted.items() if cell not in cells}
    uses = pick.uses(sheet, people)
    if pick.role == "throw-heads":  # the titles may still say how many coins
        titles = ("", *(title for table in sheet.tables for title in table.titles))
        uses = dict.fromkeys(uses, Use(pick.role, words=titles))
    skipped = {cell: why for cell, why in reading.skipped.items() if cell not in cells}
    return replace(reading, counted=kept | uses, skipped=skipped, picked=reading.picked | cells)
