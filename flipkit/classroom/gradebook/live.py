"""A live class's work, marked in the teacher's kernel. Nothing here writes to the class."""

from contextlib import suppress
from typing import TYPE_CHECKING

from flipkit.classroom.gradebook.signatures import Signature, key_for
from flipkit.course.marking import Paper
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.stepping import Steps

if TYPE_CHECKING:
    from flipkit.classroom.rooms import TaughtClass


class LiveClass:
    def __init__(self, taught: "TaughtClass") -> None:
        self._class = taught
        self.signatures: list[Signature] = []
        """One for each member, even with no work."""
        self._marked: dict[tuple[int, int], Paper | None] = {}
        """By lesson and stamp."""

    def catch_up(self) -> Steps[bool]:
        """Reads and marks only the work that has changed. Gives whether anything has."""
        from flipkit.classroom.answers import held_by  # the Course page never needs a database

        signatures, marked = [], {}
        for member, lessons in held_by(self._class):
            key = key_for("member", self._class.room.invite, member.id)
            signature = Signature(key, member.nickname, member.student or "", is_member=True)
            signatures.append(signature)
            for lesson, held in lessons.items():
                if (seen := (lesson, held.stamp)) not in self._marked:
                    self._marked[seen] = _paper(held.work(lesson))
                marked[seen] = paper = self._marked[seen]
                signature.papers |= {lesson: paper} if paper else {}
                yield
        has_changed = signatures != self.signatures
        self.signatures, self._marked = signatures, marked
        return has_changed


def _paper(work: Work | None) -> Paper | None:
    with suppress(FlipkitError):  # a lesson that this flipkit can't run
        return Paper(work) if work else None
    return None
