"""Where the arcade's entries are kept: on a class's noticeboard, or else in one browser."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from flipkit.classroom.arcade.entries import Entry, code_of, entry_in
from flipkit.classroom.rooms import TEACHER, Noticeboard
from flipkit.errors import FlipkitError
from flipkit.playing.loading import check_version
from flipkit.typed import from_data, to_data

_VERSION = 1
_KIND, _HIDDEN = "arcade", "arcade-hidden"


class Kept(NamedTuple):
    entry: Entry
    member: int = TEACHER
    """Who sent it live. One that came as a code counts as the teacher's."""
    nickname: str = ""


class Shelf(Protocol):
    def kept(self) -> list[Kept]: ...
    def put(self, entry: Entry) -> None: ...
    def remove(self, key: str) -> None: ...
    def hidden(self) -> set[str]: ...
    def hide(self, thing: str, is_hidden: bool) -> None: ...


class ClassShelf:
    """A class's entries, as one member or the teacher may change them."""

    def __init__(self, board: Noticeboard, member: int = TEACHER) -> None:
        self.board, self.member = board, member
        self._read: dict[int, Kept | None] = {}

    def stamp(self) -> object:
        return self.board.stamp(_KIND, _HIDDEN)

    def kept(self) -> list[Kept]:
        """A note that can't be read is left out, and the rest carry on."""
        notes, before = self.board.notes(_KIND), self._read
        self._read = {
            note.revision: before.get(note.revision) or _opened(note.value, note.member)
            for note in notes
        }
        found = ((self._read[note.revision], note.nickname) for note in notes)
        return [kept._replace(nickname=nickname) for kept, nickname in found if kept]

    def put(self, entry: Entry) -> None:
        if not self.board.pin(_KIND, entry.key, code_of(entry), self.member):
            raise FlipkitError("You are no longer in this class. Join it, and try again.")

    def remove(self, key: str) -> None:
        self.board.pin(_KIND, key, None, self.member)

    def hidden(self) -> set[str]:
        return {note.key for note in self.board.notes(_HIDDEN) if note.member == TEACHER}

    def hide(self, thing: str, is_hidden: bool) -> None:
        self.board.pin(_HIDDEN, thing, is_hidden or None, self.member)


@dataclass
class Saved:
    """Each code is an entry of the student's work, so two tabs' arcades merge."""

    version: int = _VERSION
    codes: dict[str, str] = field(default_factory=dict)
    hidden: dict[str, bool] = field(default_factory=dict)
    place: list[str] = field(default_factory=list)
    """The design on show, and then "bots" or a table's invite, for a reload to come back to."""


class BrowserShelf:
    def __init__(self, save: Callable[[Any], None]) -> None:
        self.saved, self._save = Saved(), save
        self._holds = 0

    def restore(self, data: Any) -> None:
        if data is not None:
            check_version(from_data(dict[str, Any], data).get("version"), _VERSION, "arcade")
        self.saved = from_data(Saved, data or {})

    def save(self) -> None:
        if not self._holds:
            self._save(to_data(self.saved))

    @contextmanager
    def saving_once(self) -> Iterator[None]:
        before, self._holds = dict(self.saved.codes), self._holds + 1
        try:
            yield
        finally:
            self._holds -= 1
            if self.saved.codes != before:
                self.save()

    def kept(self) -> list[Kept]:
        return [kept for code in self.saved.codes.values() if (kept := _opened(code))]

    def put(self, entry: Entry) -> None:
        self.saved.codes[entry.key] = code_of(entry)
        self.save()

    def remove(self, key: str) -> None:
        self.saved.codes.pop(key, None)
        self.save()

    def hidden(self) -> set[str]:
        return set(self.saved.hidden)

    def hide(self, thing: str, is_hidden: bool) -> None:
        self.saved.hidden.pop(thing, None)
        self.saved.hidden |= {thing: True} if is_hidden else {}
        self.save()


def _opened(code: object, member: int = TEACHER) -> Kept | None:
    with suppress(FlipkitError):
        return Kept(entry_in(str(code)[:4000]), member)
    return None
