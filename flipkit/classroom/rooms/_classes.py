"""A class on a shared server: who has joined it, and what they have sent."""

from collections.abc import Sequence
from typing import Self

from flipkit.classroom.codes import Found, Result, find_results
from flipkit.classroom.codes.corrections import is_taken_back
from flipkit.classroom.codes.pool import Fate
from flipkit.classroom.codes.result import Key
from flipkit.classroom.codes.values import tidy
from flipkit.classroom.rooms._copies import Copy, copy_in
from flipkit.classroom.rooms._database import Database
from flipkit.classroom.rooms._entries import Entry, Member, decoded, fate_of, stays_out
from flipkit.classroom.rooms._names import distinct, is_among
from flipkit.classroom.rooms._notes import Noticeboard
from flipkit.classroom.rooms.rooms import Shared, checked_nickname, open_room, rooms_of
from flipkit.classroom.rooms.secrets import digest
from flipkit.errors import FlipkitError

MOST_MEMBERS = 1000
MOST_RESULTS_EACH = 500
_KEY = "activity = ? AND rules = ? AND author = ? AND attempt = ?"
_MEMBER = (
    "SELECT id, nickname, student, has_left, removed, set_aside, given, is_renamed"
    " FROM members WHERE room = ?"
)
_STANDING = (
    "SELECT code, member, nickname FROM results LEFT JOIN members ON member = members.id"
    " WHERE results.room = ? AND NOT results.removed AND members.removed IS NOT 1"
    " AND set_aside IS NOT 1 ORDER BY results.rowid"
)


