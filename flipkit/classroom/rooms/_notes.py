"""A class's noticeboard: whatever its teacher and students pass to each other, besides results.

A note is JSON data of some `kind`, such as a setting, a design or a lesson's answers. Each sender
has one note for each `key` of a kind. Who may read which kind is up to the page that shows it.
"""

import json
import time
from typing import Any, NamedTuple

from flipkit.classroom.rooms._database import Database
from flipkit.errors import FlipkitError

TEACHER = 0
"""In the place of a member's number."""
MOST_LETTERS = 1_000_000
MOST_OF_A_KIND_EACH = 500
_ONE = "room = ? AND kind = ? AND key = ? AND member = ?"


class Note(NamedTuple):
    key: str
    member: int
    nickname: str
    value: Any
    is_hidden: bool
    at: float
    revision: int


class Noticeboard:
    def __init__(self, db: Database, invite: str) -> None:
        self._db, self._id = db, invite

    def pin(self, kind: str, key: str, value: object, member: int = TEACHER) -> bool:
        """Replace that sender's note, or take it down with None. A hidden note stays hidden.

        Gives False if the class has been deleted, or the member has left it or been erased.
        """
        # Half of an emoji could be neither stored nor sent to another's page.
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        text, one = text.encode(errors="replace").decode(), (self._id, kind, key, member)
        if len(text) > MOST_LETTERS:
            raise FlipkitError("That is more than a class can keep. Send something smaller.")
        with self._db.transaction():
            if not self._may_pin(member):
                return False
            earlier = self._db.first(f"SELECT value, hidden FROM notes WHERE {_ONE}", *one)
            if value is None:
                self._db.run(f"DELETE FROM notes WHERE {_ONE}", *one)
            elif earlier is None:
                self._must_have_room(kind, member)
                self._write(one, text, False, time.time())
            elif earlier[0] != text:
                self._write(one, text, earlier[1], time.time())
        return True

    def take(self, kind: str, key: str) -> Any:
        """Take down one of the teacher's notes, and give what it said."""
        with self._db.transaction():
            value = self.value(kind, key)
            self._db.run(f"DELETE FROM notes WHERE {_ONE}", self._id, kind, key, TEACHER)
        return value

    def hide(self, kind: str, key: str, member: int, is_hidden: bool = True) -> None:
        one = (self._id, kind, key, member)
        with self._db.transaction():
            if row := self._db.first(f"SELECT value, at FROM notes WHERE {_ONE}", *one):
                self._write(one, row[0], is_hidden, row[1])

    def touch(self, member: int) -> None:
        """Make a member's notes news again, as their name has changed. Call it in a transaction."""
        columns = "room, kind, key, member, value, hidden, at"
        theirs = f"SELECT {columns} FROM notes WHERE room = ? AND member = ? ORDER BY revision"
        self._db.run(f"INSERT OR REPLACE INTO notes ({columns}) {theirs}", self._id, member)

    def clear(self, kind: str) -> None:
        """Erase everyone's notes of one kind."""
        self._db.run("DELETE FROM notes WHERE room = ? AND kind = ?", self._id, kind)
        self._db.scrub()

    def notes(self, kind: str, *, with_hidden: bool = False, after: int = 0) -> list[Note]:
        """Those changed since revision `after`, latest last, under their senders' names."""
        rows = self._db.run(
            "SELECT key, member, nickname, value, hidden, at, revision"
            " FROM notes LEFT JOIN members ON member = members.id"
            " WHERE notes.room = ? AND kind = ? AND revision > ? AND hidden <= ?"
            " AND set_aside IS NOT 1 ORDER BY revision",
            *(self._id, kind, after, with_hidden),
        )
        return [
            Note(key, member, nickname or "", json.loads(text), bool(hidden), at, revision)
            for key, member, nickname, text, hidden, at, revision in rows
        ]

    def senders(self, kind: str, key: str) -> set[int]:
        sql = "SELECT member FROM notes WHERE room = ? AND kind = ? AND key = ?"
        return {member for (member,) in self._db.run(sql, self._id, kind, key)}

    def values(self, kind: str) -> dict[str, Any]:
        """Of the teacher's notes, by key."""
        return {note.key: note.value for note in self.notes(kind) if note.member == TEACHER}

    def value(self, kind: str, key: str, member: int = TEACHER) -> Any:
        """Of one note, or None."""
        row = self._db.first(f"SELECT value FROM notes WHERE {_ONE}", self._id, kind, key, member)
        return json.loads(row[0]) if row else None

    def stamp(self, *kinds: str) -> list[tuple[int, int | None]]:
        """It differs whenever a note of these kinds does, and costs little to ask for."""
        sql = "SELECT count(*), max(revision) FROM notes WHERE room = ? AND kind = ?"
        return [self._db.first(sql, self._id, kind) for kind in kinds]

    def _may_pin(self, member: int) -> bool:
        if member == TEACHER:
            return bool(self._db.first("SELECT 1 FROM rooms WHERE invite = ?", self._id))
        is_out = "removed OR has_left OR set_aside"
        sql = f"SELECT 1 FROM members WHERE room = ? AND id = ? AND NOT ({is_out})"
        return bool(self._db.first(sql, self._id, member))

    def _must_have_room(self, kind: str, member: int) -> None:
        sql = "SELECT count(*) FROM notes WHERE room = ? AND kind = ? AND member = ?"
        (count,) = self._db.first(sql, self._id, kind, member)
        if member != TEACHER and count >= MOST_OF_A_KIND_EACH:
            raise FlipkitError("This class has no room for more from you. Take something back.")

    def _write(self, one: tuple[object, ...], text: str, is_hidden: bool, at: float) -> None:
        sql = "INSERT OR REPLACE INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
        self._db.run(sql, *one, text, is_hidden, at)
