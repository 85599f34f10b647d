"""The lesson work that a live class holds: what each student said, and never what it earned."""

from collections.abc import Iterator
from contextlib import suppress

from flipkit.classroom.rooms import Member, TaughtClass
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.work.entries import save_in


def class_work(taught: TaughtClass) -> Iterator[tuple[Member, Work]]:
    """Each lesson that each member has begun, under the name and id that the class knows."""
    for member in taught.members():
        if copy := taught.copy_of(member.id):
            who = {"name": member.nickname, "author": member.student or copy.student}
            for key in sorted({name.partition("\t")[0] for name in copy.entries}):
                with suppress(FlipkitError):
                    if key.startswith("lesson-"):
                        work = Work.from_data(save_in(copy.entries, key) | who)
                        if not work.is_blank:
                            yield member, work
