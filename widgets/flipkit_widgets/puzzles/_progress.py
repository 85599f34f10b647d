"""What a student has done with each puzzle. It is a stored format: see docs/formats.md."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, Self

from flipkit.playing.loading import check_version
from flipkit.typed import from_data

VERSION = 1

Result = Literal["tried", "shown", "solved", "first try"]
SOLVED = ("solved", "first try")


@dataclass
class Progress:
    """A puzzle's key is its game and its name, such as "flipd/12" or "flipd/2027-03-14"."""

    version: int = VERSION
    results: dict[str, Result] = field(default_factory=dict)
    """Each is an entry of its own, so two tabs' results merge."""
    open: str = ""
    """A date, and the key of the puzzle that was last up on that day."""

    @classmethod
    def read(cls, saved: Any) -> Self:
        if isinstance(saved, dict):
            check_version(saved.get("version", VERSION), VERSION, "list of puzzles")
        progress: Self = from_data(cls, saved)
        return progress

    def is_done(self, key: str) -> bool:
        """Has its answer been seen? From then on, its result stands."""
        return self.results.get(key, "tried") != "tried"

    def note(self, key: str, result: Result) -> None:
        if not self.is_done(key):
            is_first = result == "solved" and key not in self.results
            self.results[key] = "first try" if is_first else result

    def solved(self, game: str) -> int:
        return sum(k.startswith(f"{game}/") and r in SOLVED for k, r in self.results.items())

    def next_number(self, game: str, after: int) -> int:
        return next(n for n in count(after + 1) if not self.is_done(f"{game}/{n}"))
