"""Readings of single flips: a side in each cell, ticks under a side, or a person in each row."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from flipkit.classroom.flips import cells
from flipkit.classroom.flips._table import Line, Table
from flipkit.classroom.flips.cells import BINARY, EMPTY, LETTERS, plain, side_named, stem
from flipkit.classroom.flips.reading import EACH_ROW, Reading, Use, together

Alphabets = dict[int, frozenset[str]]  # for each column of flips, the marks that are flips in it
_NOT_FLIPS = {
    r"^(\w+ )?(name|initials?)$": "names",
    cells.STARTING.pattern: "the side that started up",
    r"running|cumul|so far|total|sum\b": "a running total",
    cells.NOT_OBSERVED.pattern: "not observed",
}
_AS_BITS = cells.AS_BITS | str.maketrans("HT", "10")


def side_readings(table: Table, taken: Collection[int]) -> list[Reading]:
    """Every way to read single flips from the columns that aren't `taken`."""
    alphabets = {c: found for c in table.used if c not in taken and (found := _alphabet(table, c))}
    ticks = []
    for a, b in [(c, c + 1) for c in alphabets if alphabets[c] == alphabets.get(c + 1) == BINARY]:
        turns = sum(ticked(line, a, b) is not None for line in table.body) / len(table.body)
        if turns >= 0.8 and EMPTY in table.columns[a]:  # either column could be heads
            ticks += [read_ticks(table, table.reading(h), h, t) for h, t in ((a, b), (b, a))]
            alphabets = {c: marks for c, marks in alphabets.items() if c not in (a, b)}
    series = _series(table, alphabets)
    readings = {c: _column(table, c, marks) for c, marks in alphabets.items()}
    for column, reading in readings.items():
        why = _unlikely(table, column, alphabets, bool(series or ticks or taken))
        reading.unlikely = "not chosen" if column in series else why
    across = series or [column for column, reading in readings.items() if not reading.unlikely]
    usual = next((alphabets[column] for column in across if column in alphabets), LETTERS)
    parts = [_column(table, c, alphabets.get(c, usual), by_row=True) for c in across if across[1:]]
    rows = replace(together(EACH_ROW, parts), unlikely="" if series else "not chosen")
    return [*ticks, *readings.values(), *([rows] if parts else [])]


def ticked(line: Line, heads: int, tails: int) -> int | None:
    """The column that a row ticks, if it ticks exactly one."""
    for side, column, other in (("H", heads, tails), ("T", tails, heads)):
        tick = line.marks[column : column + 1] in ("1", cells.TICK, side)
        blank = cells.mark(line.cell(other).strip("-–")) in (EMPTY, "0", cells.CROSS)
        if blank and (tick or line.cell(column) == "|"):
            return column
    return None


def read_ticks(table: Table, reading: Reading, heads: int, tails: int) -> Reading:
    person = table.body[0].number, heads
    for line in table.body:
        if (column := ticked(line, heads, tails)) is not None:
            reading.counted[line.number, column] = Use("H" if column == heads else "T", person)
            table.why[line.number, heads + tails - column] = "the side that wasn't ticked"
        else:
            column = heads if line.cell(heads) else tails
            reading.skip((line.number, column), line.cell(column), "not one tick for one side")
    return reading


def _alphabet(table: Table, column: int) -> frozenset[str]:
    marks = table.columns[column].replace(EMPTY, "")
    if sum(map(marks.count, LETTERS)) >= 0.4 * len(marks):
        return LETTERS if marks.count(cells.SEQUENCE) >= sum(map(marks.count, "HT")) else cells.HT
    ones_and_twos = "0" not in marks and cells.NUMBER in marks
    kinds = [frozenset(cells.DIGITS), *([] if ones_and_twos else [BINARY])]
    return next((k for k in kinds if sum(map(marks.count, k)) >= 0.7 * len(marks)), frozenset())


