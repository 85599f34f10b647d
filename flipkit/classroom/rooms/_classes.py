"""A class on a shared server: who has joined it, and what they have sent."""

from typing import Self

from flipkit.classroom.codes import Found, Result, find_results
from flipkit.classroom.codes.pool import Fate
from flipkit.classroom.codes.result import Key
from flipkit.classroom.codes.values import tidy
from flipkit.classroom.rooms._database import Database
from flipkit.classroom.rooms._entries import Entry, Member, add_all, decoded, fate_of
from flipkit.classroom.rooms.rooms import Shared, checked_nickname, open_room, rooms_of
from flipkit.classroom.rooms.secrets import digest
from flipkit.errors import FlipkitError

MOST_MEMBERS = 1000
MOST_RESULTS_EACH = 500
_KEY = "room = ? AND activity = ? AND rules = ? AND author = ? AND attempt = ?"


class SharedClass(Shared):
    """What a student may do. `TaughtClass` adds the rest."""

    def member(self, secret: str) -> Member | None:
        sql = "SELECT id, nickname FROM members WHERE room = ? AND secret = ? AND NOT removed"
        row = self._db.first(sql, self._id, digest(secret))
        return Member(*row) if row else None

    def join(self, secret: str, nickname: object) -> None:
        """Joining again changes the nickname."""
        nickname = checked_nickname(nickname)
        with self._db.transaction():
            self._must_exist()
            (count,) = self._db.first("SELECT count(*) FROM members WHERE room = ?", self._id)
            if count >= MOST_MEMBERS and not self.member(secret):
                raise FlipkitError("This class is full. Ask your teacher to open another.")
            self._db.run(
                "INSERT INTO members (room, secret, nickname) VALUES (?, ?, ?)"
                " ON CONFLICT (room, secret) DO UPDATE SET nickname = excluded.nickname",
                *(self._id, digest(secret), nickname),
            )
            if not self.member(secret):
                raise FlipkitError("Your teacher removed you from this class. Speak to them.")
            self._changed()

    def send(self, secret: str, result: Result) -> bool:
        """Gives False if the secret is not a member's. Otherwise the result is safely kept."""
        with self._db.transaction():
            member = self.member(secret)
            if member is None:
                return False
            sql = "SELECT count(*) FROM results WHERE room = ? AND member = ?"
            is_new = not self._db.first(f"SELECT 1 FROM results WHERE {_KEY}", *self._key(result))
            if is_new and self._db.first(sql, self._id, member.id)[0] >= MOST_RESULTS_EACH:
                raise FlipkitError("This class has no room for more of your results.")
            self._add(result, member.id)
        return True

    def _key(self, result: Result) -> tuple[object, ...]:
        return (self._id, *result.key)

    def _add(self, result: Result, member: int | None = None) -> Fate:
        sql = f"SELECT code, member, removed FROM results WHERE {_KEY}"
        earlier, sender, removed = self._db.first(sql, *self._key(result)) or (None, None, False)
        if member and sender and member != sender:
            return "repeat"  # nobody corrects another's result, and a table's game counts once
        fate = fate_of(result, earlier)
        if fate == "outdated" or (result.code == earlier and (sender or not member)):
            return fate
        if member and result.kind != "game":
            self._forget_other_authors(result, member)
        self._db.run(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (room, activity, rules, author, attempt) DO UPDATE"
            " SET member = excluded.member, code = excluded.code, removed = excluded.removed",
            *(*self._key(result), member or sender, result.code, removed and fate == "repeat"),
        )
        self._changed()
        return fate

    def _forget_other_authors(self, result: Result, member: int) -> None:
        """Starting a lesson again makes a new author, but it is still one student."""
        sql = f"DELETE FROM results WHERE {_KEY.replace('author =', 'author !=')} AND member = ?"
        self._db.run(sql, *self._key(result), member)


class TaughtClass(SharedClass):
    """The teacher's side. Only `open` and `of` make one, and both need the teacher's secret."""

    @classmethod
    def open(cls, db: Database, teacher: str, title: object) -> Self:
        with db.transaction():
            return cls(db, open_room(db, "class", tidy(str(title)[:40]) or "Our class", teacher))

    @classmethod
    def of(cls, db: Database, teacher: str, invite: object) -> Self | None:
        rooms = rooms_of(db, "class", teacher)
        return next((cls(db, room) for room in rooms if room.invite == invite), None)

    def members(self) -> list[Member]:
        sql = "SELECT id, nickname FROM members WHERE room = ? AND NOT removed ORDER BY id"
        return [Member(*row) for row in self._db.run(sql, self._id)]

    def entries(self) -> list[Entry]:
        """In order of arrival, each under the nickname that its sender has now."""
        rows = self._db.run(
            "SELECT code, member, nickname FROM results LEFT JOIN members ON member = members.id"
            " WHERE results.room = ? AND NOT results.removed AND members.removed IS NOT 1"
            " ORDER BY results.rowid",
            self._id,
        )
        return [Entry(decoded(code, nickname), member) for code, member, nickname in rows]

    def read(self, source: str | bytes) -> Found:
        """Add every code in a pasted text or a file's bytes."""
        found = find_results(source)
        with self._db.transaction():
            self._must_exist()
            return add_all(self._add, *found)

    def remove(self, key: Key) -> None:
        """The same result won't come back if it is sent again, but a new answer counts."""
        with self._db.transaction():
            self._db.run(f"UPDATE results SET removed = 1 WHERE {_KEY}", self._id, *key)
            self._changed()

    def remove_member(self, member: int) -> None:
        """Their results go too, and that browser can't join again."""
        with self._db.transaction():
            sql = "UPDATE members SET removed = 1, nickname = '' WHERE room = ? AND id = ?"
            self._db.run(sql, self._id, member)
            self._changed()

    def delete(self) -> None:
        self._db.run("DELETE FROM rooms WHERE invite = ?", self._id)
        self._db.run("PRAGMA wal_checkpoint(TRUNCATE)")  # so that no copy lingers in the log
