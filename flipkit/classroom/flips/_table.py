"""A sheet's rows sorted into tables, each with its titles, header and body."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from flipkit.classroom.flips import cells
from flipkit.classroom.flips._arithmetic import summaries
from flipkit.classroom.flips.cells import BINARY, EMPTY, LETTERS, NUMBERS, WORD, plain
from flipkit.classroom.flips.reading import Reading
from flipkit.workbook import Cell, check_cells, column_letter

_NUMBER_OF = r"(number|no\.?|#|count|sum) ?(of )?(heads|tails|flips|tosses)"
_TOTAL = re.compile(rf"((sub|grand) ?)?totals?\b.*|(.* totals?|sum|count|{_NUMBER_OF}):?")
_NOUNS = "flip|toss|throw|trial|result|outcome|side|name|count|frequency"
_HEADING = re.compile(rf"(coin )?({_NOUNS})s?\W*(no\.?|\d+)?")


class Line(NamedTuple):
    number: int
    cells: list[str]
    marks: str

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.marks) - self.marks.count(EMPTY)


@dataclass
class Table:
    top: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    why: dict[Cell, str] = field(default_factory=dict)  # why a cell isn't counted
    doubts: dict[Cell, str] = field(default_factory=dict)  # the same, if only the user can be sure

    def measure(self) -> None:
        """Note the marks down each column, and its whole numbers if they are most of it."""
        width = max((len(line.marks) for line in self.body + self.top), default=0)
        check_cells(width * len(self.body), columns=width)
        grid = "".join(line.marks.ljust(width) for line in self.body)
        self.columns = [grid[column::width] for column in range(width)]
        self.used = [column for column, marks in enumerate(self.columns) if marks.strip()]
        self.numbers: list[list[int]] = [[] for _ in range(width)]
        for column in self.used:
            texts = [cell for line in self.body if (cell := line.cell(column))]
            numbers = [number for number in map(cells.whole_number, texts) if number is not None]
            self.numbers[column] = numbers if 2 * len(numbers) >= len(texts) else []

    @cached_property
    def header_lines(self) -> list[Line]:
        """The top lines but for titles, which have one cell at the left of a wider table."""
        wide = (line for line in self.top if line.filled > 1 or not line.cell(self.used[0]))
        return list(wide)[-2:] if len(self.used) > 1 else self.top[-1:]

    def header(self, column: int) -> str:
        return next(filter(None, (line.cell(column) for line in self.header_lines[::-1])), "")

    def group(self, column: int) -> str:
        """The heading above a column's header. One that spans columns is in the first of them."""
        above = self.header_lines[:-1]
        return above[0].cell(len(above[0].marks[: column + 1].rstrip()) - 1) if above else ""

    @cached_property
    def titles(self) -> list[str]:
        lines = [line for line in self.top if line not in self.header_lines[-1:]]
        lines += [line for line in self.body[-3:] if line.marks.strip() == WORD]
        return [" ".join(line.cells).strip() for line in lines]

    def is_numbering(self, column: int) -> bool:
        numbers, header = self.numbers[column], self.header(column)
        could_count = cells.side_named(header) or re.search(r"\d", header) or numbers[:1] != [1]
        return len(numbers) > (5 if could_count else 1) and cells.counts_up(numbers)

    def reading(self, *columns: int) -> Reading:
        """A reading with nothing counted yet, that these columns' headers and letters choose."""
        names = [n for c in columns for n in (self.header(c), column_letter(c), str(c + 1)) if n]
        return Reading(cells.shortened(names[0]), columns, tuple(names))

    def without_totals(self) -> "Table":
        self.measure()
        lines = [x for x in self.body if NUMBERS & set(x.marks) or _is_total(x, self.body[0])]
        counts = [c for c in self.used if self.numbers[c] and not self.is_numbering(c)]
        named = [c for c in self.used if c not in counts and not LETTERS & set(self.columns[c])]
        labels = [next(filter(None, map(line.cell, named[:2])), "") for line in lines]
        known = {index for index, line in enumerate(lines) if _is_total(line, self.body[0])}
        rows = [list(map(line.cell, counts)) for line in lines]
        for index, (reason, sure) in summaries(labels, rows, known).items():
            if index in known or (sure and not LETTERS.intersection(lines[index].marks)):
                self.why |= {(lines[index].number, column): reason for column in self.used}
            else:
                self.doubts |= {(lines[index].number, column): reason for column in counts}
        self.body = [line for line in self.body if (line.number, self.used[0]) not in self.why]
        self.measure()
        downs = [[line.cell(column) for line in self.body[:200]] for column in counts]
        found = summaries(list(map(self.header, counts)), downs)
        why = {counts[index]: reason for index, (reason, sure) in found.items() if sure}
        why |= dict.fromkeys(filter(self.is_numbering, self.used), "numbering")
        self.why |= {(line.number, column): why[column] for column in why for line in self.body}
        return self


