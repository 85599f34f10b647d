"""Text as either flips that someone typed, or the rows of a table."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from statistics import mode

from flipkit.classroom.flips import cells
from flipkit.classroom.flips.cells import flips_in, mark, shortened, typed_flips
from flipkit.classroom.flips.flips import Skipped
from flipkit.classroom.flips.reading import EACH_ROW, Reading, Use
from flipkit.classroom.flips.sheet import Sheet
from flipkit.workbook import MAX_ROWS, Row, check_cells

Splitter = Callable[[str], Iterable[list[str]]]

_SEPARATORS = "\t;|,"  # the comma is last, as it also turns up in names and decimals
_LABELLED = re.compile(r"([^:,;\t]*[^\s:,;]) *:(?!\d\d)(.*)")
_AMOUNT = r"\d+(?:[,.]\d{3}\b)*"
_COUNT = re.compile(rf"(?i)\b({_AMOUNT}) ?(heads?|tails?|h|t|flips|tosses)\b")


def sheet(text: str, coins: int) -> Sheet:
    if declared := re.match(r'"?sep=([^\n"])"?.*\n', text, re.IGNORECASE):  # as Excel allows
        return Sheet(_rows(text[declared.end() :], partial(_delimited, declared[1])))
    sized = re.sub(rf"(?i)out of ({_AMOUNT})( flips| tosses)?", r"\1 flips", text[:20_001])
    turned = re.sub(rf"(?i)\b(heads|tails|h|t) ?[ :=x×-] *({_AMOUNT})\b", r"\2 \1", sized)
    if len(text) <= 20_000 and (rows := _counts_in_words(sized) or _counts_in_words(turned)):
        return Sheet(rows)
    lines = islice(re.finditer(r"(?m)^.*\S.*", text), 200)
    sample = [line[0].lstrip(" ").rstrip()[:5000] for line in lines]
    split = _splitter(sample)
    return _typed(text) if _is_typed(sample, split) else Sheet(_rows(text, split), coins=coins)


def _counts_in_words(text: str) -> list[Row]:
    """Sentences such as "Ana got 27 heads and 23 tails", as a table."""
    found = _COUNT.findall(text)
    lines = [text] if len(found) < 4 else text.strip().split("\n")
    headers = {word: cells.SIDES.get(flips_in(word), "flips").title() for _, word in found}
    counts = [{headers[word]: number for number, word in _COUNT.findall(line)} for line in lines]
    more = re.search(r"(?i)\b(heads|tails|[ht]+)\b|\d[,;\t]\s*\d", _COUNT.sub("#", text))
    numbered = cells.counts_up([0, *(cells.whole_number(number) or 0 for number, _ in found)])
    if max(map(len, counts)) < 2 or more or numbered or sum(map(len, counts)) < len(found):
        return []
    sides = sorted(set(headers.values()))
    names = [_COUNT.split(line)[0].strip(" ,;:\t") for line in lines]
    rows = [[name, *(c.get(s, "") for s in sides)] for name, c in zip(names, counts, strict=True)]
    return [Row(*row) for row in enumerate([["Name", *sides], *rows], 1)]


def _rows(text: str, split: Splitter) -> list[Row]:
    check_cells(max(map(text.count, _SEPARATORS)), text.count("\n"))
    rows, size = [], 0
    for number, row in enumerate(split(text), 1):
        check_cells(size := size + len(row), columns=len(row))
        rows.append(Row(number, row))
    return rows


def _splitter(sample: list[str]) -> Splitter:
    """The way of splitting lines that suits the most of them."""
    labelled = [found[2] for line in sample if (found := _LABELLED.fullmatch(line))]
    if 2 * sum(bool(flips_in(x)) or mark(x) in cells.NUMBERS for x in labelled) > len(sample):
        return lambda text: (line.split(":", 1) for line in text.split("\n"))  # "Ana: H T T H"

    def lines_split(split: Splitter) -> int:
        return sum(len(row) > 1 for row in split("\n".join(sample)))

    best = max((partial(_delimited, separator) for separator in _SEPARATORS), key=lines_split)
    singles = sum(mark(line) not in (cells.WORD, cells.EMPTY) for line in sample)
    if lines_split(best) > singles / 2 or 2 * lines_split(best) > len(sample):
        return best
    return _spaced if 2 * lines_split(_spaced) > len(sample) else partial(_delimited, "\t")


def _delimited(separator: str, text: str) -> Iterable[list[str]]:
    try:
        lines = io.StringIO(text)
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):  # a stray quotation mark mustn't swallow the rows after it
        return ([cell.strip('" ') for cell in line.split(separator)] for line in text.split("\n"))


def _spaced(text: str) -> Iterator[list[str]]:
    """Columns with spaces between. The flips at the end of "Ana Li H T T" stay in one cell."""
    if not re.search(r"(?i)\bt(ails?)?\b", text):
        text = re.sub(r"(?i)(?<=\d) +heads?\b", "\xa0heads", text)  # "3 heads" is a count
    lines = [line.strip() for line in text.split("\n")]
    aligned = 2 * sum("  " in line for line in lines) > sum(map(bool, lines))
    usual = mode([len(line.split()) for line in lines if line] or [1])
    for line in lines:
        words = re.split("  +" if aligned else " +", line)
        marks = "".join(map(mark, words))
        label = len(marks.rstrip("HT" + cells.SEQUENCE))
        if not aligned and label and len(words) - label > 1 and marks[label:] != "HT":
            words = [" ".join(words[:label]), " ".join(words[label:])]
        elif not aligned and label == len(words) - 1 > 0:  # names may be one word or several
            words = [*(words[:-1] + [""] * usual)[: usual - 1], words[-1]]
        yield words


def _is_typed(sample: list[str], split: Splitter) -> bool:
    """Whether the lines are mostly flips, and not the rows of a grid."""
    typed = [line for line in sample if typed_flips(line)[0]]
    if 2 * len(typed) <= len(sample):
        return False
    if all(len(typed_flips(line)[0]) == 1 for line in typed):
        return len(typed) == len(sample) and bool(flips_in(" ".join(typed)))  # else it has a header
    rows = list(split("\n".join(sample)))
    if len(rows) < 2 or mode(widths := list(map(len, rows))) < 2:
        return True
    has_header = sample[0] != typed[0] and widths[0] == max(widths)
    several = any(mark(cell) == cells.SEQUENCE for row in rows for cell in row)
    loose = not has_header and (several or 5 * widths.count(mode(widths)) < 3 * len(rows))
    return not (has_header and len(set(widths)) == 1) if split is _spaced else loose


def _typed(text: str) -> Sheet:
    """Typed flips: a sheet with one cell for each line."""
    text = (text.count("\n") > MAX_ROWS and flips_in(text)) or text
    check_cells(0, text.count("\n"))
    rows = [Row(n, [line]) for n, line in enumerate(text.split("\n"), 1) if line.strip(" \t,;")]
    read = [typed_flips(row.cells[0]) for row in rows]
    in_letters = sum(len(flips) * (1 if flips[:1] in "HT" else -1) for flips, _ in read) >= 0
    whole = Reading("text", aliases=("A", "1"))
    for (number, (line,)), (flips, slips) in zip(rows, read, strict=True):
        if is_flips := flips and (flips[0] in "HT") == in_letters:
            whole.counted[number, 0] = Use("flips")
        if wrong := " ".join(slips) if is_flips else line:
            whole.skipped[number, 0] = Skipped(f"line {number}", shortened(wrong), "not a flip")
    people = {cell: Use("flips", cell) for cell in whole.counted}
    by_line = Reading(EACH_ROW, counted=people, skipped=whole.skipped, unlikely="not chosen")
    if len(whole.counted) > 1 and any(len(flips) > 1 for flips, _ in read):
        whole.notes.append("The lines were read as one sequence, so a run can cross them.")
    return Sheet(rows, [whole, by_line])
