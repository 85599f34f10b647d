"""A game, written down: where it began and every move since."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

from flipkit import files, markup
from flipkit.errors import RulesError
from flipkit.game import LOST, Move, Rules, State
from flipkit.words import count_of, listed

FORMAT = "flipkit-record"
VERSION = 2


@dataclass(frozen=True, repr=False)
class Record:
    """One game. `play` makes records, and `load` reads saved ones."""

    start: State
    seed: int
    moves: tuple[Any, ...]
    """Every move and every outcome of chance, in order."""
    end: Any = field(compare=False)
    """The state after the last move."""
    stalled: bool = False
    """Was the game cut off at the move limit?"""

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def players(self) -> int:
        return self.start.players

    @property
    def winners(self) -> tuple[int, ...]:
        winners: tuple[int, ...] = self.end.winners
        return winners

    @property
    def _won_by(self) -> tuple[int, ...]:
        """Empty only if the game didn't end."""
        return self.winners or (LOST if self.end._is_lost else ())

    def replay(self) -> Iterator[Any]:
        """Every state of the game, from the start to the end: one more than there are moves."""
        return accumulate(self.moves, lambda state, move: state.apply(move), initial=self.start)

    def log(self, names: Sequence[str] | None = None) -> list[str]:
        """Each move in plain words. The first also tells what everyone saw before it."""
        steps = zip(self.replay(), self.moves, strict=False)
        lines = [state.describe(move, names) for state, move in steps]
        if lines and (opening := self.start._opening(names)):
            lines[0] = f"{opening} {lines[0]}"
        return lines

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record as JSON, which `flipkit.load` reads."""
        if type(self.start) is not type(self.rules.start(self.players, self.seed)):
            raise RulesError(
                f"this game began from a {type(self.start).__name__}, which its rules don't make, "
                "so it would open as another game. Return one from your Rules' start method."
            )
        files.write_bytes(path, json.dumps(self._to_data(), indent=1).encode() + b"\n")

    def _after(self, move: Move) -> Record:
        end = self.end.apply(move)
        legal = self.end.moves()
        return replace(self, moves=(*self.moves, legal[legal.index(move)]), end=end)

    def _to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": self.rules._version,
            "rules": self.rules._to_data(),
            "players": self.players,
            "seed": self.seed,
            "setup": self.start._setup(),
            "moves": [repr(move) for move in self.moves],
            "winners": list(self.winners),
            "stalled": self.stalled,
        }

    def __repr__(self) -> str:
        return f"<Record: {self._summary()}>"

    def _summary(self) -> str:
        result = "stalled" if self.stalled else "lost" if self._won_by else "unfinished"
        if self.winners:
            result = f"won by {listed(f'Player {seat + 1}' for seat in self.winners)}"
        length = count_of(len(self.moves), "move")
        return f"{self.rules.title}, {result} after {length}, seed {self.seed}"

    def _repr_html_(self) -> str:
        shown = replace(self, moves=self.moves[:500])
        rest = [("…", "record.log() has the rest.")] if shown.moves != self.moves else []
        log = markup.table("", ("Move", "What happened"), [*enumerate(shown.log(), 1), *rest])
        return markup.tag("details", "", markup.tag("summary", "", self._summary()), log)
