"""How the teacher steers a class: today's lesson, a pause, and which steps are open.

Each choice is a note of its own, so that the teacher's laptop and phone never undo each other.
"""

import time
from typing import Any, NamedTuple

from flipkit.classroom.rooms import Noticeboard

LOST_AFTER = 180
"""Seconds with no word from any of the teacher's pages, after which nothing holds the class."""
SENDING_LASTS = 300
"""Seconds for which a latecomer follows the others to a page."""
_KIND = "pace"
_STOPS = ("pause", "hold")


class Steering(NamedTuple):
    """For one lesson. Steps are named by their keys."""

    held_at: str = ""
    """Nothing after this step is open."""
    unlocked_to: str = ""
    """This step and those before it wait for nothing."""
    skipped: frozenset[str] = frozenset()


class Pace:
    """As it stood when it was made."""

    def __init__(self, board: Noticeboard) -> None:
        self._notes, self._now = board.values(_KIND), time.time()
        self.is_teacher_lost = abs(self._now - self._notes.get("seen", 0)) > LOST_AFTER
        self.has_stops = any(stop in self._notes for stop in _STOPS)

    @property
    def lesson(self) -> int | None:
        """Today's."""
        return self._notes.get("lesson")

    @property
    def pause(self) -> str | None:
        """The teacher's words, which may be empty. None if the class isn't paused."""
        return None if self.is_teacher_lost else self._notes.get("pause")

    @property
    def sending(self) -> dict[str, Any] | None:
        """The `page` that everyone has just been sent to, and the time that it was `at`."""
        sent = self._notes.get("sent")
        return sent if sent and abs(self._now - sent["at"]) < SENDING_LASTS else None

    @property
    def let_go_at(self) -> float:
        """When a pause or a hold last ended. Nobody was idle before then."""
        return float(self._notes.get("let go", 0))

    def steering(self, lesson: int) -> Steering:
        held_in, held_at = self._notes.get("hold", (None, ""))
        start = f"skip {lesson} "
        return Steering(
            held_at if held_in == lesson and not self.is_teacher_lost else "",
            self._notes.get(f"unlock {lesson}", ""),
            frozenset(key.removeprefix(start) for key in self._notes if key.startswith(start)),
        )


class Reins:
    """The teacher's side."""

    def __init__(self, board: Noticeboard) -> None:
        self._board = board

    def still_here(self) -> bool:
        """Gives whether a pause or a hold ended while the teacher was away. It doesn't return."""
        pace = Pace(self._board)
        has_lapsed = pace.is_teacher_lost and pace.has_stops
        for stop in _STOPS if has_lapsed else ():
            self._set(stop, None)
        self._set("seen", time.time())
        return has_lapsed

    def choose(self, lesson: int | None) -> None:
        if lesson != Pace(self._board).lesson:
            self._stop("hold", None)
            self._set("sent", None)
            self._set("lesson", lesson)

    def send(self, page: str) -> None:
        self._set("sent", {"page": page, "at": time.time()})

    def pause(self, words: str | None) -> None:
        self._stop("pause", words)

    def hold(self, lesson: int, step: str) -> None:
        """With no step, the class is let go."""
        self._stop("hold", [lesson, step] if step else None)

    def unlock(self, lesson: int, step: str) -> None:
        self._set(f"unlock {lesson}", step or None)

    def skip(self, lesson: int, step: str, is_skipped: bool) -> None:
        self._set(f"skip {lesson} {step}", is_skipped or None)

    def _stop(self, stop: str, value: object) -> None:
        self.still_here()
        self._set(stop, value)
        self._set("let go", time.time())

    def _set(self, key: str, value: object) -> None:
        self._board.pin(_KIND, key, value)
