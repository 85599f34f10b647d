"""What every puzzle offers, whichever game it is from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Line(NamedTuple):
    """A position, and some moves from it."""

    start: Any
    moves: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """Sentences, and whichever of the rest back them up."""

    words: list[str]
    sums: list[tuple[str, str, str]] = field(default_factory=list)
    """Rows of a move, the working, and what it comes to."""
    line: Line | None = None
    """One way that the game could go, to be watched with every card showing."""
    steps: list[str] = field(default_factory=list)
    """That line in words."""


class Puzzle(Protocol):
    """Seat 0 is to move. `neutral` words have nothing to do with gambling."""

    @property
    def others(self) -> tuple[str, ...]:
        """The names of the other players."""

    @property
    def task(self) -> str: ...

    @property
    def setting(self) -> Line:
        """What leads to the position."""

    @property
    def best(self) -> tuple[Any, ...]:
        """Every right answer."""

    @property
    def obvious(self) -> Any:
        """The move that tempts, which is never one of them."""

    @property
    def lesson(self) -> int:
        """The number of the lesson that teaches the idea."""

    def judge(self, move: Any, neutral: bool = False) -> Explanation:
        """What comes of a wrong move. It does not give the answer away."""

    def explain(self, neutral: bool = False) -> Explanation:
        """The answer, and why the obvious move is worse."""


def pick(rng: Random, options: Sequence[T]) -> T:
    """Python promises the same `random()` from a seed in every version, but not `choice`."""
    return options[int(rng.random() * len(options))]
