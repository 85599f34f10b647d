"""The steps of a turn: call, toss, then keep or reflip."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Call:
    """Choose "heads" or "tails" for this turn."""

    side: str

    def __repr__(self) -> str:
        return f"Call({self.side!r})"


@dataclass(frozen=True, slots=True)
class Toss:
    """Luck's step: how many of the coins in the air land heads."""

    heads: int


@dataclass(frozen=True, slots=True)
class Keep:
    """Score the coins as they lie."""


@dataclass(frozen=True, slots=True)
class Reflip:
    """Throw again this many coins that match the call, and this many that miss it."""

    matches: int = 0
    misses: int = 0


Move = Call | Toss | Keep | Reflip
CALLS = (Call("heads"), Call("tails"))
