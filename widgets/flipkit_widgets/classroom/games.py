"""A finished game, as a result for the class."""

from itertools import pairwise
from typing import Any

import traitlets

from flipkit import Record
from flipkit.classroom import Outcome, Result
from flipkit.classroom.rooms import Room, digest
from flipkit_widgets.classroom.student import Joining


def game_result(record: Record, nickname: str) -> Result:
    """Its author is the game itself, so it counts once however many of its players send it."""
    turns = sum(before.ends_turn(after) for before, after in pairwise(record.replay()))
    activity = f"won{record.players}" if record.players > 1 else "play"
    outcome = Outcome(record.players, record.winners, turns)
    author = digest(str(record.seed), repr(record.moves))[:8]
    return Result(activity, "game", outcome, author=author, nickname=nickname, rules=record.rules)


class GameResults(Joining):
    """Goes under a board. It sends a finished game to the class, or else offers its code."""

    _module = "game_results.js"
    _result: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, record: Record) -> None:
        self._record = record
        super().__init__()

    def _membership_changed_to(self, room: Room | None) -> None:
        result = game_result(self._record, self._student.nickname)
        self._result = {"code": result.code, "sent": self._student.send(result)}
