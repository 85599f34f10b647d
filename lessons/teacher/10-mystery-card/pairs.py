"""Two cards from a tiny deck, again and again, counted in a two-way table."""

from collections import Counter
from typing import Any

import traitlets

from flipkit import flipd
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipd.Rules()
_CARDS, _TOP = (1, 2, 3, 4, 5, 6), 3
_CELLS = ("Plays, plays", "Plays, too high", "Too high, plays", "Too high, too high")
_REAL_TO_FINISH, _MOST_REAL = 12, 200
_SIMULATED_TO_FINISH = 1000


def _cell_of(pair: list[int]) -> int:
    first, second = (_RULES.beats(card, _TOP) for card in pair)
    return 2 * (not first) + (not second)


class Pairs(Interactive):
    """With `real`, a student's own deals. Otherwise the computer's, with and without replacing."""

    _module = "pairs.js"

    deck: Any = traitlets.Dict().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place, real: bool = True) -> None:
        super().__init__(place, deck=deck_for_page(_RULES))
        self._real = real
        self._restore({"cells": [], "last": None, "kept": [0] * 4, "replaced": [0] * 4})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        mine = [saved["cells"].count(cell) for cell in range(4)]
        self.view = {
            "real": self._real,
            "goal": _REAL_TO_FINISH if self._real else _SIMULATED_TO_FINISH,
            "top": _TOP,
            "last": saved["last"],
            "tables": [mine] if self._real else [saved["kept"], saved["replaced"]],
        }

    @action
    def _record(self, cell: int | None = None) -> None:
        """With no cell given, the computer deals."""
        cells, pair = self._state["cells"], None
        if len(cells) >= _MOST_REAL:
            raise FlipkitError(f"The table is full at {_MOST_REAL} deals. Time to pool them!")
        if cell is None:
            pair = self._rng(len(cells)).sample(_CARDS, 2)
            cell = _cell_of(pair)
        cell = check_whole("the cell", cell, 0, 3)
        self._tally([*cells, cell], pair)
        self._announce(f"Deal {len(cells) + 1}: {_CELLS[cell]}.")

    @action
    def _undo(self) -> None:
        self._tally(self._state["cells"][:-1], None)

    def _tally(self, cells: list[int], pair: list[int] | None) -> None:
        self._restore({**self._state, "cells": cells, "last": pair})
        self._save(self._state)
        self._share("two-cards", Counter(_CELLS[cell] for cell in cells) or None)
        if len(cells) >= _REAL_TO_FINISH:
            self._finish()

    @action
    def _simulate(self, deals: int) -> None:
        deals = check_whole("the number of deals", deals, 1, 10_000)
        kept, replaced = list(self._state["kept"]), list(self._state["replaced"])
        rng = self._rng(sum(kept))
        for _ in range(deals):
            kept[_cell_of(rng.sample(_CARDS, 2))] += 1
            replaced[_cell_of(rng.choices(_CARDS, k=2))] += 1
        self._restore({**self._state, "kept": kept, "replaced": replaced})
        self._save(self._state)
        self._announce(f"{count_of(sum(kept), 'deal')} in each table.")
        if sum(kept) >= _SIMULATED_TO_FINISH:
            self._finish()
