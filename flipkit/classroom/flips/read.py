"""`read_flips`: from a file to an account of every cell in it, or to a question."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from flipkit import workbook
from flipkit.classroom.flips import _text
from flipkit.classroom.flips._adding import USUAL_COINS, Sums
from flipkit.classroom.flips.cells import SIDES, flips_in, plain
from flipkit.classroom.flips.flips import Ambiguous, Flips, Skipped
from flipkit.classroom.flips.reading import EACH_SHEET, ROLES, Reading
from flipkit.classroom.flips.sheet import Sheet
from flipkit.errors import FlipkitError, suggest
from flipkit.files import check_size, read_bytes
from flipkit.words import count_of, listed
from flipkit.workbook import Cell, blocks

COINS = re.compile(r"[1-9][0-9]{0,8}")
_TOTALS = {"without-totals": "leave it out", "with-totals": "count it as more flips"}
_NOTHING = (
    "found no flips that are safe to count. Write them as H and T, heads and tails, or 0 and 1, or "
    'give counts under "Heads" and "Tails". On a page, you can also pick their cells in the sheet.'
)


def read_flips(
    source: str | os.PathLike[str] | bytes,
    *,
    column: str | int | None = None,
    sheet: str | None = None,
    one: str | None = None,
    coins: int | None = None,
) -> Flips:
    """The flips in a CSV, TSV, xlsx or text file, in such a file's bytes, or in typed text.

    Raises Ambiguous, with the choices, if the file needs `column`, `sheet`, `one` (whether
    1 means "heads" or "tails") or `coins` (how many each count of heads is out of).

    >>> print(read_flips("htt T HH, t"))
    7 flips: 3 heads and 4 tails. The longest run is 3.
    """
    side = SIDES.get(flips_in(str(one)))
    if one is not None and not side:
        raise FlipkitError(f"1 can't mean {one!r}. Choose heads or tails.")
    if coins is not None and not COINS.fullmatch(str(coins)):
        raise FlipkitError(f"a throw can't have {coins!r} coins. Choose a whole number from 1 up.")
    answers = {"column": column, "sheet": sheet, "one": side, "coins": coins}
    given = {option: str(answer) for option, answer in answers.items() if answer is not None}
    return Account(sheets_in(_contents(source), int(coins or 0)), given).flips()


def _contents(source: object) -> bytes:
    if isinstance(source, str):
        check_size(len(source), "this text")
        typed = "\n" in source or flips_in(source) or re.fullmatch(r"[^./\\]*[ ,][^./\\]*", source)
        if typed and not os.path.isfile(source):
            source = source.encode(errors="replace")
    if isinstance(source, str | os.PathLike):
        return read_bytes(source)
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    kind = type(source).__name__
    raise FlipkitError(f"can't read flips from a {kind}. Give a file's name, its bytes or text.")


def sheets_in(data: bytes, coins: int = 0) -> dict[str, Sheet]:
    """The sheets by name. A text file is one sheet with no name."""
    check_size(len(data), "this file")
    if workbook.is_workbook(data):
        return {n: Sheet(rows, (), coins) for n, rows in workbook.read_workbook(data).items()}
    if not (text := workbook.plain_text(data)).strip():
        raise FlipkitError("this file is empty. Check that it was saved.")
    return {"": _text.sheet(text, coins)}


class Account:
    """One go at reading. If it stops at a question, the page can show how far it got."""

    def __init__(self, sheets: Mapping[str, Sheet], answers: Mapping[str, str]) -> None:
        self.sheets, self.answers = sheets, answers
        self.sums = Sums(int(answers.get("coins", 0)) or None)
        self.readings: dict[str, Reading] = {}
        self.left_out: dict[str, dict[Cell, str]] = {}

    def flips(self) -> Flips:
        legends, skipped = dict[str, str](), list[Skipped]()
        for name in self.sheets_chosen():
            reading = self._settled(name)
            self.sums.notes += [*self._described(name), *reading.notes]
            self.sums.add(reading, self.sheets[name].text)
            where = f"{name}!" if len(self.sheets) > 1 else ""
            skipped += [s._replace(cell=where + s.cell) for _, s in sorted(reading.skipped.items())]
            legends |= reading.legends or self.sheets[name].legends
        if not self.sums.size:
            raise FlipkitError(_NOTHING)
        sequences, throws = self.sums.sequences, sorted(self.sums.throws.items())
        if any("0" in each or "1" in each for each in sequences):
            sides = str.maketrans("10" if self._meaning_of_one(legends) == "heads" else "01", "HT")
            sequences = [sequence.translate(sides) for sequence in sequences]
        sizes = set() if sequences else {sum(throw) for throw, _ in throws}
        is_tally = len(sizes) == 1 and (self.sums.throws.total() > 1 or sizes == {USUAL_COINS})
        coins = self.sums.assumed and next(iter(self.sums.assumed.choices))
        assumed = [f"This assumes that each count is out of {coins} flips."] if coins else []
        return Flips(
            flips=self.sums.size,
            heads=sum(h * times for (h, _), times in throws) + "".join(sequences).count("H"),
            sequences=tuple(sequences),
            tally={heads: times for (heads, _), times in throws} if is_tally else None,
            coins=sizes.pop() if is_tally else None,
            skipped=tuple(skipped),
            notes=tuple(dict.fromkeys(assumed + self.sums.notes)),
            _assumed="".join(assumed),
        )

    def sheets_chosen(self) -> list[str]:
        wanted = self.answers.get("sheet")
        if wanted is not None and "" in self.sheets:
            raise FlipkitError("only an xlsx workbook has sheets. Leave the sheet out.")
        names = [name for name, sheet in self.sheets.items() if sheet.likely] or list(self.sheets)
        if wanted is not None and (wanted != EACH_SHEET or wanted in self.sheets):
            if named := [name for name in names if plain(name) == plain(wanted)]:
                return named[:1]
            raise FlipkitError(f"no sheet of flips is called {wanted!r}. {suggest(wanted, names)}")
        sizes = {n: size for n in names if names[1:] and (size := self._size(self.sheets[n]))}
        if wanted is None and len(sizes or [n for n in names if self.sheets[n].likely]) > 1:
            raise Ambiguous("sheet", "Which sheet holds the flips?", _choices(sizes, names))
        if others := [name for name in self.sheets if name not in (sizes or names)]:
            self.sums.notes.append(f"Left out sheet {listed(others)}: nothing safe to count.")
        return list(sizes or names)

    def _size(self, sheet: Sheet) -> int:
        try:
            return sum(Sums(self.sums.coins).add(r, sheet.text).size for r in sheet.likely)
        except FlipkitError:  # one sheet's trouble mustn't block the others
            return 0

    def reading(self, name: str, column: str | None) -> Reading:
        return self.sheets[name].chosen(column)

    def _settled(self, name: str) -> Reading:
        """A sheet's reading, less any doubtful totals that the user doesn't want."""
        sheet = self.sheets[name]
        column, *totals = re.split(r"(?:^|,)(with(?:out)?-totals)$", self.answers.get("column", ""))
        reading = self.reading(name, column or None)
        unsettled = (sheet.doubts.keys() & reading.counted.keys()) - reading.picked
        doubts = {cell: sheet.doubts[cell] for cell in sorted(unsettled)}
        dropped = doubts if "without-totals" in totals else {}
        kept = {cell: use for cell, use in reading.counted.items() if cell not in dropped}
        self.readings[name] = reading = replace(reading, counted=kept)
        self.left_out[name] = {c: doubts.get(c, why) for c, why in sheet.left_out(reading).items()}
        if doubts and not totals and (len(doubts) < len(reading.counted) or not column):
            doubt = f"{blocks(doubts)} may be {listed(dict.fromkeys(doubts.values()), 'or')}."
            choices = {f"{column},{key}".lstrip(","): about for key, about in _TOTALS.items()}
            raise Ambiguous("column", f"{doubt} Should that be counted?", choices)
        return reading

    def _described(self, name: str) -> list[str]:
        """A sentence for each role that cells have, and for each reason that cells are left out."""
        groups: dict[tuple[str, str], list[Cell]] = defaultdict(list)
        for cell, use in self.readings[name].counted.items():
            groups["Counted", f" as {ROLES[use.role]}"].append(cell)
        for cell, reason in self.left_out[name].items():
            groups["Left out", f": {reason}"].append(cell)
        where = f" in sheet {name}" if len(self.sheets) > 1 else ""
        return [f"{verb} {blocks(cells)}{where}{what}." for (verb, what), cells in groups.items()]

    def _meaning_of_one(self, stated: dict[str, str]) -> str:
        if len(stated) != 1 and "one" not in self.answers:
            doubt = "The file says both things about" if stated else "Nothing says"
            choices = {"heads": "1 is heads and 0 is tails", "tails": "1 is tails and 0 is heads"}
            raise Ambiguous("one", f"{doubt} what 1 means. Is it heads or tails?", choices)
        one = self.answers.get("one") or min(stated)
        said = [f", {'as' if s == one else 'though'} the file says “{stated[s]}”" for s in stated]
        self.sums.notes.append(f"1 was read as {one}{''.join(said)}.")
        return one


def _choices(sizes: Mapping[str, int], names: list[str]) -> dict[str, str]:
    choices = {name: count_of(size, "flip") for name, size in sizes.items()}
    total = sum(sizes.values())
    for name in (name for name, size in sizes.items() if len(sizes) > 2 and 2 * size == total):
        return choices | {name: f"{choices[name]}, as many as all the others together"}
    every = {EACH_SHEET: f"all of them, {count_of(total, 'flip')}"}
    return choices | every if sizes else dict.fromkeys(names, "counts of heads")
