"""Time a game between real people, and count its moves."""

from typing import Any

import traitlets

from flipkit.course import Count, Time
from flipkit.errors import FlipkitError
from flipkit.probability.formats import number, rounded
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.teamwork import ALONE, Teamwork
from flipkit_widgets.lessons.restoring import Place

from .workshop import workshop_of

_QUICKEST, _SLOWEST = 1, 60  # seconds a move
_MOST_MOVES = 5000
_BOXES = {
    "Minutes": Time("minutes", converts=True),
    "Seconds": Time("seconds", converts=True),
    "Moves": Count("moves"),
}


class Stopwatch(Teamwork):
    """The first game is a group's, timed for its pace. The student's own is timed for length."""

    _module = "stopwatch.js"

    timed: Any = traitlets.Dict().tag(sync=True)
    is_pace = traitlets.Bool().tag(sync=True)
    draft = traitlets.Unicode().tag(sync=True)
    """Where the browser keeps a running clock, which must not depend on a live kernel."""

    def __init__(self, place: Place) -> None:
        is_pace, draft = place._key == "pace", f"{place._storage_key}:draft:{place._key}"
        super().__init__(place, is_pace=is_pace, draft=draft, who="" if is_pace else ALONE)

    def _restore(self, saved: Any) -> None:
        self.who = saved.get("who", ALONE)
        self.timed = {name: saved[name] for name in ("seconds", "moves") if name in saved}

    @action
    def _record(self, seconds: object, moves: object, minutes: object = 0) -> bool:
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
        self.timed = {"seconds": int(time) if time.is_integer() else time, "moves": int(count)}
        self._settle()
        self._announce(f"Saved: {number(time / count, 1)} seconds a move.")
        if workshop := workshop_of(self._place):
            workshop._show()
        self._finish()
        return True

    def _settle(self) -> None:
        self._save({**self.timed, "who": self.who})
        if self.timed:
            per = self.timed["moves"] if self.is_pace else 60
            self._share(self._place._key, rounded(self.timed["seconds"] / per, 1))

    @action
    def _skip(self) -> None:
        self._announce("Skipped.")
        self._finish()


def _read(typed: object, box: str) -> float:
    """An empty box is 0."""
    try:
        value = float(_BOXES[box].read(str(typed).strip() or "0").value)
    except FlipkitError as error:
        raise FlipkitError(f"Check the box for {box}. {error}") from None
    if value < 0:
        raise FlipkitError(f"Check the box for {box}. It can't be less than 0.")
    return value
