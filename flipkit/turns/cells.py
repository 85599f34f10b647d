"""A position as a row of values: whose turn it is, the counters, and whatever else a game needs."""

from collections.abc import Iterable, Mapping
from typing import Any

Values = tuple[Any, ...]
HIDDEN = "?"
"""What a seat sees of another's secret counter."""


class Places:
    """Where each named value is in the row. A name that starts with "_" is the engine's own."""

    secret: tuple[str, ...] = ()
    """The counters that only their owners see."""

    def __init__(self, players: int, shared: Mapping[str, Any], each: Mapping[str, Any]) -> None:
        self.players = players
        self.shared = {name: place for place, name in enumerate(shared)}
        self.each = {name: len(shared) + nth * players for nth, name in enumerate(each)}
        """Seat 0's place. The other seats' follow it."""
        self.start: Values = (*shared.values(), *(v for v in each.values() for _ in range(players)))

    def by_seat(self, values: Values, name: str) -> Values:
        return values[self.each[name] :][: self.players]

    def masked(self, values: Values, seat: int | None) -> Values:
        """The row as a seat sees it, or as someone with no seat does."""
        if not self.secret:
            return values
        hidden = self.hidden_from(seat)
        return tuple(HIDDEN if place in hidden else value for place, value in enumerate(values))

    def hidden_from(self, seat: int | None) -> dict[int, str]:
        """The places of the other seats' secrets, with their names."""
        others = [other for other in range(self.players) if other != seat]
        return {self.each[name] + other: name for name in self.secret for other in others}

    def counters(self, values: Values) -> dict[str, Any]:
        """Each counter that a rule keeps: the table's value, or a tuple with one for each seat."""
        each = {name: self.by_seat(values, name) for name in self.each if name[0] != "_"}
        return each | {name: values[at] for name, at in self.shared.items() if name[0] != "_"}


class Cells:
    """The row while a step changes it.

    The solver watches these four methods. Positions that give the same answers to them have the
    same future, so `has` and `add`, which find out less than `get`, save it a lot of work.
    """

    __slots__ = ("values",)

    def __init__(self, values: Iterable[Any]) -> None:
        self.values = list(values)

    def get(self, place: int) -> Any:
        return self.values[place]

    def has(self, place: int, value: Any) -> bool:
        return bool(self.values[place] == value)

    def set(self, place: int, value: Any) -> None:
        self.values[place] = value

    def add(self, place: int, amount: int) -> None:
        self.values[place] += amount

    def copy(self) -> "Cells":
        return Cells(self.values)