class SharedClass(Shared):
    """What a student may do. `TaughtClass` adds the rest."""

    @property
    def board(self) -> Noticeboard:
        return Noticeboard(self._db, self._id)

    def member(self, secret: str) -> Member | None:
        """Whoever joined with this secret, even if they have since left or been erased."""
        row = self._db.first(f"{_MEMBER} AND secret = ?", self._id, digest(secret))
        return Member(*row) if row else None

    def own_secret(self, secrets: Sequence[str]) -> str:
        """Which of a student's secrets to use here. One who joined with two becomes one member."""
        known = [(member, secret) for secret in secrets if (member := self.member(secret))]
        known.sort(key=lambda pair: (pair[0].is_erased, pair[0].id))
        for other, _ in known[1:]:
            if not other.is_erased:
                self._unite(known[0][0], other)
        return known[0][1] if known else secrets[0]

    def join(self, secret: str, nickname: object, student: str | None = None) -> None:
        """Joining again changes the nickname, unless the teacher has chosen it.

        A newcomer whose name is taken is asked for another. Anyone else gets a number after it.
        """
        given = checked_nickname(nickname)
        with self._db.transaction():
            self._must_exist()
            member = self.member(secret)
            others = self._names_besides(member.id if member else 0)
            if member is None:
                self._must_admit(given, others)
            elif member.is_erased or member.is_set_aside:
                raise FlipkitError("Your teacher removed you from this class. Speak to them.")
            name = member.nickname if member and member.is_renamed else distinct(given, others)
            self._db.run(
                "INSERT INTO members (room, secret, nickname, given, student)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (room, secret) DO UPDATE"
                " SET nickname = excluded.nickname, given = excluded.given,"
                " student = excluded.student, has_left = 0",
                *(self._id, digest(secret), name, given, student),
            )
            if member and name != member.nickname:
                self.board.touch(member.id)
            self._changed()

    def leave(self, secret: str) -> None:
        """What they sent stays with the class, and is theirs again if they come back."""
        with self._db.transaction():
            sql = "UPDATE members SET has_left = 1 WHERE room = ? AND secret = ?"
            self._db.run(sql, self._id, digest(secret))
            self._changed()

    def send(self, secret: str, result: Result) -> bool:
        """Gives whether the class now has this result, or a later one in its place."""
        with self._db.transaction():
            member = self.member(secret)
            if member is None or not member.is_in:
                return False
            code, sender, _ = self._kept(result.key)
            if sender not in (None, member.id):  # nobody corrects another's result
                return bool(decoded(code).value == result.value)  # as with a table's game
            if code != result.code and self._is_for_another_class(result):
                return False
            sql = "SELECT count(*) FROM results WHERE room = ? AND member = ?"
            if not code and self._db.first(sql, self._id, member.id)[0] >= MOST_RESULTS_EACH:
                raise FlipkitError("This class has no room for more of your results.")
            self._add(result, member.id)
        return True

    def results(self) -> list[Result]:
        """What the class has sent, with no nicknames."""
        return [decoded(code, "") for code, _, _ in self._db.run(_STANDING, self._id)]

    def _names_besides(self, member: int) -> list[str]:
        sql = "SELECT nickname FROM members WHERE room = ? AND id != ? AND NOT removed"
        return [name for (name,) in self._db.run(sql, self._id, member)]

    def _must_admit(self, name: str, others: list[str]) -> None:
        (count,) = self._db.first("SELECT count(*) FROM members WHERE room = ?", self._id)
        if count >= MOST_MEMBERS:
            raise FlipkitError("This class is full. Ask your teacher to open another.")
        if is_among(name, others):
            raise FlipkitError(
                f"This class already has someone called {name}. Add an initial. If that is you, "
                "on another device, bring your work here with its personal code or its file."
            )

    def _kept(self, key: Key) -> tuple[str, int | None, bool]:
        sql = f"SELECT code, member, removed FROM results WHERE room = ? AND {_KEY}"
        return self._db.first(sql, self._id, *key) or ("", None, False)

    def _is_for_another_class(self, result: Result) -> bool:
        """A lesson offers all its results whenever it opens, wherever they were first sent."""
        others = "SELECT room FROM members WHERE student = ? AND room != ?"
        sql = f"SELECT code FROM results WHERE room IN ({others}) AND {_KEY} AND member"
        sent = (
            decoded(code) for (code,) in self._db.run(sql, result.author, self._id, *result.key)
        )
        return any((each.made, each.value) == (result.made, result.value) for each in sent)

    def _add(self, result: Result, member: int | None = None) -> Fate:
        earlier, sender, removed = self._kept(result.key)
        fate = fate_of(result, earlier)
        if fate == "outdated" or (result.code == earlier and (sender or not member)):
            return fate
        if member and not is_taken_back(result):
            self._remove_under_older_ids(result, member)
        self._db.run(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (room, activity, rules, author, attempt) DO UPDATE"
            " SET member = excluded.member, code = excluded.code, removed = excluded.removed",
            *(self._id, *result.key, member or sender, result.code, stays_out(fate, removed)),
        )
        self._changed()
        return fate

    def _remove_under_older_ids(self, result: Result, member: int) -> None:
        same = f"room = ? AND {_KEY.replace('author =', 'author !=')} AND member = ?"
        self._db.run(f"UPDATE results SET removed = 1 WHERE {same}", self._id, *result.key, member)

    def _unite(self, one: Member, other: Member) -> None:
        with self._db.transaction():
            self._db.run(
                "UPDATE results SET removed = 1 WHERE member = ? AND (activity, rules, attempt) IN"
                " (SELECT activity, rules, attempt FROM results WHERE member = ? AND NOT removed)",
                *(other.id, one.id),
            )
            for table in ("results", "copies"):
                self._db.run(f"UPDATE {table} SET member = ? WHERE member = ?", one.id, other.id)
            self._db.run("UPDATE OR IGNORE notes SET member = ? WHERE member = ?", one.id, other.id)
            self._db.run("DELETE FROM notes WHERE member = ?", other.id)
            sql = "UPDATE members SET has_left = has_left AND ? WHERE id = ?"
            self._db.run(sql, other.has_left, one.id)
            self._db.run("DELETE FROM members WHERE id = ?", other.id)
            self._changed()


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

    def members(self, *, with_set_aside: bool = False) -> list[Member]:
        """With those who have left."""
        sql = f"{_MEMBER} AND NOT removed AND set_aside <= ? ORDER BY id"
        return [Member(*row) for row in self._db.run(sql, self._id, with_set_aside)]

    def rename(self, member: int, nickname: object) -> None:
        """The student can't change it back."""
        name = checked_nickname(nickname)
        with self._db.transaction():
            if is_among(name, self._names_besides(member)):
                raise FlipkitError(f"Another student is called {name}. Add an initial.")
            self._set(member, "nickname = ?, is_renamed = 1", name)

    def set_aside(self, member: int, is_set_aside: bool = True) -> None:
        """Take a student and all that they sent out of the class, or put them back."""
        with self._db.transaction():
            self._set(member, "set_aside = ?", is_set_aside)

    def copy_of(self, member: int) -> Copy | None:
        return copy_in(self._db, self.room, member)

    def entries(self) -> list[Entry]:
        """In order of arrival, each under the nickname that its sender has now."""
        rows = self._db.run(_STANDING, self._id)
        return [Entry(decoded(code, nickname), member) for code, member, nickname in rows]

    def read(self, source: str | bytes) -> Found:
        """Add every code in a pasted text or a file's bytes."""
        found = find_results(source)
        with self._db.transaction():
            self._must_exist()
            return Found.adding(self._add, *found)

    def remove(self, key: Key) -> None:
        """The same result won't come back if it is sent again, but a new answer counts."""
        with self._db.transaction():
            sql = f"UPDATE results SET removed = 1 WHERE room = ? AND {_KEY}"
            self._db.run(sql, self._id, *key)
            self._changed()

    def remove_member(self, member: int) -> None:
        """Erase their name, results and work. A digest stays, to turn their browser away."""
        with self._db.transaction():
            if row := self._db.first(f"{_MEMBER} AND id = ?", self._id, member):
                sent = self._db.run("SELECT author FROM results WHERE member = ?", member)
                self._erase_pasted({Member(*row).student, *(author for (author,) in sent)})
                for table in ("results", "copies", "notes"):
                    self._db.run(f"DELETE FROM {table} WHERE member = ?", member)
                self._set(
                    member, "removed = 1, set_aside = 0, nickname = '', given = '', student = NULL"
                )
        self._db.scrub()

    def remove_author(self, author: str) -> None:
        """Erase someone whose codes were pasted."""
        with self._db.transaction():
            self._erase_pasted({author})
        self._db.scrub()

    def delete(self) -> None:
        self._db.run("DELETE FROM rooms WHERE invite = ?", self._id)
        self._db.scrub()

    def _set(self, member: int, changes: str, *values: object) -> None:
        sql = f"UPDATE members SET {changes} WHERE room = ? AND id = ? AND NOT removed"
        self._db.run(sql, *values, self._id, member)
        self.board.touch(member)
        self._changed()

    def _erase_pasted(self, authors: set[str | None]) -> None:
        sql = "SELECT rowid, code FROM results WHERE room = ? AND member IS NULL"
        for row, code in self._db.run(sql, self._id):
            if decoded(code).author in authors:
                self._db.run("DELETE FROM results WHERE rowid = ?", row)
        self._changed()
