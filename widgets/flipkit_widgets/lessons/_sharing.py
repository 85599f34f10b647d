"""Where a lesson's results leave for a shared class. Result codes work without it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from flipkit.classroom import Result
from flipkit.classroom.answers import ANSWERS, answers_of, has_agreed
from flipkit.classroom.codes.corrections import taken_back
from flipkit.classroom.pace import Pace, Steering
from flipkit.classroom.rooms import Noticeboard, is_in_use
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom.joining import JoinPanel
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget


class Sharing:
    """One for each open lesson. `results` gives all that the student has to share so far.

    `on_live` is told whether a class has them all, whenever the student joins or leaves one.
    `on_look` is called then too, and every moment while they are in one.
    """

    def __init__(
        self,
        results: Callable[[], Sequence[Result]],
        on_live: Callable[[bool], None],
        on_look: Callable[[], None],
    ) -> None:
        self._results, self._on_live, self._on_look = results, on_live, on_look
        self._pinned: object = None
        self._panel: JoinPanel | None = None

    def panel(self) -> Widget | None:
        """What to show at the top of the lesson for joining a class, if there can be one."""
        if self._panel is not None:
            self._panel.close()
        self._panel = JoinPanel(self.send_all, self._on_look) if is_in_use() else None
        return self._panel

    @property
    def student(self) -> Student | None:
        return None if self._panel is None else self._panel._student

    def send(self, result: Result) -> bool:
        """Pass on a new or corrected result. Returns whether a class has received it."""
        return self._panel is not None and self._panel.send_result(result)

    def take_back(self, result: Result) -> Result:
        """Gives what to keep in its place, which tells any class that has yet to hear."""
        nothing = taken_back(result)
        self.send(nothing)
        return nothing

    def steering(self, lesson: int) -> Steering:
        seat = self._seat()
        return Pace(seat[0]).steering(lesson) if seat else Steering()

    def send_answers(self, work: Work) -> None:
        """For the teacher's view. If the class's file is busy, the next look sends them."""
        with suppress(FlipkitError):
            seat = self._seat()
            if seat is None or (reach() == "hub" and not has_agreed(seat[0])):
                self._pinned = None
                return
            (board, member), answers = seat, answers_of(work)
            if self._pinned != (member, answers):
                board.pin(ANSWERS, str(work.lesson), None if work.is_blank else answers, member)
                self._pinned = member, answers

    def _seat(self) -> tuple[Noticeboard, int] | None:
        return self.student.seat() if self.student else None

    def send_all(self) -> None:
        sent = [self.send(result) for result in self._results()]
        self._on_live(bool(sent) and all(sent))
