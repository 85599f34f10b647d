"""What a Flip Seven player sees. Only the coins still to land are unknown."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from flipkit.flipseven.moves import Move
from flipkit.flipseven.words import sheets_html

if TYPE_CHECKING:
    from flipkit.flipseven.rules import Rules

Sheet = tuple[int, ...]
"""The boxes still to tick: sheet[2] is the number of Doubles needed."""


@dataclass(frozen=True, slots=True)
class View:
    """One seat's view of a game of Flip Seven."""

    seat: int
    player: int
    """The seat whose turn it is."""
    call: str | None
    """"heads" or "tails", or None before the call."""
    matches: int
    """Coins on the table that match the call."""
    misses: int
    reflips_left: int
    needs: Sheet
    """This seat's boxes still to tick, by count of matches: needs[2] is for Doubles."""
    sheets: tuple[Sheet, ...]
    """What every seat needs."""
    winners: tuple[int, ...]
    moves: tuple[Move, ...] = field(repr=False)
    rules: Rules = field(repr=False)

    def _repr_html_(self) -> str:
        return sheets_html(self)


class SubclassView(View):
    """A view from a subclass of State. Its rules may not show that, and the solvers must know."""

    __slots__ = ()
