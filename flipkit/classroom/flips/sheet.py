"""One sheet: every reading of it, the choice among them, and why the other cells are left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from flipkit.classroom.flips import cells
from flipkit.classroom.flips._adding import UNKNOWN, USUAL_COINS, Sums
from flipkit.classroom.flips._counts import bare_numbers, count_readings
from flipkit.classroom.flips._sides import side_readings
from flipkit.classroom.flips._table import Line, Table, tables_in
from flipkit.classroom.flips.cells import plain
from flipkit.classroom.flips.flips import Ambiguous
from flipkit.classroom.flips.reading import EACH_COLUMN, EACH_ROW, Reading, together
from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit.workbook import Cell, Row, column_letter

MAX_CHOICES = 60
_SURELY_A_COPY = 20  # two people match on this many flips one time in a million
_ABOUT = {EACH_ROW: "one person in each row", EACH_COLUMN: "all of them, one person in each"}


class Sheet:
    def __init__(self, rows: Sequence[Row], typed: Sequence[Reading] = (), coins: int = 0) -> None:
        lines = [Line(n, row, "".join(map(cells.mark, row)).rstrip()) for n, row in rows]
        self.lines = {line.number: line for line in lines if line.marks}
        self.tables = tables = [] if typed else tables_in(list(self.lines.values()))
        found = list(typed) or [each for table in tables for each in _readings(table)]
        if len(tables) == 1 and all(reading.unlikely for reading in found):
            found += bare_numbers(tables[0], coins or USUAL_COINS)
        self._drop_repeats([reading for reading in found if not reading.unlikely])
        self.doubts = {cell: doubt for table in tables for cell, doubt in table.doubts.items()}
        self._why = {cell: r.unlikely or "not chosen" for r in found for cell in r.counted}
        self._why |= {cell: reason for table in tables for cell, reason in table.why.items()}
        self.body = {line.number for table in tables for line in table.body}
        by_name: dict[str, list[Reading]] = {}
        for reading in found:
            by_name.setdefault(plain(reading.name), []).append(reading)
        self.readings = list(map(_stacked, by_name.values()))
        self.likely = [r for r in self.readings if r.counted and not r.unlikely]
        texts = sorted({cell for line in lines[:60] + lines[-50:] for cell in line.cells})
        self.legends = dict(said for text in texts for said in cells.legends_in(text).items())

    def text(self, cell: Cell) -> str:
        return self.lines[cell[0]].cell(cell[1]) if cell[0] in self.lines else ""

    def _drop_repeats(self, likely: list[Reading]) -> None:
        """A copy of a long column, or a count of what other cells give, isn't more flips."""
        most = max((len(reading.counted) for reading in likely), default=0)
        seen, totals = set(), [Counter[str]()]  # the sides in all kept readings, then in each
        for reading in sorted(likely, key=lambda each: -len(each.counted)) if likely[1:] else ():
            sums = Sums(coins=UNKNOWN).add(reading, self.text)
            order, sides = "".join(sums.sequences), Counter[str]()
            for (heads, tails), times in sums.throws.items():
                sides.update(H=heads * times, T=tails * times)
            given = {side: number for side, number in sides.items() if number < UNKNOWN // 2}
            repeats = (all(n in (t[s], t["1"], t["0"]) for s, n in given.items()) for t in totals)
            if len(order) >= _SURELY_A_COPY and (reading.name, order) in seen:
                reading.unlikely = "a copy of the flips above"
            elif given and len(reading.counted) < most and any(repeats):
                reading.unlikely = "a count of other cells"
            else:
                seen.add((reading.name, order))
                totals = [totals[0] + sides + Counter(order), *totals[1:], sides + Counter(order)]

    def chosen(self, column: str | None) -> Reading:
        if column is None and len(self.likely) < 2:
            return self.likely[0] if self.likely else Reading()
        single = [reading for reading in self.likely if reading.name != EACH_ROW]
        whole = [reading for reading in self.readings if reading.name == EACH_ROW]
        rivals = len(single) > 1 and single[-1].counted.keys() == single[-2].counted.keys()
        whole += [together(EACH_COLUMN, single)] if len(single) > 1 and not rivals else []
        readings, wanted = [*self.likely, *whole, *self.readings], plain(column or "")
        named = [reading for reading in readings if plain(reading.name) == wanted]
        if named := named or [r for r in readings if wanted in map(plain, r.aliases)]:
            return named[0]
        choices = {reading.name: self._about(reading) for reading in single[:MAX_CHOICES] + whole}
        if column is None:
            what = "the ticks for heads" if rivals and single[-1].columns else "the flips"
            raise Ambiguous("column", f"Which column holds {what}?", choices)
        raise FlipkitError(f"no flips are in {column!r}. Choose from: {', '.join(choices)}.")

    def _about(self, reading: Reading) -> str:
        sums = Sums(coins=UNKNOWN).add(reading, self.text)
        if reading.name in _ABOUT or not sums.sequences:
            return _ABOUT.get(reading.name, f"{count_of(sums.throws.total(), 'count')} of heads")
        return f"{count_of(sums.size, 'flip')}, starting {sums.sequences[0][:8]}"

    def left_out(self, reading: Reading) -> dict[Cell, str]:
        """Every cell that holds a number or a side and isn't counted, with the reason."""
        why = self._why | {cell: skipped.reason for cell, skipped in reading.skipped.items()}
        why |= dict.fromkeys(reading.picked, "your choice")
        return {
            (row, c): why.get((row, c), "not flips" if row in self.body else "a heading")
            for row, line in self.lines.items()
            for c, mark in enumerate(line.marks)
            if mark not in (cells.EMPTY, cells.WORD) and (row, c) not in reading.counted
        }


def _readings(table: Table) -> list[Reading]:
    readings = count_readings(table)
    readings += side_readings(table, {column for r in readings for column in r.columns})
    if [(r.unlikely, len(r.counted)) for r in readings] == [("a running total", 2)]:
        readings[0].unlikely = ""  # with nothing else to go on, its last row is the count
    names = Counter(reading.name for reading in readings)
    groups = Counter(table.group(reading.columns[0]) for reading in readings if reading.columns)
    for reading in readings:  # two called "Result" take the headings above them, or their letters
        if names[reading.name] > 1 and reading.columns:
            group, letter = table.group(reading.columns[0]), column_letter(reading.columns[0])
            reading.name = cells.shortened(group) if group and groups[group] == 1 else letter
    return readings


def _stacked(parts: Sequence[Reading]) -> Reading:
    """One reading for the columns that have the same name, in tables one above another."""
    parts = [part for part in parts if not part.unlikely] or parts
    whole = together(parts[0].name, parts)
    return replace(parts[0], counted=whole.counted, skipped=whole.skipped, legends=whole.legends)
