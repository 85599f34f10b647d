"""Two cards from a tiny deck, again and again, counted in a two-way table."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from flipkit import flipd
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit.typed import Length
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, Place, View, Whole, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

_RULES = flipd.Rules()
_CARDS, _TOP = (1, 2, 3, 4, 5, 6), 3
_CELLS = ("Plays, plays", "Plays, too high", "Too high, plays", "Too high, too high")
_REAL_TO_FINISH, _MOST_REAL = 12, 200
_SIMULATED_TO_FINISH = 1000


def _cell_of(pair: list[int]) -> int:
    first, second = (_RULES.beats(card, _TOP) for card in pair)
    return 2 * (not first) + (not second)


def _rows(counts: list[int]) -> list[list[int]]:
    return [counts[:2], counts[2:]]


@dataclass
class Deals:
    cells: list[Annotated[int, range(4)]] = field(default_factory=list)
    last: Annotated[list[Annotated[int, _CARDS]], Length(2)] | None = None
    kept: Annotated[list[Whole], Length(4)] = field(default_factory=lambda: [0] * 4)
    replaced: Annotated[list[Whole], Length(4)] = field(default_factory=lambda: [0] * 4)


class Pairs(Interactive[Deals]):
    """With `real`, a student's own deals. Otherwise the computer's, with and without replacing."""

    _module = "pairs.js"

    def __init__(self, place: Place, real: bool = True) -> None:
        super().__init__(place)
        self._real = real

    def draw(self) -> View:
        mine = [self.state.cells.count(cell) for cell in range(4)]
        return {
            "deck": deck_for_page(_RULES),
            "real": self._real,
            "goal": _REAL_TO_FINISH if self._real else _SIMULATED_TO_FINISH,
            "top": _TOP,
            "last": self.state.last,
            "tables": [mine] if self._real else [self.state.kept, self.state.replaced],
        }

    def is_finished(self) -> bool:
        return bool(sum(self.view["tables"][0]) >= self.view["goal"])

    def value(self) -> list[list[int]] | dict[str, list[list[int]]]:
        """A table is two rows, with the cards that play first. The computer's deals make two."""
        if self._real:
            return _rows([self.state.cells.count(cell) for cell in range(4)])
        return {"left out": _rows(self.state.kept), "put back": _rows(self.state.replaced)}

    @action
    def record(self, cell: int | None = None) -> None:
        """With no cell given, the computer deals."""
        cells, pair = self.state.cells, None
        if len(cells) >= _MOST_REAL:
            raise FlipkitError(f"The table is full at {_MOST_REAL} deals. Time to pool them!")
        if cell is None:
            pair = self.rng(len(cells)).sample(_CARDS, 2)
            cell = _cell_of(pair)
        cell = check_whole("the cell", cell, 0, 3)
        self._tally([*cells, cell], pair)
        self.announce(f"Deal {len(cells) + 1}: {_CELLS[cell]}.")

    @action
    def undo(self) -> None:
        self._tally(self.state.cells[:-1], None)

    @action
    def simulate(self, deals: int) -> None:
        rng = self.rng(sum(self.state.kept))
        for _ in range(check_whole("the number of deals", deals, 1, 10_000)):
            self.state.kept[_cell_of(rng.sample(_CARDS, 2))] += 1
            self.state.replaced[_cell_of(rng.choices(_CARDS, k=2))] += 1
        self.announce(f"{count_of(sum(self.state.kept), 'deal')} in each table.")

    def _tally(self, cells: list[int], pair: list[int] | None) -> None:
        self.state.cells, self.state.last = cells, pair
        self.share("two-cards", Counter(_CELLS[cell] for cell in cells) or None)
