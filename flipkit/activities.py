"""What a class's results for one activity mean, and how to draw them."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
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


def new_author() -> str:
    """A random id, so that two students with one nickname and one answer both count."""
    return secrets.token_hex(4)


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
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The words to show for a choice: by its id, and by any older words that codes may hold."""

    def __post_init__(self) -> None:
        if not self.axis:
            object.__setattr__(self, "axis", _USUAL[self.kind][0])

    def shown(self, value: Any) -> Any:
        return self.labels.get(value, value) if isinstance(value, str) else value

    def observations(self, value: Any) -> Iterable[Any] | Mapping[Any, int]:
        return (self.measure or _USUAL[self.kind][1])(self.shown(value))
