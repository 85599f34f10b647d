"""What reading a file gives: the flips, or a question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.probability.runs import longest_run
from flipkit.words import count_of


class Skipped(NamedTuple):
    """A cell that should have held a flip, and didn't."""

    cell: str
    text: str
    reason: str

    def __str__(self) -> str:
        return f"{self.cell}: " + (f"{self.text!r} is {self.reason}" if self.text else "empty")


@dataclass(frozen=True)
class Flips:
    """Coin flips read from a file, with an account of how they were read."""

    flips: int
    heads: int
    sequences: tuple[str, ...] = field(default=(), repr=False)
    """The flips in order, such as "HTTH": one for each person, if the file gives the order."""
    tally: Mapping[int, int] | None = field(default=None, hash=False)
    """From a tally: how many throws gave each number of heads."""
    coins: int | None = None
    """From a tally: how many coins were in each throw."""
    skipped: tuple[Skipped, ...] = field(default=(), repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    """What was read and assumed, and each cell with a number or a side that was left out."""
    _assumed: str = field(default="", repr=False)

    @property
    def tails(self) -> int:
        return self.flips - self.heads

    @cached_property
    def longest_run(self) -> int | None:
        """The most heads, or tails, in a row within one sequence. None if the order is unknown."""
        return max(map(longest_run, self.sequences), default=None)

    def __str__(self) -> str:
        sides = f"{count_of(self.heads, 'head')} and {count_of(self.tails, 'tail')}"
        run = f" The longest run is {self.longest_run:,}." if self.longest_run else ""
        return f"{count_of(self.flips, 'flip')}: {sides}.{run} {self._assumed}".strip()

    def _skipped_lines(self, most: int) -> list[str]:
        more = len(self.skipped) - most
        return [str(cell) for cell in self.skipped[:most]] + [f"and {more:,} more"] * (more > 0)

    def _repr_html_(self) -> str:
        skipped = [f"Skipped {'; '.join(self._skipped_lines(30))}."] if self.skipped else []
        rows = [[line] for line in (*self.notes, *skipped)]
        return markup.table(str(self), ["How they were read"], rows)


class Ambiguous(FlipkitError):
    """The file can be read in more than one way. Read it again with `option` set to a choice."""

    def __init__(self, option: str, question: str, choices: Mapping[str, str]) -> None:
        super().__init__(option, question, choices)
        self.option = option
        """The name of the option that settles it: sheet, column, one or coins."""
        self.question = question
        self.choices = dict(choices)
        """Each possible answer, with a few words about it."""

    def __str__(self) -> str:
        lines = [f"  {self.option}={value!r}  ({about})" for value, about in self.choices.items()]
        return "\n".join([f"{self.question} Add one of these:", *lines])
