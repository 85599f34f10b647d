"""Where a lesson's results leave for a shared class. Result codes work without it."""

from collections.abc import Callable, Sequence

from flipkit.classroom import Result
from flipkit.classroom.codes.corrections import taken_back
from flipkit.classroom.rooms import is_in_use
from flipkit_widgets.classroom.joining import JoinPanel
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget


class Sharing:
    """One for each open lesson. `results` gives all that the student has to share so far.

    `on_live` is told whether a class has them all, whenever the student joins or leaves one.
    """

    def __init__(
        self, results: Callable[[], Sequence[Result]], on_live: Callable[[bool], None]
    ) -> None:
        self._results, self._on_live = results, on_live
        self._panel: JoinPanel | None = None

    def panel(self) -> Widget | None:
        """What to show at the top of the lesson for joining a class, if there can be one."""
        if self._panel is not None:
            self._panel.close()
        self._panel = JoinPanel(self.send_all) if is_in_use() else None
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

    def send_all(self) -> None:
        sent = [self.send(result) for result in self._results()]
        self._on_live(bool(sent) and all(sent))
