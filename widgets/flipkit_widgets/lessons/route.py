"""Which of a lesson's steps a student has: their teacher and deleted cells take some away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from flipkit.classroom.pace import Steering
from flipkit.course.core import beyond_core
from flipkit.course.steps import Step

if TYPE_CHECKING:
    from flipkit_widgets.lessons.session import Session


class Route:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.is_unlocked = False
        self.skipped: list[str] | None = None
        """By the link that opened this page, if it was such a link."""
        self.steering = Steering()
        """From the teacher of a live class. None of it is saved with the work."""
        self._in_cells: set[str] | None = None
        self._ever_in_cells: set[str] = set()

    def follow_link(self, query: Mapping[str, str]) -> None:
        """JupyterLab has one address for all its notebooks, so the link names its lesson."""
        script = self._session.script
        number = str(script.entry.number)
        if query.keys() & {"skip", "unlock", "only"} and query.get("lesson", number) == number:
            asked = query.get("skip", "").split(",")
            if query.get("only") == "core" and script.notes:
                asked += beyond_core(script.notes.plan, script.steps)
            self.skipped = [key for key in script.steps if key in asked]
            self.is_unlocked = query.get("unlock") == "all"

    def see_cells(self, keys: Iterable[str]) -> None:
        """The page has said which steps its cells name, whether or not they have been run."""
        self._in_cells = set(keys)
        self._ever_in_cells |= self._in_cells

    @property
    def left_out(self) -> list[str]:
        """The work remembers them, for a student who comes back without the link."""
        return self._session.work.left_out if self.skipped is None else self.skipped

    def leaves_out(self, key: str) -> bool:
        return key in self.left_out or key in self.steering.skipped

    def lacks(self, key: str) -> bool:
        return self.leaves_out(key) or self._is_deleted(key)

    def holds_back(self, key: str) -> bool:
        return self._comes_after(key, self.steering.held_at) is True

    def unlocks(self, key: str) -> bool:
        return self.is_unlocked or self._comes_after(key, self.steering.unlocked_to) is False

    def before(self, step: Step) -> Iterator[Step]:
        """What it waits for. A missing step passes on its own waits, so that nothing is spoiled."""
        for key in () if self.unlocks(step.key) else step.after:
            earlier = self._session.script.steps[key]
            yield from self.before(earlier) if self.lacks(key) else [earlier]

    def _comes_after(self, key: str, other: str) -> bool | None:
        """None if the lesson has no such other step."""
        steps = self._session.script.steps
        if other not in steps:
            return None
        keys = list(steps)
        return key not in steps or keys.index(key) > keys.index(other)

    def _is_deleted(self, key: str) -> bool:
        cards = self._session.cards
        if self._in_cells is None:  # all that is known is whether the lesson was run to its end
            return key not in cards and ":start" in cards and ":handIn" in cards
        return key not in self._in_cells and (key not in cards or key in self._ever_in_cells)
