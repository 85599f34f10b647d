"""A live class's work, marked in the teacher's kernel. Nothing here writes to the class."""

from contextlib import suppress
from typing import TYPE_CHECKING

from flipkit.classroom.gradebook.signatures import Signature, key_for
from flipkit.course.marking import Paper
from flipkit.errors import FlipkitError
from flipkit.stepping import Steps

if TYPE_CHECKING:
    from flipkit.classroom.rooms import TaughtClass


class LiveClass:
    def __init__(self, taught: "TaughtClass") -> None:
        self._class = taught
        self.signatures: list[Signature] = []
        """One for each member, even with no work."""

    def catch_up(self) -> Steps[bool]:
        """Marks only the work that has changed. Gives whether anything has."""
        from flipkit.classroom.answers import class_work

        before = {each.key: each.papers for each in self.signatures}
        now = {
            member.id: Signature(
                key_for("member", self._class.room.invite, member.id),
                member.nickname,
                member.student or "",
                is_member=True,
            )
            for member in self._class.members()
        }
        for member, work in class_work(self._class):
            if signature := now.get(member.id):
                paper = before.get(signature.key, {}).get(work.lesson)
                with suppress(FlipkitError):  # a lesson that this flipkit can't run
                    is_same = paper is not None and paper.work == work
                    signature.papers[work.lesson] = paper if paper and is_same else Paper(work)
            yield
        has_changed = list(now.values()) != self.signatures
        self.signatures = list(now.values())
        return has_changed
