"""What a Flip Seven player sees. Only the coins still to land are unknown."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any

from flipkit.flipseven.moves import Move
from flipkit.flipseven.words import sheets_html

if TYPE_CHECKING:
    from flipkit.flipseven.rules import Rules
    from flipkit.flipseven.state import State
    from flipkit.turns.question import Question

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

    @property
    def question(self) -> Question | None:
        """What a house rule is asking, if one is. Its answers are in `moves`."""
        return None

    @property
    def counters(self) -> dict[str, Any]:
        """What house rules keep count of: the table's value, or a tuple with one for each seat."""
        return {}

    def imagine(self, rng: Random) -> State:
        """This position as a state, with fresh luck to come. A bot can try moves on it."""
        coins = self.call, self.matches, self.misses, self.reflips_left
        blank = self.rules.start(len(self.sheets), rng.getrandbits(48))
        return type(blank)(self.rules, blank._seed, self.sheets, self.player, *coins, self.winners)

    def _repr_html_(self) -> str:
        return sheets_html(self)


class SubclassView(View):
    """A view from a subclass of State. Its rules may not show that, and the solvers must know."""

    __slots__ = ()
