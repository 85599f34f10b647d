"""The lesson work that a live class holds: what each student said, and never what it earned.

An open lesson pins its answers on the class's noticeboard. Under `--lan` the class also has each
student's whole copy, with whatever they did before joining.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from flipkit.classroom.pace import Pace
from flipkit.classroom.rooms import Member, Note, Noticeboard, TaughtClass
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.work.entries import Entries, save_in

ANSWERS = "answers"
"""The kind of note. Its key is the lesson's number."""
_AGREED = ("setting", "takes answers")


def answers_of(work: Work) -> dict[str, Any]:
    """Without the interactives' states, which are large, or any word on which tries were wrong."""
    bare = replace(work, seed=work.own_seed, states={}, results={}, aside=[], missed={})
    return bare.to_data()


def work_in(note: Note) -> Work | None:
    """None if it is from a newer flipkit."""
    with suppress(FlipkitError):
        return Work.from_data(note.value | {"name": note.nickname, "saved": int(note.at)})
    return None


def has_agreed(board: Noticeboard) -> bool:
    """Has the teacher said that answers may go into a database that students can read?"""
    return bool(board.value(*_AGREED))


def agree(board: Noticeboard, does_agree: bool) -> None:
    """Taking it back erases the answers."""
    board.pin(*_AGREED, does_agree or None)
    if not does_agree:
        board.clear(ANSWERS)


@dataclass
class Held:
    """What the class has of one member's lesson. It is quick to fetch, and slow to read."""

    member: Member
    skipped: list[str]
    note: Note | None = None
    entries: Entries = field(default_factory=dict)
    """From the copy, which has the last word."""
    student: str = ""

    @property
    def stamp(self) -> int:
        """It differs whenever the work does."""
        return hash(repr((self.member, self.skipped, self.note, self.entries)))

    def work(self, lesson: int) -> Work | None:
        """Under the name and id that the class knows. None if it is blank, or can't be read."""
        try:
            saved = save_in(self.entries, f"lesson-{lesson}") | {"author": self.student}
            work: Work | None = Work.from_data(saved)
        except FlipkitError:
            work = work_in(self.note) if self.note else None
        if work is None or work.is_blank or work.lesson != lesson:
            return None
        work.name, work.author = self.member.nickname, self.member.student or work.author
        work.left_out = sorted({*work.left_out, *self.skipped})
        return work


def held_by(taught: TaughtClass) -> Iterator[tuple[Member, dict[int, Held]]]:
    """Every member, with each lesson that they have opened."""
    pace, pinned = Pace(taught.board), taught.board.notes(ANSWERS)
    for member in taught.members():
        notes = {f"lesson-{note.key}": note for note in pinned if note.member == member.id}
        copy, saves = taught.copy_of(member.id), dict[str, Entries]()
        for name, versions in copy.entries.items() if copy else ():
            saves.setdefault(name.partition("\t")[0], {})[name] = versions
        lessons = {}
        for key in {*notes, *saves}:
            if found := re.fullmatch(r"lesson-([1-9]\d{0,3})", key):
                skipped = sorted(pace.steering(lesson := int(found[1])).skipped)
                student = copy.student if copy else ""
                lessons[lesson] = Held(member, skipped, notes.get(key), saves.get(key, {}), student)
        yield member, dict(sorted(lessons.items()))
