"""The base of every widget that joins a class, or sends it results. Its half is membership.js."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import traitlets

from flipkit.classroom import Result
from flipkit.classroom.rooms import Member, Room, Unavailable, database, find_room, personal_code
from flipkit.classroom.rooms.rooms import checked_nickname
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom.server import visitor
from flipkit_widgets.classroom.student import Standing, Student
from flipkit_widgets.kit import Widget, action

_LOOK_EVERY = 0.7  # seconds


class Joining(Widget):
    _membership: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self._student = Student()
        self._timer: asyncio.TimerHandle | None = None
        self._owes_the_class = False
        super().__init__(storage_key="student")

    def _membership_changed(self) -> None:
        """For subclasses: the class, the name or the id is new, so send whatever is waiting."""

    def _looked(self) -> None:
        """For subclasses: a moment has passed in a class, and the teacher may have acted."""

    def _joined(self) -> None:
        """For subclasses: the student has just joined a class."""

    def _found(self, room: Room) -> None:
        """For subclasses: the code was a table's."""
        raise FlipkitError("That is a table's code. Type it on the Class page.")

    def _restore(self, saved: Any) -> None:
        self._student.restore(saved)

    def _opened(self) -> None:
        invite, self._student.joining = self._student.joining, ""
        if invite:
            self._remember()
            with self._guard():
                self._join(invite, self._person.name)
        self._person_changed()

    def _catch_up(self, saved: Any) -> bool:
        self._restore(saved)
        self._person_changed()
        return True

    def _person_changed(self) -> None:
        self._student.be(self._person)
        with self._guard():
            self._show_membership()

    @action
    def _join(self, code: str, nickname: str, is_me: bool = False) -> dict[str, str] | None:
        """Under another name, this only gives the page what it needs to ask who is joining."""
        nickname, student = checked_nickname(nickname), self._student
        room = find_room(database(), code, visitor())
        student.be(self._person)
        known, student.nickname = student.nickname, nickname
        if room.kind != "class":
            self._found(room)
            return None
        try:
            if known and known.casefold() != nickname.casefold() and not is_me:
                return {"invite": room.invite, "known": known, "nickname": nickname}
            student.join(room)
            if nickname != known:
                self._name_the_person(nickname)
        finally:
            student.be(self._person)
        self._remember()
        self._announce(f"You have joined {room.title}.")
        self._show_membership()
        self._joined()
        return None

    @action
    def _leave_class(self) -> None:
        self._student.leave()
        self._remember()
        self._show_membership()

    def _remember(self) -> None:
        """A name for a table is the person's too, unless they have one already."""
        if self._student.nickname and not self._person.name:
            self._name_the_person(self._student.nickname)
        self._student.be(self._person)
        self._save(self._student.to_data())

    def _show_membership(self) -> None:
        self._look_again_soon()
        self._owes_the_class = True
        self._student.tell_the_class()
        self._membership = self._membership_now()
        self._owes_the_class = False
        self._membership_changed()
        self._looked()

    def _membership_now(self) -> dict[str, Any]:
        shown = {"nickname": self._student.nickname, "title": None}
        match self._student.standing():
            case Standing(shared, _, Member(is_in=True) as member):
                code = personal_code(database(), self._student.secrets)
                return shown | {"title": shared.room.title, "code": code, "called": member.nickname}
            case Standing(shared, _, Member() as member) if member.is_set_aside:
                return shown | {"erased_from": shared.room.title, "may_return": True}
            case Standing(shared, _, Member() as member) if member.is_erased:
                return shown | {"erased_from": shared.room.title}
        return shown

    def _look_again_soon(self) -> None:
        """The teacher may erase the student or the class. It is no task, as nothing awaits it."""
        if self._timer:
            self._timer.cancel()
        with suppress(RuntimeError):  # no event loop is running
            if self._student.joined and self.comm is not None:
                self._timer = asyncio.get_running_loop().call_later(_LOOK_EVERY, self._look)

    def _look(self) -> None:
        self._look_again_soon()
        with suppress(FlipkitError), self.hold_sync():
            if self._owes_the_class:
                self._problem = ""  # it comes back if the fault is still there
            if self._owes_the_class or self._membership != self._membership_now():
                self._show_membership()
            else:
                self._looked()

    def _deliver(self, result: Result) -> bool:
        """A fault in the class's file must not cost a student their work. It is sent later."""
        with self._guard():
            try:
                return self._student.send(result)
            except Unavailable:
                self._owes_the_class = True
                raise
        return False

    def close(self) -> None:
        if timer := getattr(self, "_timer", None):
            timer.cancel()
        super().close()


class JoinPanel(Joining):
    """One line, for the top of a lesson."""

    _module = "panel.js"

    def __init__(self, on_change: Callable[[], None], on_look: Callable[[], None]) -> None:
        self._on_change, self._on_look = on_change, on_look
        super().__init__()

    def send_result(self, result: Result) -> bool:
        return self._deliver(result)

    def _membership_changed(self) -> None:
        self._on_change()

    def _looked(self) -> None:
        self._on_look()
