"""From the roles of cells to heads and tails. Nothing here knows about layouts."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from flipkit.classroom.flips.cells import counts_stated, flips_at, whole_number
from flipkit.classroom.flips.flips import Ambiguous
from flipkit.classroom.flips.reading import Reading, Use
from flipkit.errors import FlipkitError
from flipkit.workbook import Cell, address

ByRole = dict[str, dict[Cell, int]]
USUAL_COINS = 7
UNKNOWN = 10**15  # coins, for comparing readings: the side that a count doesn't give stands out
_HOW_MANY = "The file leaves it unclear: how many coins, or flips, is each count out of?"


@dataclass
class Sums:
    coins: int | None = None  # in each throw, if the user has said
    sequences: list[str] = field(default_factory=list)  # in H and T, or still in 1 and 0
    throws: Counter[tuple[int, int]] = field(default_factory=Counter)  # by heads and tails
    notes: list[str] = field(default_factory=list)
    assumed: Ambiguous | None = None  # a question whose first choice was taken for granted

    @property
    def size(self) -> int:
        return sum(map(len, self.sequences)) + sum(sum(t) * n for t, n in self.throws.items())

    def add(self, reading: Reading, text: Callable[[Cell], str]) -> "Sums":
        people: dict[Hashable, list[str]] = defaultdict(list)
        numbers: ByRole = defaultdict(dict)
        for cell, (role, person, _) in sorted(reading.counted.items()):
            if role in ("flips", "H", "T"):
                people[person].append(flips_at(text(cell)) if role == "flips" else role)
            else:
                numbers[role][cell] = whole_number(text(cell)) or 0
        if any(n >= 100 for cells in numbers.values() for n in cells.values()):
            for cells in numbers.values():  # beside 988, "1.000" is a thousand
                cells |= {c: 1000 * n for c, n in cells.items() if text(c).endswith(".000")}
        self.sequences += map("".join, people.values())
        heads, tails = numbers["heads"].values(), numbers["tails"].values()
        pairs = zip(heads, tails, strict=True)
        self.throws.update(pairs if len(heads) == len(tails) else [(sum(heads), sum(tails))])
        self._add_throws(reading, numbers, text)
        return self

    def _add_throws(self, reading: Reading, numbers: ByRole, text: Callable[[Cell], str]) -> None:
        sizes, often = numbers["size"], numbers["often"]
        keys = numbers["throw-heads"] | numbers["throw-tails"]
        keys = keys or {cell: place for place, cell in enumerate(often)}  # a bare tally is from 0
        times, shared = Counter(() if often else list(keys)), Counter[Cell]()
        for cell, key in _in_line(often, keys):
            times[key] += often[cell]
        for key, size in _in_line(keys, sizes) if sizes else ():  # counts may share one size
            shared[size] += keys[key]
        tallies: dict[tuple[Use, int], Counter[int]] = defaultdict(Counter)
        for cell, number in shared.items():
            tallies[Use("tails" if numbers["throw-tails"] else "heads"), sizes[cell]][number] += 1
        for cell, number in () if sizes else keys.items():
            own = max(counts_stated(text(cell)), default=0)  # as in "4/10"
            tallies[reading.counted[cell], own][number] += times[cell]
        for (use, known), tally in tallies.items():
            coins = known or self.coins or self._coins(use, tally, bool(often))
            if (most := max(+tally, default=0)) > coins and self.coins != UNKNOWN:
                raise FlipkitError(f"a count of {most} is over {coins}. Check how many coins.")
            for n, count in (+tally).items():
                self.throws[(coins - n, n) if "tails" in use.role else (n, coins - n)] += count

    def _coins(self, use: Use, tally: Counter[int], is_listed: bool) -> int:
        """How many coins were in a throw: as stated, or else as assumed, or else a question."""
        most, throws = max(+tally, default=1), tally.total() or 1
        mean = sum(number * count for number, count in tally.items()) / throws
        stated = {n: words for words in use.words[::-1] for n in counts_stated(words)}
        fitting = [n for n in stated if n >= most]  # a title's may be of throws, or of everyone's
        firm = [n for n in fitting if re.search(r"(?i)coins|each|\bper|of|times", stated[n])]
        usable = [n for n in fitting if stated[n] == use.words[0]] or firm
        usable = usable or [n for n in fitting if abs(mean / n - 0.5) < 0.25]
        if len(usable) > 1:
            usable = [n for n in usable if re.search(rf"(?i)\b{n}\D(\w+ )?coins", stated[n])]
        full = max(tally) if is_listed and sorted(tally) == list(range(len(tally))) else 0
        usual = [n for n in (USUAL_COINS, 10, 20, 25, 50, 100, 200, 500, 1000) if n >= most][:3]
        choices = [n for n in (*usable, *fitting, full, *usual) if n >= most] or [most]
        doubt = Ambiguous("coins", _HOW_MANY, {str(n): f"each out of {n:,}" for n in choices})
        coins, said = choices[0], stated.get(choices[0], "")
        if len(usable) != 1 if stated else coins != max(full, USUAL_COINS):
            raise doubt
        clear = said == use.words[0] or (coins in firm and (coins != throws or "coins" in said))
        self.assumed = self.assumed if (said and clear) or coins == full == USUAL_COINS else doubt
        if said:
            self.notes.append(f"Each count is out of {coins:,}, as the file says “{said:.60}”.")
        return coins


def _in_line(cells: Iterable[Cell], others: Iterable[Cell]) -> Iterable[tuple[Cell, Cell]]:
    """Each cell, with the nearest of the others in its row, or else in its column."""
    lines: dict[tuple[int, int], list[Cell]] = defaultdict(list)
    for other in others:
        lines[0, other[0]].append(other)
        lines[1, other[1]].append(other)
    for cell in cells:
        if not (found := lines[0, cell[0]] or lines[1, cell[1]]):
            raise FlipkitError(f"nothing in line with {address(cell)} goes with it. Pick that too.")
        yield cell, min((c[0] > cell[0], abs(sum(c) - sum(cell)), c) for c in found)[2]
