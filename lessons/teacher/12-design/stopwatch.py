"""Time a game between real people, and count its moves."""

from dataclasses import dataclass
from typing import Annotated

from flipkit.course import Count, Time
from flipkit.errors import FlipkitError
from flipkit.probability.formats import number, rounded
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import View, action
from flipkit_widgets.lessons.parts.teamwork import Team, Teamwork, Who

_QUICKEST, _SLOWEST = 1, 60  # seconds a move
_MOST_MOVES = 5000
_BOXES = {
    "Minutes": Time("minutes", converts=True),
    "Seconds": Time("seconds", converts=True),
    "Moves": Count("moves"),
}


@dataclass
class Timing(Team):
    who: Who = "alone"
    seconds: float | None = None
    moves: Annotated[int, range(1, _MOST_MOVES + 1)] | None = None
    skipped: bool = False


class Stopwatch(Teamwork[Timing]):
    """The first game is a group's, timed for its pace. The student's own is timed for length."""

    _module = "stopwatch.js"

    @property
    def _is_pace(self) -> bool:
        return self.key == "pace"

    def start(self) -> Timing:
        return Timing(who="" if self._is_pace else "alone")

    def draw(self) -> View:
        seconds, moves = self.state.seconds, self.state.moves
        return {
            "who": self.state.who,
            "timed": {"seconds": seconds, "moves": moves} if seconds and moves else {},
            "isPace": self._is_pace,
            "draft": self.draft_key,  # a running clock must not depend on a live kernel
        }

    def is_finished(self) -> bool:
        return self.state.moves is not None or self.state.skipped

    def value(self) -> float | None:
        """The seconds a move, for a pace, or else the minutes. None until a game is timed."""
        if not (self.state.seconds and self.state.moves):
            return None
        return rounded(self.state.seconds / (self.state.moves if self._is_pace else 60), 1)

    def share_result(self) -> None:
        if (timed := self.value()) is not None:
            self.share(self.key, timed)

    @action
    def record(self, seconds: object, moves: object, minutes: object = 0) -> bool:
        """Each is what was typed in its box. The two times are added."""
        time = rounded(60 * _read(minutes, "Minutes") + _read(seconds, "Seconds"), 2)
        count = _read(moves, "Moves")
        if not (count.is_integer() and 1 <= count <= _MOST_MOVES):
            raise FlipkitError(f"Make the moves a whole number from 1 to {_MOST_MOVES:,}.")
        if not _QUICKEST <= time / count <= _SLOWEST:
            raise FlipkitError(
                f"That is {number(time / count, 2)} seconds a move over "
                f"{count_of(int(count), 'move')}, and people take from {_QUICKEST} to {_SLOWEST}. "
                "Check the time and the moves."
            )
        self.state.seconds, self.state.moves = time, int(count)
        self.share_result()
        self.announce(f"Saved: {number(time / count, 1)} seconds a move.")
        return True

    @action
    def skip(self) -> None:
        self.state.skipped = True
        self.announce("Skipped.")


def _read(typed: object, box: str) -> float:
    """An empty box is 0."""
    try:
        value = float(_BOXES[box].read(str(typed).strip() or "0").value)
    except FlipkitError as error:
        raise FlipkitError(f"Check the box for {box}. {error}") from None
    if value < 0:
        raise FlipkitError(f"Check the box for {box}. It can't be less than 0.")
    return value
