"""Advice: every legal move, ranked, with what it costs and why."""

from dataclasses import dataclass
from typing import Any, Literal

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.probability.formats import gap, number, percent

Unit = Literal["turns", "chance"]


@dataclass(frozen=True)
class Option:
    """One legal move, judged."""

    move: Any
    value: float
    """The expected turns left, counting this one; or when playing to win, the chance to win."""
    cost: float
    """How much worse that is than after the best move."""
    reason: str
    label: str
    """The move in words."""


@dataclass(frozen=True, repr=False)
class Advice:
    """What to do now. Each figure assumes that the later decisions are the best ones."""

    options: tuple[Option, ...]
    """Every legal move, best first."""
    reason: str
    unit: Unit
    assumes: str

    @property
    def move(self) -> Any:
        """The best move."""
        return self.options[0].move

    def cost(self, move: Any) -> float:
        """What a move gives up: expected turns, or in a duel, chance to win."""
        for option in self.options:
            if option.move == move:
                return option.cost
        raise FlipkitError(f"{move!r} can't be played here. Choose one of view.moves.")

    def __repr__(self) -> str:
        return f"{self.options[0].label}. {self.reason}"

    def _cost_shown(self, option: Option) -> str:
        """The gap between the figures as the table shows them, unless they look the same."""
        if not option.cost:
            return "best"
        best = self.options[0]
        if self.unit == "turns":
            apart = gap(option.value, best.value)
            return number(option.cost) if apart == "0" else apart
        apart = gap(100 * option.value, 100 * best.value, 1)
        return percent(option.cost) if apart == "0.0" else f"{apart}%"

    def _repr_html_(self) -> str:
        show = number if self.unit == "turns" else percent
        measure = "Turns to go" if self.unit == "turns" else "Chance to win"
        rows = [(o.label, show(o.value), self._cost_shown(o), o.reason) for o in self.options]
        table = markup.table(repr(self), ("Move", measure, "Cost", "What happens"), rows)
        return table + markup.tag("p", "", self.assumes)


def turns(amount: float) -> str:
    return f"{number(amount)} turn{'' if number(amount) == '1' else 's'}"


def points(chance: float) -> str:
    """A change in the chance to win."""
    amount = number(100 * chance)
    return f"{amount} percentage point{'' if amount == '1' else 's'}"
