"""The controls of an interactive that needs no JavaScript of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.probability.formats import number


@dataclass(frozen=True)
class Slider:
    label: str
    low: float
    high: float
    start: float
    step: float = 1
    show: Callable[[Any], str] = number

    @property
    def values(self) -> list[float]:
        steps = round((self.high - self.low) / self.step)
        return [round(self.low + index * self.step, 10) for index in range(steps + 1)]

    @property
    def choices(self) -> dict[Any, str]:
        return {value: self.show(value) for value in self.values}


@dataclass(frozen=True)
class Options:
    label: str
    choices: Mapping[Any, str]
    """Each value, and its words on the page."""
    start: Any


@dataclass(frozen=True)
class Switch:
    label: str
    start: bool = False

    @property
    def choices(self) -> dict[Any, str]:
        return {False: "Off", True: "On"}


Dial = Slider | Options | Switch


def position_of(dial: Dial, value: object) -> int:
    values: list[Any] = dial.values if isinstance(dial, Slider) else list(dial.choices)
    if value not in values:
        some = values if len(values) < 8 else [*values[:2], "…", values[-1]]
        raise FlipkitError(
            f"“{dial.label}” can't be {value!r}. Choose from {', '.join(map(str, some))}."
        )
    return values.index(value)
