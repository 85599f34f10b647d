"""How a board is shown. These can change in the middle of a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from flipkit.errors import FlipkitError, suggest

PACES = {"slow": 1.5, "normal": 0.85, "fast": 0.4, "instant": 0.0}
"""Seconds in a beat. A bot waits a beat or two, as the last move deserves."""


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    coach: bool = False
    neutral: bool = False
    chosen: dict[str, Any] = field(default_factory=dict)
    """What a player set on the page. Only that is saved, so editing the cell still has effect."""

    @property
    def values(self) -> dict[str, Any]:
        return {"pace": self.pace, "coach": self.coach, "neutral": self.neutral}

    def changed(self, changes: Mapping[str, Any], by_player: bool = False) -> Settings:
        for name, value in changes.items():
            if name not in self.values:
                raise FlipkitError(f"a board has no option {name!r}. {suggest(name, self.values)}")
            if name == "pace" and value not in tuple(PACES):
                raise FlipkitError(f"there is no pace called {value!r}. {suggest(value, PACES)}")
            if name != "pace" and not isinstance(value, bool):
                raise FlipkitError(f"{name} is {value!r}. Give True or False.")
        chosen = {**self.chosen, **changes} if by_player else self.chosen
        return replace(self, chosen=chosen, **changes)