def tables_in(lines: Sequence[Line]) -> list[Table]:
    tables = [Table()]
    for index, line in enumerate(lines):
        table, below = tables[-1], lines[index + 1 : index + 6]
        if not table.body:
            (table.top if _is_top(line, table.top, below) else table.body).append(line)
        elif line.marks == table.body[-1].marks or not below:
            table.body.append(line)
        elif _starts_a_table(line, table, below):
            titles = _take_titles(table) or [above for above in table.top[:-1] if above.filled == 1]
            tables.append(Table(top=[*titles, line]))
        elif not (table.top and line.cells == table.top[-1].cells):  # a header on each page
            table.body.append(line)
    return [table for table in tables if table.body and table.without_totals().body]


def _is_top(line: Line, top: Sequence[Line], below: Sequence[Line]) -> bool:
    """Whether a line with no data above it is a title or a header."""
    above = top[-1].filled if top else 0
    if 2 * above <= line.filled + 1 and _is_numbered(line):
        return True
    if above >= line.filled and _is_headed(top[-1]) and not _is_headed(line):
        return False  # beneath "Name, Result", a row such as "Ana, absent" must be reported
    return _is_words(line, below) if below else not top and line.marks in ("wHT", "Hw")


def _is_headed(line: Line) -> bool:
    names_sides = "HT" in line.marks or re.search(r"(?i)\w.*heads|\(h\)", " ".join(line.cells))
    headings = (_HEADING.fullmatch(plain(cell[:30])) for cell in line.cells)
    return any(headings) or bool(names_sides and line.filled > 1)


def _is_words(line: Line, below: Sequence[Line]) -> bool:
    """Whether a line holds no data. "Heads" is a flip, unless it stands above ticks or counts."""
    sides = [column for column, mark in enumerate(line.marks) if mark in LETTERS | BINARY - NUMBERS]
    under = ["".join(other.marks[c : c + 1] or EMPTY for c in sides) for other in below]
    if "HT" in line.marks and len(below) > 1 and all(len(row.strip()) == 1 for row in under):
        return True  # above ticks, which may be an H and a T themselves
    marks = "".join(under)
    if NUMBERS.intersection(line.marks) and (len(sides) < 2 or cells.NUMBER in line.marks[:1]):
        return False
    if not LETTERS.intersection(line.marks):  # "x" and "n" can also head columns
        return not sides or bool({*marks} & (LETTERS | NUMBERS))
    return sum(map(marks.count, NUMBERS | BINARY)) > sum(map(marks.count, LETTERS))


def _is_numbered(line: Line) -> bool:
    """Whether a line is a header such as "Name, 1, 2, 3", or "2 heads, 3 heads, 4 heads"."""
    numbers = [number for number in map(cells.whole_number, line.cells) if number is not None]
    starts = len(numbers) > 2 and (numbers[0] < 2 or "head" in line.cells[-1])
    return starts and cells.counts_up(numbers) and not LETTERS & set(line.marks.strip()[1:])


def _is_total(line: Line, first: Line) -> bool:
    start = len(line.marks) - len(line.marks.lstrip())
    label = plain(line.cell(start)[:100]) if line.marks[start] in "HT" + WORD else ""
    unobserved = cells.NOT_OBSERVED.search(label) or cells.STARTING.match(label)
    if unobserved and line.filled > 1:
        return True
    if line is first or not label or not NUMBERS.intersection(line.marks):
        return False
    if _TOTAL.fullmatch(label):  # unless the rows are "Total heads", "Total tails" and the like
        of_sides = cells.side_named(first.cell(start)) and first.marks[start] == WORD
        return not LETTERS.intersection(line.marks) and not of_sides
    # "Heads, 12" beneath the flips has a word, or a number, where the rows above have none.
    here, above = line.marks[start:].ljust(2), first.marks[start:].ljust(2)
    is_count = here[0] in "HT" and here[1] in NUMBERS and line.filled <= 4
    unlike = not cells.side_named(first.cell(start)) or above[1] not in NUMBERS | {WORD}
    return is_count and unlike and not _HEADING.fullmatch(plain(first.cell(start)))


def _starts_a_table(line: Line, table: Table, below: Sequence[Line]) -> bool:
    last = table.body[-1]
    after_break = line.number > last.number + 1 or not (LETTERS | NUMBERS) & set(last.marks)
    if table.top and line.cells == table.top[-1].cells:
        return after_break
    under_flips = any({a, b} <= LETTERS for a, b in zip(line.marks, last.marks, strict=False))
    if under_flips or not _is_words(line, below):
        return after_break and _is_numbered(line)
    if line.filled == 1:
        return _is_headed(line) and below[0].filled == 1 and (after_break or len(table.body) < 6)
    names_again = any(a == b == WORD for a, b in zip(line.marks, last.marks, strict=False))
    return _is_headed(line) or (after_break and not names_again)


def _take_titles(table: Table) -> list[Line]:
    """The lines of words at the end of one table belong to the top of the next."""
    short = len(table.body) < 6 and all(line.filled < 2 for line in table.top)  # "Flips each, 10"
    titles: list[Line] = []
    while table.body and re.fullmatch(" *w[w01#]?" if short else " *w", table.body[-1].marks):
        titles.insert(0, table.body.pop())
    return titles if table.body else table.top + titles
