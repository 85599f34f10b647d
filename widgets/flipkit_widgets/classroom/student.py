"""Who is at this browser, and the base of every widget that needs to know."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Self

import traitlets

from flipkit.classroom import Result
from flipkit.classroom.rooms import (
    Room,
    SharedClass,
    database,
    digest,
    find_room,
    is_in_use,
    new_secret,
    room_with_invite,
)
from flipkit.classroom.rooms.rooms import checked_nickname
from flipkit.errors import FlipkitError
from flipkit.playing.loading import check_version
from flipkit_widgets.classroom.server import visitor
from flipkit_widgets.kit import Widget, action

_VERSION = 1


@dataclass
class Student:
    """The browser keeps this, and every page of the site shares it."""

    secret: str = field(default_factory=new_secret)
    teacher: str = field(default_factory=new_secret)
    """The secret of any classes that this browser opens."""
    nickname: str = ""
    joined: str = ""
    """The invite of the class that results go to."""
    showing: str = ""
    """The table or projector that the class page was last on."""

    @classmethod
    def from_data(cls, saved: Any) -> Self:
        saved = saved if isinstance(saved, dict) else {}
        check_version(saved.get("version"), _VERSION, "browser's place in a class")
        texts = {each.name: saved.get(each.name) for each in fields(cls)}
        return cls(**{name: text for name, text in texts.items() if text and isinstance(text, str)})

    def to_data(self) -> dict[str, Any]:
        return {"version": _VERSION, **asdict(self)}

    @property
    def author(self) -> str:
        return digest(self.secret, "author")[:8]

    def secret_at(self, room: Room) -> str:
        """Each class and each seat gets a secret of its own."""
        return digest(self.secret, room.invite)

    def room(self) -> Room | None:
        """The class, unless it has been deleted or the student removed."""
        room = self.joined and is_in_use() and room_with_invite(database(), self.joined)
        if room and SharedClass(database(), room).member(self.secret_at(room)):
            return room
        return None

    def send(self, result: Result) -> bool:
        """Gives whether a class has it."""
        room = self.room()
        return room is not None and SharedClass(database(), room).send(self.secret_at(room), result)


class Joining(Widget):
    """Joins and leaves a class. Its page half is membership.js."""

    _membership: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self._student = Student()
        super().__init__(storage_key="student")

    def _membership_changed_to(self, room: Room | None) -> None:
        """For subclasses: send whatever is waiting."""

    def _found(self, room: Room) -> None:
        """For subclasses: the code was a table's."""
        raise FlipkitError("That is a table's code. Type it on the Class page.")

    def _restore(self, saved: Any) -> None:
        vars(self._student).update(vars(Student.from_data(saved)))  # its children share it

    def _opened(self) -> None:
        self._show_membership()

    def _catch_up(self, saved: Any) -> bool:
        self._restore(saved or Student().to_data())
        self._show_membership()
        return True

    @action
    def _join(self, code: str, nickname: str) -> bool:
        nickname = checked_nickname(nickname)
        room = find_room(database(), code, visitor())
        self._student.nickname = nickname
        if room.kind != "class":
            self._found(room)
            return True
        SharedClass(database(), room).join(self._student.secret_at(room), nickname)
        self._student.joined = room.invite
        self._remember()
        self._announce(f"You have joined {room.title}.")
        self._show_membership()
        return True

    @action
    def _leave_class(self) -> None:
        self._student.joined = ""
        self._remember()
        self._show_membership()

    def _remember(self) -> None:
        self._save(self._student.to_data())

    def _show_membership(self) -> None:
        room = self._student.room()
        self._membership = {"nickname": self._student.nickname, "title": room and room.title}
        self._membership_changed_to(room)


class JoinPanel(Joining):
    """One line, for the top of a lesson."""

    _module = "panel.js"

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        super().__init__()

    def send_result(self, result: Result) -> bool:
        """A fault in the class's file must not cost a student their answer, so it is only shown."""
        with self._guard():
            return self._student.send(result)
        return False

    def _membership_changed_to(self, room: Room | None) -> None:
        self._on_change()
