"""A reading gives a role to each cell that it counts. Every other cell is left out."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from flipkit.classroom.flips.cells import shortened
from flipkit.classroom.flips.flips import Skipped
from flipkit.workbook import Cell, address

EACH_ROW, EACH_COLUMN, EACH_SHEET = "each-row", "each-column", "each-sheet"

ROLES = {"flips": "flips", "H": "heads", "T": "tails"}
ROLES |= {side: f"a number of {side}" for side in ("heads", "tails")}
ROLES |= {f"throw-{side}": f"the {side} in one throw" for side in ("heads", "tails")}
ROLES |= {"size": "how many flips that is out of", "often": "how many throws gave that number"}


class Use(NamedTuple):
    role: str
    person: Hashable = None  # one person's flips make one sequence
    words: tuple[str, ...] = ("",)  # a header, then titles, which may say how many coins


@dataclass
class Reading:
    name: str = ""
    columns: tuple[int, ...] = ()
    aliases: tuple[str, ...] = ()
    counted: dict[Cell, Use] = field(default_factory=dict)
    skipped: dict[Cell, Skipped] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    legends: dict[str, str] = field(default_factory=dict)
    unlikely: str = ""  # why it is read only when asked for
    picked: set[Cell] = field(default_factory=set)  # the cells that the user has corrected

    def skip(self, cell: Cell, text: str, reason: str) -> None:
        self.skipped[cell] = Skipped(address(cell), shortened(text), reason if text else "empty")


def together(name: str, readings: Sequence[Reading]) -> Reading:
    whole = Reading(name)
    for reading in readings:
        whole.counted |= reading.counted
        whole.skipped |= reading.skipped
        whole.notes += reading.notes
        whole.legends |= reading.legends
    return whole
