"""Readings of numbers, which take their meaning from a header, a row's label or a title."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, product

from flipkit.classroom.flips import cells
from flipkit.classroom.flips._arithmetic import summaries
from flipkit.classroom.flips._sides import read_ticks, ticked
from flipkit.classroom.flips._table import Line, Table
from flipkit.classroom.flips.cells import SIDES, plain, side_named, stem, whole_number
from flipkit.classroom.flips.reading import EACH_COLUMN, Reading, Use, together

_HOW_OFTEN = re.compile(r"freq|count|tally|how (many|often)|observed|^times$|students|people")
_FLIPS = r"(total |n\w*\.? of |# ?)?(flips|tosses|coins|throws|tries|trials)( \w+)?"
_SIZE = re.compile(rf"({_FLIPS}|times (flipped|tossed)|total|out of|n):?")
_RUNNING = re.compile(r"running|cumul|so far")
_SERIES = re.compile(r"(throw|toss|trial|round|group|team|set|try|go|student|table)\W*#|^#?$")


def count_readings(table: Table) -> list[Reading]:
    """Every way to read counts, or ticks under both sides."""
    headers = {column: plain(table.header(column)) for column in range(len(table.columns))}
    headers = {c: h for c, h in headers.items() if not cells.NOT_OBSERVED.search(h)}
    readings = _tally_across(table) or _labelled_rows(table, headers) or _headed(table, headers)
    counts = [r for r in readings if not r.unlikely and r.counted]
    counts = [r for r in counts if r.counted[min(r.counted)].role not in SIDES]  # not ticks
    lines = [[line.cell(reading.columns[0]) for line in table.body] for reading in counts]
    for index, (reason, sure) in summaries([reading.name for reading in counts], lines).items():
        counts[index].unlikely = reason if sure else ""
        table.doubts |= {} if sure else dict.fromkeys(counts[index].counted, reason)
    counts = [reading for reading in counts if not reading.unlikely]
    names = [reading.name if table.header(reading.columns[0]) else "" for reading in counts]
    alike = len(counts) > 1 and len(set(map(stem, names))) == 1
    if alike and (len(set(names)) == 1 or _SERIES.search(stem(names[0]))):  # Round 1, Round 2
        readings.append(together(EACH_COLUMN, counts))
        for reading in counts:
            reading.unlikely = "not chosen"
    return readings


def _throw(table: Table, side: str | None, header: str) -> Use:
    return Use(f"throw-{SIDES[side or 'H']}", words=(header, *table.titles))


def _tally_across(table: Table) -> list[Reading]:
    """A header of 0, 1, 2 ... heads, with a row of counts for each person or group."""
    top = table.header_lines[-1] if table.header_lines else Line(0, [], "")
    keys = {c: n for c, n in enumerate(map(whole_number, top.cells)) if n is not None}
    side = side_named(" ".join([*table.titles, *top.cells]))
    from_zero = list(keys.values()) == list(range(len(keys)))
    if len(keys) < 3 or not (from_zero or all(side_named(top.cell(c)) for c in keys)):
        return []
    use = _throw(table, side, top.cell(table.used[0]))
    reading = Reading("tally", tuple(keys), counted={(top.number, c): use for c in keys})
    for line, column in product(table.body, keys):
        _take(line, reading, {column: Use("often")})
    return [reading] if side or cells.NUMBER in "".join(table.columns[min(keys) :]) else []


def _labelled_rows(table: Table, headers: dict[int, str]) -> list[Reading]:
    """A column of sides, or of numbers of heads, with columns of how often each came up."""
    for key in table.used[:20]:
        others = {c: h for c, h in headers.items() if c != key and not _RUNNING.search(h)}
        uses = _side_labels(table, key)
        columns = [c for c, h in others.items() if uses and _count_sides(table, key, c, h, uses)]
        side = side_named(table.header(key)) or side_named(table.body[0].cell(key))
        is_tally = not columns and (columns := _tally_columns(table, key, others, side))
        readings = [table.reading(column, key) for column in columns]
        tally = {key: _throw(table, side, table.header(key))}
        for reading, line in product(readings, table.body):
            column = reading.columns[0]
            if is_tally:
                _take(line, reading, tally | {column: Use("often")}, bool(line.cell(key)))
            elif line.number in uses:
                _take(line, reading, {column: uses[line.number]}, table.numbers[column] == [1])
                reading.unlikely = "one side only" if reading.skipped and len(uses) == 2 else ""
        if readings:
            return readings
    return []


def _side_labels(table: Table, key: int) -> dict[int, Use]:
    """What the numbers in each row count, if this column says "Heads", "Tails" or "Flips"."""
    labels = {line.number: plain(line.cell(key)) for line in table.body}
    if len(one := cells.legends_in(table.header(key))) == 1 and len(labels) == 2:
        labels = {r: "h" if (t == "1") == ("heads" in one) else "t" for r, t in labels.items()}
    sides = {t: side_named(t) for t in set(labels.values()) if not t[:1].isdigit()}
    rows = {row: side for row, text in labels.items() if (side := sides.get(text))}
    if set(rows.values()) == cells.HT:
        return {row: Use(SIDES[side]) for row, side in rows.items()}
    uses = {row: Use("size") for row, text in labels.items() if _SIZE.fullmatch(text)}
    lone = len(rows) == 1 and len(labels) < 4 and len(labels[min(rows)]) > 1 and not key
    return uses | {row: _throw(table, rows[row], labels[row]) for row in rows} if lone else {}


def _count_sides(table: Table, key: int, column: int, header: str, uses: dict[int, Use]) -> bool:
    """Whether the numbers beside "Heads" and "Tails" count them, and don't just number flips."""
    roles = [use.role for use in uses.values()]
    in_pairs = all(a != b for a, b in zip(roles[::2], roles[1::2], strict=False))
    alone = sum(bool(cells.HT & set(marks)) for marks in table.columns) < 2
    alone &= len(uses) < 3 or not re.match("result|outcome|flip|toss", plain(table.header(key)))
    after = column > key or (column == table.used[0] and len(uses) == 2)
    if side_named(header) or not (_HOW_OFTEN.search(header) or (in_pairs and alone and after)):
        return False
    texts = (line.cell(column) for line in table.body if line.number in uses)
    numbers = [number for number in map(whole_number, texts) if number is not None]
    steps = sum(b - a in (0, 1) for a, b in pairwise(numbers))
    least = 1 if len(uses) == 2 and not key and numbers != [1, 2] else 4
    return sum(numbers) >= least and (len(uses) < 3 or 2 * steps < len(numbers) - 1)


