"""What classes and tables have in common: a code, a join link and an owner."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flipkit.classroom.codes.result import MAX_NICKNAME
from flipkit.classroom.codes.values import tidy
from flipkit.classroom.rooms._database import Database
from flipkit.classroom.rooms.secrets import as_typed, digest, new_code, secret_at
from flipkit.errors import FlipkitError
from flipkit.words import count_of

WRONG_CODES_A_MINUTE = 8
MOST_ROOMS_EACH = 50
_TABLES_LAST = 30 * 24 * 3600  # seconds after their last change
_ROOM = "SELECT invite, code, kind, title FROM rooms"


@dataclass(frozen=True)
class Room:
    invite: str
    code: str
    kind: str
    title: str


def open_room(db: Database, kind: str, title: str, owner: str) -> Room:
    """Call it inside a transaction."""
    db.run("DELETE FROM rooms WHERE kind = 'table' AND changed < ?", time.time() - _TABLES_LAST)
    owned = rooms_of(db, kind, owner)
    if len(owned) >= MOST_ROOMS_EACH:
        if kind == "class":
            raise FlipkitError(f"You have {len(owned)} classes. Delete one to make room.")
        db.run("DELETE FROM rooms WHERE invite = ?", owned[-1].invite)
    while db.first(f"{_ROOM} WHERE code = ?", code := new_code(6)):
        pass
    invite = new_code(14)
    values = (invite, code, kind, title, digest(owner), time.time())
    db.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, 1, ?)", *values)
    return Room(invite, code, kind, title)


def rooms_of(db: Database, kind: str, owner: str) -> list[Room]:
    """The most recently used comes first."""
    sql = f"{_ROOM} WHERE kind = ? AND owner = ? ORDER BY changed DESC"
    return [Room(*row) for row in db.run(sql, kind, digest(owner))]


def hand_over(db: Database, owner: str, new_owner: str) -> None:
    db.run("UPDATE rooms SET owner = ? WHERE owner = ?", digest(new_owner), digest(owner))


def room_with_invite(db: Database, invite: object) -> Room | None:
    row = db.first(f"{_ROOM} WHERE invite = ?", as_typed(invite))
    return Room(*row) if row else None


def find_room(db: Database, typed: object, visitor: str) -> Room:
    """The room for a typed code or a link's invite.

    Guessing slows only the visitor who guesses. An invite is never held up, so students who share
    an address with a guesser can still follow the link.
    """
    if room := room_with_invite(db, typed):
        return room
    if row := look_up(db, f"{_ROOM} WHERE code = ?", typed, visitor, "or use the link or QR code"):
        return Room(*row)
    raise FlipkitError("No class or table has that code. Check it, and try again.")


def look_up(db: Database, sql: str, typed: object, visitor: str, other_way: str) -> Any:
    """The row for a typed code, or None. A visitor's wrong codes are counted across kernels."""
    now, visitor = time.time(), digest(visitor)
    with db.transaction():
        db.run("DELETE FROM wrong_codes WHERE at NOT BETWEEN ? AND ?", now - 60, now + 60)
        counting = "SELECT count(*), min(at) FROM wrong_codes WHERE visitor = ?"
        wrong, earliest = db.first(counting, visitor)
        if wrong >= WRONG_CODES_A_MINUTE:
            wait = count_of(math.ceil(earliest + 60 - now), "second")
            raise FlipkitError(f"Too many wrong codes. Wait {wait}, {other_way}.")
        row = db.first(sql, as_typed(typed))
        if row is None:
            db.run("INSERT INTO wrong_codes VALUES (?, ?)", visitor, now)
    return row


def delete_tables_of(db: Database, secrets: Sequence[str]) -> None:
    """A name is all through a table's seats and games, so it goes only with the table."""
    for invite, seat in db.run("SELECT room, secret FROM seats WHERE secret IS NOT NULL"):
        if any(seat == digest(secret_at(secret, invite)) for secret in secrets):
            db.run("DELETE FROM rooms WHERE invite = ?", invite)


class Shared:
    """One room, as a kernel sees it."""

    def __init__(self, db: Database, room: Room) -> None:
        self.room = room
        self._db = db
        self._id = room.invite

    def version(self) -> int | None:
        """It goes up with each change, and is None once the room has been deleted."""
        row = self._db.first("SELECT version FROM rooms WHERE invite = ?", self._id)
        return row[0] if row else None

    def _must_exist(self) -> None:
        if self.version() is None:
            raise FlipkitError(f"This {self.room.kind} has been deleted. Open or join another.")

    def _changed(self) -> None:
        sql = "UPDATE rooms SET version = version + 1, changed = ? WHERE invite = ?"
        self._db.run(sql, time.time(), self._id)


def checked_nickname(typed: object) -> str:
    if nickname := tidy(str(typed)[:200])[:MAX_NICKNAME].strip():
        return nickname
    raise FlipkitError("Pick a nickname first. It need not be your real name.")
