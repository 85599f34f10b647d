"""The base of the wall and of the teacher's view: what a teacher can do from either.

Only the Class page makes one, and only for a browser that has the teacher's key.
"""

from contextlib import suppress
from typing import Any

import traitlets

from flipkit.classroom.pace import Reins
from flipkit.classroom.rooms import PastedClass, TaughtClass, database, new_pass
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom import keeping
from flipkit_widgets.classroom.server import qr_code
from flipkit_widgets.kit import Widget, action


class Teaching(Widget):
    _pulse = traitlets.Float().tag(sync=True, echo_update=False)
    """The page sets this now and then. A kernel outlives its page, so it can't vouch for it."""

    def __init__(self, taught: TaughtClass | None, key: str, **traits: Any) -> None:
        self._taught, self._teachers_key = taught, key
        self._class: TaughtClass | PastedClass = taught or PastedClass()
        super().__init__(**traits)

    def _changed(self) -> None:
        """For subclasses: the class's students are not as they were."""

    @property
    def _live(self) -> TaughtClass:
        if self._taught is None:
            raise FlipkitError("That needs a live class. Open one on the Class page.")
        return self._taught

    @traitlets.observe("_pulse")
    def _note_the_teacher(self, _: object) -> None:
        with suppress(FlipkitError):  # there will be another
            if self._taught and Reins(self._taught.board).still_here():
                self._emit("lapsed")

    @action
    def _rename_student(self, member: int, name: str) -> bool:
        self._live.rename(int(member), name)
        self._changed()
        return True

    @action
    def _set_aside(self, member: int, is_out: bool) -> None:
        self._live.set_aside(int(member), bool(is_out))
        self._announce("Removed." if is_out else "Put back.")
        self._changed()

    @action
    def _erase(self, student: int | str) -> None:
        """A member's number, or the id of someone whose codes were pasted."""
        if isinstance(student, str):
            self._class.remove_author(student)
        else:
            keeping.erase(self._live, int(student))
        self._announce("Erased.")
        self._changed()

    # These are sent only when the teacher asks for them, since the page may be on the wall.

    @action
    def _personal_code(self, member: int) -> str:
        if self._taught and (copy := self._taught.copy_of(int(member))):
            return copy.code
        raise FlipkitError(
            "This class has no copy of that student's work, so they have no code. "
            "They may have joined another class since."
        )

    @action
    def _key(self) -> str:
        return self._teachers_key

    @action
    def _phone_link(self, page: str) -> dict[str, str]:
        room = self._live.room
        word = new_pass(database(), room, self._teachers_key)
        return qr_code(page, show="teacher", key=word, **{"class": room.invite})