def _tally_columns(table: Table, key: int, others: dict[int, str], side: str | None) -> list[int]:
    numbers, header = table.numbers[key], plain(table.header(key))
    in_order = key == table.used[0] and numbers == sorted(set(numbers))
    bits = len(numbers) != 8 and any(max(each, default=2) < 2 for each in table.numbers)
    from_zero = in_order and not bits and numbers == list(range(max(3, len(numbers))))
    lettered = any(cells.LETTERS.intersection(marks) for marks in table.columns)
    if max(numbers, default=0) < 2 or lettered or _RUNNING.search(header):
        return []
    neutral = {c for c, h in others.items() if not side_named(h) and not _SIZE.fullmatch(h)}
    often = {c for c, h in others.items() if _HOW_OFTEN.search(h) or (from_zero and h == "total")}
    often |= {c for c, h in others.items() if key == table.used[0] and re.search("throws|times", h)}
    columns = [c for c in sorted(often | neutral if in_order else often) if table.numbers[c]]
    return (columns or sorted(often - {*table.used})) if from_zero or side else []


def _headed(table: Table, headers: dict[int, str]) -> list[Reading]:
    """Columns headed by a side: in pairs, beside a number of flips, or alone."""
    headers = {c: header for c, header in headers.items() if not cells.STARTING.search(header)}
    sides = {c: side for c in headers if (side := side_named(table.header(c)))}
    readings = []
    for a, b in pairwise(list(sides)):
        names = {plain(cells.without_side(table.header(column))) for column in (a, b)}
        paired = a in sides and sides[a] != sides[b] and (len(names) == 1 or len(sides) == 2)
        if paired and (reading := _pair(table, *sorted((a, b), key=sides.__getitem__))):
            readings.append(reading)
            del sides[a], sides[b]
    free = {c: h for c, h in headers.items() if table.numbers[c] and not table.is_numbering(c)}
    sizes = [column for column, header in headers.items() if _SIZE.fullmatch(header)]
    alone = [column for column in free if column in sides and _are_counts(table, [column])]
    if not readings and not alone:  # perhaps "Throw 1, Throw 2", or a title names the side
        side = side_named(" ".join(table.titles))
        alone = [c for c, h in free.items() if side or re.match(r"(throw|toss)\W*\d", h)]
        alone = [c for c in alone if c not in sizes] if _are_counts(table, alone) else []
        sides = dict.fromkeys(alone, side or "H")
    unclear = any(re.search("head.*tail|tail.*head", free[c]) for c in free if c not in alone)
    for column in alone:
        near = [c for c in sizes if len(alone) == 1 or abs(c - column) == 1 < len(sizes)]
        near = [c for c in near if sum(table.numbers[c]) > sum(table.numbers[column])]
        near.sort(key=lambda size: (size > column) != (sizes[0] > alone[0]))
        uses = {column: _throw(table, sides[column], table.header(column))}
        uses |= dict.fromkeys(near[:1], Use("size"))
        readings.append(_fill(table, table.reading(column), uses))
    return [replace(r, unlikely="not all of the heads") for r in readings] if unclear else readings


