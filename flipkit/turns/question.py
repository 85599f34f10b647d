"""What a game is waiting for: a player's choice, or luck."""

from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Kind = Literal["move", "choice", "seat", "card", "box", "roll", "coin", "chance", "draw"]


class Question(NamedTuple):
    seat: int
    moves: tuple[Any, ...]
    """The possible answers."""
    kind: Kind = "move"
    """What the answers are. "move" is for the game's own moves, and the rest come from rules."""
    text: str = ""
    """What to ask the player."""
    rule: str = ""
    """The title of the rule or card that is asking, or that has changed the moves on offer."""
    chances: Mapping[Any, Fraction] = MappingProxyType({})
    """Each answer's chance, if it is luck that answers."""
    is_secret: bool = False
    """Whether only this seat may know the answer."""
    is_blind: bool = False
    """Whether not even this seat may: luck picks among another player's cards."""


class Target(NamedTuple):
    """Pick the seat that a Lucky Card or a rule is aimed at."""

    seat: int
    kind: str = "target"

    def __repr__(self) -> str:
        return f"Target({self.seat!r})"
