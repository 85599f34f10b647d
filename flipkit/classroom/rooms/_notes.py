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
        text, one = json.dumps(value, separators=(",", ":")), (self._id, kind, key, member)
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

    def hide(self, kind: str, key: str, member: int, is_hidden: bool = True) -> None:
        one = (self._id, kind, key, member)
        with self._db.transaction():
            if row := self._db.first(f"SELECT value, at FROM notes WHERE {_ONE}", *one):
                self._write(one, row[0], is_hidden, row[1])

    def notes(self, kind: str, *, with_hidden: bool = False, after: int = 0) -> list[Note]:
        """Those changed since revision `after`, latest last, under their senders' names."""
        rows = self._db.run(
            "SELECT key, member, nickname, value, hidden, at, revision"
            " FROM notes LEFT JOIN members ON member = members.id"
            " WHERE notes.room = ? AND kind = ? AND revision > ? AND hidden <= ? ORDER BY revision",
            *(self._id, kind, after, with_hidden),
        )
        return [
            Note(key, member, nickname or "", json.loads(text), bool(hidden), at, revision)
            for key, member, nickname, text, hidden, at, revision in rows
        ]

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
        sql = "SELECT 1 FROM members WHERE room = ? AND id = ? AND NOT (removed OR has_left)"
        return bool(self._db.first(sql, self._id, member))

    def _must_have_room(self, kind: str, member: int) -> None:
        sql = "SELECT count(*) FROM notes WHERE room = ? AND kind = ? AND member = ?"
        (count,) = self._db.first(sql, self._id, kind, member)
        if member != TEACHER and count >= MOST_OF_A_KIND_EACH:
            raise FlipkitError("This class has no room for more from you. Take something back.")

    def _write(self, one: tuple[object, ...], text: str, is_hidden: bool, at: float) -> None:
        sql = "INSERT OR REPLACE INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
        self._db.run(sql, *one, text, is_hidden, at)
