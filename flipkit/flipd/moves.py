"""The kinds of move.

They are named tuples because Python compares those quickly. Each ends with its kind, so that
Target(1) never equals Mystery(1).
"""

from typing import NamedTuple

from flipkit.turns.question import Target

__all__ = ["Card", "Lucky", "Move", "Mystery", "Play", "Run", "Target"]

Card = int | str
"""A number, or the name of a Lucky Card."""


class Play(NamedTuple):
    """Play this many cards of one number from the hand, and this many from the Face-Up cards."""

    number: int
    hand: int = 0
    face_up: int = 0
    kind: str = "play"

    def __repr__(self) -> str:
        hand = f", hand={self.hand!r}" if self.hand else ""
        face_up = f", face_up={self.face_up!r}" if self.face_up else ""
        return f"Play({self.number!r}{hand}{face_up})"


class Lucky(NamedTuple):
    """Play a Lucky Card, from the hand unless `face_up` is set."""

    name: str
    face_up: bool = False
    kind: str = "lucky"

    def __repr__(self) -> str:
        return f"Lucky({self.name!r}{', face_up=True' if self.face_up else ''})"


class Run(NamedTuple):
    """Play several numbers together, where a house rule offers it. Face-Up copies go first."""

    numbers: tuple[int, ...]
    kind: str = "run"

    def __repr__(self) -> str:
        return f"Run({self.numbers!r})"


class Mystery(NamedTuple):
    """Play a Mystery card blind. Places count from 0 among those left."""

    place: int
    kind: str = "mystery"

    def __repr__(self) -> str:
        return f"Mystery({self.place!r})"


Move = Play | Lucky | Target | Mystery
