"""What a designer wants of one measure, and whether a playtest shows that it is so."""

from dataclasses import dataclass
from math import inf
from typing import Any, Literal

from flipkit.errors import FlipkitError
from flipkit.lab._ranges import is_number
from flipkit.lab.measures import MEASURES, kind_of
from flipkit.probability import Estimate

Verdict = Literal["met", "unsure", "missed"]

_NEAR = 0.1  # "ten minutes" is 9 to 11
_NEAR_SHARE = 0.05
_HARDLY_ANY = 0.01  # no number of games can show that something never happens
_FAIR_EDGE = 0.03
_SKILFUL = 0.6  # as in lesson 12


@dataclass(frozen=True)
class Goal:
    measure: str
    low: float = -inf
    high: float = inf
    over_even: bool = False
    """Is `high` counted from an even share, which depends on the number of players?"""

    def __post_init__(self) -> None:
        kind = kind_of(self.measure)
        ends = [end for end in (self.low, self.high) if abs(end) != inf]
        if not ends or self.low > self.high or min(ends) < 0 or (kind.is_share and max(ends) > 1):
            limits = "from 0% to 100% (52% is 0.52)" if kind.is_share else "of 0 or more"
            raise FlipkitError(
                f"nothing can meet that goal for “{kind.title}”. Give figures {limits}, low first."
            )
        if self.measure == "seat" and self.high == inf:
            raise FlipkitError('a goal for seats caps the best one. Try "no seat above 52%".')

    @classmethod
    def near(cls, measure: str, value: float) -> "Goal":
        """What a figure on its own means."""
        if measure in ("seat", "stalls") or value == 0:
            return cls(measure, high=value or _HARDLY_ANY)
        if MEASURES[measure].is_share and 0 < value <= 1:
            return cls(measure, max(value - _NEAR_SHARE, 0), min(value + _NEAR_SHARE, 1))
        return cls(measure, value * (1 - _NEAR), value * (1 + _NEAR))

    @classmethod
    def fair(cls) -> "Goal":
        return cls("seat", high=_FAIR_EDGE, over_even=True)

    @classmethod
    def skilful(cls) -> "Goal":
        return cls("skill", low=_SKILFUL)

    @classmethod
    def given(cls, measure: str, wanted: Any) -> "Goal":
        """From an argument: a number, or (low, high) with None for no limit."""
        kind_of(measure)
        if is_number(wanted):
            return cls.near(measure, float(wanted))
        match wanted:
            case (low, high) if all(end is None or is_number(end) for end in wanted):
                return cls(measure, -inf if low is None else low, inf if high is None else high)
        raise FlipkitError(
            f"the goal for {measure} is {wanted!r}. Give a number, or (low, high) "
            "with None for no limit."
        )

    def limits(self, players: int) -> tuple[float, float]:
        return self.low, self.high + self.over_even / players

    def verdict(self, found: Estimate | None, players: int) -> Verdict:
        """Met only if the whole interval is inside the goal, and missed only if none of it is."""
        low, high = self.limits(players)
        if found is None or found.high < low - 1e-12 or found.low > high + 1e-12:
            return "missed"
        return "met" if low - 1e-12 <= found.low and found.high <= high + 1e-12 else "unsure"

    def distance(self, found: Estimate | None, players: int) -> float:
        """How badly it is missed, on a scale that suits any measure. Noise earns some doubt."""
        if found is None:
            return 1000
        low, high = self.limits(players)
        unit = self._unit()
        clear = max(low - found.high, found.low - high, 0)
        seeming = max(low - found.value, found.value - high, 0)
        off_centre = abs(found.value - (low + high) / 2) if high - low < inf else 0
        return (
            3 * clear + (seeming + off_centre / 4) * unit / (unit + min(found.margin, 1e9))
        ) / unit

    def _unit(self) -> float:
        if MEASURES[self.measure].is_share:
            return _NEAR_SHARE
        return _NEAR * max(self.high if self.high < inf else self.low, 1)

    def __str__(self) -> str:
        kind = MEASURES[self.measure]
        if self.over_even:
            return f"{kind.title}: at most {100 * self.high:g} points over an even share"
        if self.low == -inf:
            return f"{kind.title}: at most {kind.format(self.high)}"
        if self.high == inf:
            return f"{kind.title}: at least {kind.format(self.low)}"
        return f"{kind.title}: {kind.format(self.low)} to {kind.format(self.high)}"
