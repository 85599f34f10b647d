"""What a class's results for one activity mean, and how to draw them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flipkit.probability import Distribution

Measure = Callable[[Any], Iterable[Any] | Mapping[Any, int]]

_USUAL: dict[str, tuple[str, Measure]] = {
    "number": ("Answer", lambda number: [number]),
    "choice": ("Answer", lambda choice: [choice]),
    "tally": ("Outcome", dict),
    "flips": ("Heads", lambda flips: [flips.count("H")]),
    "game": ("Winner", lambda game: [f"Seat {seat + 1}" for seat in game.winners] or ["Stalled"]),
}


@dataclass(frozen=True)
class Activity:
    key: str
    title: str
    kind: str
    axis: str = ""
    exact: Callable[[Any], Distribution[Any] | None] | None = None
    """From the rules, or None if the results named none, to what `measure` should give."""
    measure: Measure | None = None
    """From one result's value to what is counted: a list of things, or a tally of them."""

    def __post_init__(self) -> None:
        if not self.axis:
            object.__setattr__(self, "axis", _USUAL[self.kind][0])

    def observations(self, value: Any) -> Iterable[Any] | Mapping[Any, int]:
        return (self.measure or _USUAL[self.kind][1])(value)