def _are_counts(table: Table, columns: Sequence[int]) -> bool:
    """Whether numbers are counts, and not flips of 0 and 1 with a slip among them."""
    numbers = [number for column in columns for number in table.numbers[column]]
    stated = cells.counts_stated(" ".join([*table.titles, *map(table.header, columns)]))
    return sum(n > 1 for n in numbers) > (0 if min(stated, default=9) < 8 else 0.3 * len(numbers))


def _pair(table: Table, heads: int, tails: int) -> Reading | None:
    reading = table.reading(heads, tails)
    coin = cells.without_side(table.header(heads)) or table.group(min(heads, tails))
    reading.name = cells.shortened(coin) or reading.name
    used = [line for line in table.body if line.cell(heads) or line.cell(tails)]
    if 2 * sum(ticked(line, heads, tails) is not None for line in used) > len(used):
        return read_ticks(table, reading, heads, tails)
    if {*table.numbers[heads], *table.numbers[tails]} in (set(), {0}, {0, 1}):
        return None
    return _fill(table, reading, {heads: Use("heads"), tails: Use("tails")})


def _fill(table: Table, reading: Reading, uses: dict[int, Use]) -> Reading:
    """Count these columns in every row, or just in the last if they are running totals."""
    rows = [[whole_number(line.cell(column)) for column in uses] for line in table.body]
    sizes = {sum(filter(None, row)) for row in rows if None not in row}
    for line, row in zip(table.body, rows, strict=True):
        first, size = reading.columns[0], sum(filter(None, row))
        if Use("size") in uses.values() and (row[0] or 0) > (row[1] or 0):
            reading.skip((line.number, first), line.cell(first), "more than the flips")
        else:
            _take(line, reading, uses, Use("tails") in uses.values() and size in sizes)
    columns = [table.numbers[column] for column in uses]
    if len(sizes) < 2 or len(columns[0]) < 3 or columns != list(map(sorted, columns)):
        return reading
    last = max(reading.counted, default=(0,))[0]
    earlier = {cell: "a running total" for cell in reading.counted if cell[0] < last}
    steps = [list(accumulate(table.numbers[c])) for c in table.used if c not in uses]
    by_ones = len(uses) > 1 and sorted(sizes) == list(range(1, len(rows) + 1))
    named = _RUNNING.search(plain(table.header(reading.columns[0]) + reading.name))
    if named or by_ones or columns[0] in steps or (columns[0][0] < 3 and len(sizes) > 15):
        reading.counted = {c: use for c, use in reading.counted.items() if c not in earlier}
        reading.unlikely, table.why = "a running total", table.why | earlier
    elif len(uses) > 1 or len(rows) > 4:
        table.doubts = {c: why for c, why in table.doubts.items() if c[0] != last} | earlier
    return reading


def _take(line: Line, reading: Reading, uses: dict[int, Use], blank_is_zero: bool = True) -> None:
    """Count all of these cells in a row, or none of them."""
    filled = [column for column in uses if line.cell(column) or not blank_is_zero]
    wrong = [column for column in filled if whole_number(line.cell(column)) is None]
    for column in wrong:
        reading.skip((line.number, column), line.cell(column), "not a count")
    reading.counted |= {} if wrong else {(line.number, c): use for c, use in uses.items()}


def bare_numbers(table: Table, coins: int) -> list[Reading]:
    """Typed numbers such as "3 4 2 5". Eight of them could be either throws or a tally."""
    places = [(line.number, column) for line in table.body for column in table.used]
    numbers = [number for each in table.numbers for number in each]
    if table.top or min(len(table.body), len(table.used)) > 1 or len(numbers) < max(3, len(places)):
        return []
    roles = {"throws": "throw-heads"} if max(numbers) <= coins else {}
    roles |= {"tally": "often"} if len(places) == coins + 1 else {}
    return [Reading(name, counted=dict.fromkeys(places, Use(role))) for name, role in roles.items()]
