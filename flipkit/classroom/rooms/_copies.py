"""The copy of each student's work that a class keeps, and the personal code that leads to it.

A copy belongs to a secret and never to an id, since anyone can read an id in a result code.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from flipkit.classroom.rooms._database import Database
from flipkit.classroom.rooms._entries import Member
from flipkit.classroom.rooms.rooms import Room, look_up
from flipkit.classroom.rooms.secrets import as_typed, digest, new_code
from flipkit.errors import FlipkitError
from flipkit.work.entries import MOST_BYTES, Entries, merged

_CODE_LENGTH = 7  # a join code has six, so neither can be taken for the other


class Copy(NamedTuple):
    code: str
    student: str
    entries: Entries


def keep_copy(
    db: Database, secrets: Sequence[str], member: Member | None, student: str, entries: Entries
) -> Copy | None:
    """Merge entries into the copy that these secrets own. It follows its owner to a new class.

    Only a member of a class can start one.
    """
    with db.transaction():
        rows = _owned(db, secrets, "owner, member, code, student, entries")
        if member and not db.first("SELECT 1 FROM members WHERE id = ? AND NOT removed", member.id):
            return None  # erased a moment ago
        if not (rows or member):
            return None
        kept: Entries = {}
        for *_, text in rows:
            kept = _together(kept, json.loads(text))
        kept = _together(kept, entries)
        text = json.dumps(kept, separators=(",", ":"))
        if len(text) > 2 * MOST_BYTES:  # twice, as letters outside ASCII are spelled out here
            raise FlipkitError("it is more than a class keeps for one student. Save it to a file.")
        owner, keeper, code = rows[0][:3] if rows else (digest(secrets[0]), None, _unused_code(db))
        row = (owner, member.id if member else keeper, code, student, text)
        if rows != [row]:
            for other, *_ in rows:
                db.run("DELETE FROM copies WHERE owner = ?", other)
            db.run("INSERT INTO copies VALUES (?, ?, ?, ?, ?)", *row)
    return Copy(code, student, kept)


def pick_up(db: Database, typed: object, visitor: str) -> Copy:
    """The copy that a personal code leads to. Its owner is back in the class, if they had left."""
    sql = "SELECT member, code, student, entries FROM copies WHERE code = ?"
    row = look_up(db, sql, typed, f"{visitor} picking up", "or open your work from a file")
    if row is None:
        is_short = len(as_typed(typed)) < _CODE_LENGTH
        hint = (
            f"It has {_CODE_LENGTH} letters and digits, and is not the join code. "
            if is_short
            else ""
        )
        raise FlipkitError(f"Nobody has that personal code. {hint}Your teacher can look yours up.")
    member, code, student, text = row
    with db.transaction():
        db.run("UPDATE members SET has_left = 0 WHERE id = ?", member)
        room = "SELECT room FROM members WHERE id = ?"
        db.run(f"UPDATE rooms SET version = version + 1 WHERE invite = ({room})", member)
    return Copy(code, student, json.loads(text))


def personal_code(db: Database, secrets: Sequence[str]) -> str:
    return next((code for (code,) in _owned(db, secrets, "code")), "")


def copy_in(db: Database, room: Room, member: int) -> Copy | None:
    """For the teacher of that class."""
    row = db.first(
        "SELECT code, copies.student, entries FROM copies JOIN members ON member = members.id"
        " WHERE room = ? AND member = ?",
        *(room.invite, member),
    )
    return Copy(row[0], row[1], json.loads(row[2])) if row else None


def _owned(db: Database, secrets: Sequence[str], columns: str) -> list[Any]:
    marks = ", ".join("?" for _ in secrets)
    sql = f"SELECT {columns} FROM copies WHERE owner IN ({marks}) ORDER BY member"
    return db.run(sql, *map(digest, secrets))


def _together(kept: Entries, entries: Entries) -> Entries:
    """Other kernels wait while this runs, so it merges only the entries that differ."""
    both = {name: kept[name] for name in entries if kept.get(name, entries[name]) != entries[name]}
    return kept | entries | merged(both, {name: entries[name] for name in both})


def _unused_code(db: Database) -> str:
    while db.first("SELECT 1 FROM copies WHERE code = ?", code := new_code(_CODE_LENGTH)):
        pass
    return code
