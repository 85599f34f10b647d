"""A student's place in a class: what their browser keeps of it, and what the class says."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flipkit.classroom import Result
from flipkit.classroom.codes.result import MAX_NICKNAME
from flipkit.classroom.codes.values import tidy
from flipkit.classroom.rooms import (
    Member,
    Noticeboard,
    Room,
    SharedClass,
    database,
    digest,
    is_in_use,
    new_secret,
    room_with_invite,
)
from flipkit.classroom.rooms.secrets import secret_at
from flipkit.playing.loading import check_version
from flipkit.work.entries import Person

_VERSION = 1
_MOST_SECRETS = 50


class Standing(NamedTuple):
    shared: SharedClass
    secret: str
    member: Member | None


@dataclass
class Student:
    """It is saved with the student's work, and every page of the site shares it."""

    secret: str = field(default_factory=new_secret)
    teacher: str = field(default_factory=new_secret)
    """The secret of any classes that this browser opens."""
    joined: str = ""
    """The invite of the class that results go to."""
    joining: str = ""
    """The invite of a class to join at once. The page sets it as it hands over to someone new."""
    showing: str = ""
    """The table or projector that the class page was last on."""
    other_secrets: list[str] = field(default_factory=list)
    """Each device makes its own, and none may be lost when their work is put together."""
    id: str = ""
    nickname: str = ""

    def restore(self, saved: Any) -> None:
        saved = saved if isinstance(saved, dict) else {}
        check_version(saved.get("version", 1), _VERSION, "browser's place in a class")
        texts = {name: text for name, text in saved.items() if isinstance(text, str)}
        self.secret = texts.get("secret") or self.secret
        self.teacher = texts.get("teacher") or self.teacher
        self.joined, self.showing = texts.get("joined", ""), texts.get("showing", "")
        self.joining = texts.get("joining", "")
        ring = saved["secrets"] if isinstance(saved.get("secrets"), dict) else {}
        self.other_secrets = [each for each in ring if each and each != self.secret][:_MOST_SECRETS]

    def to_data(self) -> dict[str, Any]:
        """Blanks are left out, or a new device's blank could outrank the class in a merge."""
        texts = {name: getattr(self, name) for name in ("secret", "teacher", "joined", "showing")}
        return {
            "version": _VERSION,
            "secrets": dict.fromkeys(self.secrets, True),
            **{name: text for name, text in texts.items() if text},
        }

    def be(self, person: Person) -> None:
        self.id, self.nickname = person.id, tidy(person.name)[:MAX_NICKNAME].strip()

    @property
    def secrets(self) -> list[str]:
        return [self.secret, *self.other_secrets]

    @property
    def author(self) -> str:
        return self.id or digest(self.secret, "author")[:8]  # until a page has said who this is

    def secret_at(self, room: Room) -> str:
        return secret_at(self.secret, room.invite)

    def standing_in(self, room: Room) -> Standing:
        shared = SharedClass(database(), room)
        secret = shared.own_secret([secret_at(each, room.invite) for each in self.secrets])
        return Standing(shared, secret, shared.member(secret))

    def standing(self) -> Standing | None:
        """In the class that they joined, unless it has been deleted or is on another server."""
        room = self.joined and is_in_use() and room_with_invite(database(), self.joined)
        return self.standing_in(room) if room else None

    def seat(self) -> tuple[Noticeboard, int] | None:
        """Their class's noticeboard and their number there, while they are in it."""
        match self.standing():
            case Standing(shared, _, Member(is_in=True) as member):
                return shared.board, member.id
        return None

    def join(self, room: Room) -> None:
        shared, secret, _ = self.standing_in(room)
        shared.join(secret, self.nickname, self.author)
        if self.joined != room.invite:
            self.leave()
        self.joined = room.invite

    def leave(self) -> None:
        if standing := self.standing():
            standing.shared.leave(standing.secret)
        self.joined = ""

    def tell_the_class(self) -> None:
        """Of a new name or id. Someone with no name goes by the one that the class knows."""
        match self.standing():
            case Standing(shared, secret, Member(is_in=True) as member):
                self.nickname = self.nickname or member.given
                if (member.given, member.student) != (self.nickname, self.author):
                    shared.join(secret, self.nickname, self.author)

    def send(self, result: Result) -> bool:
        """Gives whether a class has it."""
        standing = self.standing()
        return standing is not None and standing.shared.send(standing.secret, result)
