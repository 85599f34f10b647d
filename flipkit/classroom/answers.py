"""The lesson work that a live class holds: what each student said, and never what it earned.

An open lesson pins its answers on the class's noticeboard. Under `--lan` the class also has each
student's whole copy, with whatever they did before joining.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flipkit.classroom.pace import Pace
from flipkit.classroom.rooms import Member, Note, Noticeboard, TaughtClass
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.work.entries import save_in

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


def class_work(taught: TaughtClass) -> Iterator[tuple[Member, Work]]:
    """Each lesson that each member has begun, under the name and id that the class knows."""
    pace, pinned = Pace(taught.board), taught.board.notes(ANSWERS)
    for member in taught.members():
        theirs = (work_in(note) for note in pinned if note.member == member.id)
        works = {work.lesson: work for work in (*theirs, *_in_the_copy(taught, member)) if work}
        for lesson, work in sorted(works.items()):
            work.name, work.author = member.nickname, member.student or work.author
            work.left_out = sorted({*work.left_out, *pace.steering(lesson).skipped})
            if not work.is_blank:
                yield member, work


def _in_the_copy(taught: TaughtClass, member: Member) -> Iterator[Work]:
    if copy := taught.copy_of(member.id):
        for key in {name.partition("\t")[0] for name in copy.entries}:
            with suppress(FlipkitError):
                if key.startswith("lesson-"):
                    yield Work.from_data(save_in(copy.entries, key) | {"author": copy.student})