def _unlikely(table: Table, column: int, alphabets: Alphabets, rivals: bool) -> str:
    """Why a column of sides, or of 0s and 1s, doesn't seem to hold the flips."""
    marks, header = table.columns[column], plain(table.header(column))
    bits, is_bits = marks.translate(_AS_BITS), alphabets[column] == BINARY
    for pattern, reason in _NOT_FLIPS.items():
        if re.search(pattern, header) and (rivals or is_bits or len(alphabets) > 1):
            return reason
    if not is_bits:
        return "always the same side" if rivals and not header and len(set(marks)) == 1 else ""
    lettered = {table.columns[c].translate(_AS_BITS) for c in alphabets if alphabets[c] != BINARY}
    if {bits, bits.translate(str.maketrans("01", "10"))} & lettered:
        return "the same flips again"
    about_flips = re.search(r"flip|toss|throw|coin|result|outcome|side|head|tail|^[ht]$", header)
    varied = "0" in bits and "1" in bits and (about_flips or "1" in marks)
    return "" if varied or (about_flips and not rivals and not lettered) else "not like flips"


def _series(table: Table, alphabets: Alphabets) -> list[int]:
    """The columns that go "Flip 1, Flip 2, ...", so that each row is one person's flips."""
    groups: dict[tuple[str, bool], list[int]] = {}
    for column, marks in alphabets.items():
        groups.setdefault((stem(table.header(column)), marks == BINARY), []).append(column)
    found = [(key[0], group) for key, group in groups.items() if _is_series(table, *key, group)]
    if len(found) != 1:
        return []
    name, group = found[0]  # its empty and spoilt columns belong to it too
    span = range(len(table.columns)) if name else [c for c in table.used if c <= group[-1]]
    return [c for c in span if stem(table.header(c)) == name and (name or c >= group[0])]


def _is_series(table: Table, name: str, is_bits: bool, columns: Sequence[int]) -> bool:
    headers = list(map(table.header, columns))
    if not name:
        among_numbers = 2 * sum(cells.NUMBER in marks for marks in table.columns) >= len(columns)
        return len(columns) >= max(2, min(4, len(table.body))) and not (is_bits and among_numbers)
    if name == "#":  # 1, 2, 3 are flips, but 1, 5, 10 are coins
        return len(columns) > 2 and cells.counts_up([cells.whole_number(h) or 0 for h in headers])
    of_flips = re.search(r"(flip|toss|throw)[\W_]*#|# ?(flip|toss)|^[fqt]#$", name)
    seven_coins = "coin" in name and len(columns) == 7
    return len(set(headers)) == len(headers) > 1 and bool(of_flips or seven_coins)


def _column(table: Table, column: int, alphabet: frozenset[str], by_row: bool = False) -> Reading:
    reading, header = table.reading(column), table.header(column)
    side, use = side_named(header), Use("flips", (table.body[0].number, column))
    reading.legends = cells.legends_in(header)
    rest = re.sub(r"\b(is|was|got|landed|it|on)\b|\W", "", plain(cells.without_side(header)))
    if side and not rest and not reading.legends:  # "Heads?" or "is_tails"
        reading.legends = {cells.SIDES[side]: reading.name}
    only_ticks = side and set(table.columns[column]) in ({cells.TICK, EMPTY}, {"1", EMPTY})
    if by_row := by_row or bool(alphabet & {cells.SEQUENCE, cells.DIGITS}):
        reading.notes.append("Each row is one person's flips, so no run crosses rows.")
    for line in table.body:
        cell, text = (line.number, column), line.cell(column)
        if only_ticks:  # so an empty cell is the other side
            reading.counted[cell] = use._replace(role="H" if bool(text) == (side == "H") else "T")
        elif line.marks[column : column + 1] in alphabet:
            reading.counted[cell] = Use("flips", line.number) if by_row else use
        elif line.marks.strip() == cells.WORD:  # a remark across the table
            reading.skip((line.number, len(line.marks) - 1), "".join(line.cells), "not a flip")
        else:
            reading.skip(cell, text, "not a flip")
    return reading
