"""A finished game, as a result for the class."""

from itertools import pairwise
from typing import Any

import traitlets

from flipkit import Record
from flipkit.classroom import Outcome, Result
from flipkit.classroom.codes.corrections import following, is_taken_back, signed, taken_back
from flipkit.classroom.codes.result import SHARED_GAMES, Key
from flipkit.classroom.rooms import digest
from flipkit_widgets.classroom.joining import Joining
from flipkit_widgets.classroom.student import Student


def game_result(record: Record, student: Student, at_a_table: bool = False) -> Result:
    """Its attempt comes from its seed, so a game that is undone and won again counts once."""
    turns = sum(before.ends_turn(after) for before, after in pairwise(record.replay()))
    number = int(digest(str(record.seed)), 16) % 10**9
    return Result(
        f"won{record.players}" if record.players > 1 else "play",
        "game",
        Outcome(record.players, record.winners, turns),
        author=student.author,
        nickname=student.nickname,
        rules=record.rules,
        attempt=SHARED_GAMES + number if at_a_table else number,
    )


class GameResults(Joining):
    """Goes under a board. It sends a game's result to the class, or else offers its code."""

    _module = "game_results.js"
    _result: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self._news: tuple[Record, bool] | None = None
        self._results: dict[Key, Result] = {}
        super().__init__()

    def share(self, record: Record, stands: bool = True) -> None:
        """A result no longer `stands` once the game's last move has been undone."""
        self._news = record, stands
        if self._is_open:
            self._membership_changed()

    def _membership_changed(self) -> None:
        student, results = self._student, self._results
        results |= {
            new.key: new for new in signed(results.values(), student.author, student.nickname)
        }
        if self._news:
            (record, stands), self._news = self._news, None
            result = game_result(record, student)
            result = following(results.get(result.key), result if stands else taken_back(result))
            self._results = results = {result.key: result}
        sent = [self._deliver(result) for result in results.values()]
        self._result = {
            "codes": [result.code for result in results.values()],
            "stands": not all(map(is_taken_back, results.values())),
            "sent": all(sent),
        }
