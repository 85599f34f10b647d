"""The class's copy of a student's work, as the bar on a `--lan` page and the teacher reach it."""

from typing import Any

from flipkit.classroom.rooms import TaughtClass, copy_in, database, keep_copy, pick_up
from flipkit.classroom.rooms.rooms import delete_tables_of
from flipkit.errors import FlipkitError
from flipkit.work.entries import Entries, Person, name_in
from flipkit_widgets.classroom.server import visitor
from flipkit_widgets.classroom.student import Student


def keep(member: Any, student: str, entries: Entries) -> tuple[Entries, dict[str, str]]:
    """Merge entries into the copy that the secrets in `member`, the "student" save, open."""
    who = Student()
    who.restore(member)
    standing = who.standing()
    known = standing.member if standing else None
    if known and known.is_erased:
        raise FlipkitError("your teacher erased you from the class. Save your work to a file.")
    present = known if known and known.is_in else None
    copy = keep_copy(database(), who.secrets, present, student, entries)
    if copy is None:
        if standing and not known:
            raise FlipkitError("the class doesn't know this browser. Join it on the Class page.")
        return entries, {}
    who.be(Person(student, name_in(copy.entries)))
    who.tell_the_class()
    return copy.entries, {"code": copy.code}


def find(code: str) -> tuple[str, Entries]:
    """The class is named afresh in it, so that it outranks having left on this device."""
    copy = pick_up(database(), code, visitor())
    if joined := copy.entries.get("student\tjoined"):
        seen = joined[0]["seen"]
        joined[0]["seen"] = seen | {"pickup": seen.get("pickup", 0) + 1}
    return copy.student, copy.entries


def erase(taught: TaughtClass, member: int) -> None:
    """Their tables go too. Only the secrets in their copy can tell which those are."""
    if copy := copy_in(database(), taught.room, member):
        ring = "student\tsecrets\t"
        secrets = [name.removeprefix(ring) for name in copy.entries if name.startswith(ring)]
        secrets += [str(each.get("value")) for each in copy.entries.get("student\tsecret", ())]
        delete_tables_of(database(), secrets)
    taught.remove_member(member)
