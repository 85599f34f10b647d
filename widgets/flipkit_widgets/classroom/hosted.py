"""A shared table inside another widget, such as the arcade."""

from collections.abc import Callable
from typing import Any

from flipkit.classroom.rooms import Room, SharedTable, database
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget


def hosted_table(
    room: Room,
    student: Student,
    on_rename: Callable[[], None],
    on_leave: Callable[[], None],
    on_play: Callable[[Any], None],
) -> Widget:
    """Its games go to `on_play`, and not to the wall."""
    from flipkit_widgets.classroom._table import Table

    return Table(SharedTable(database(), room), student, on_rename, on_leave, on_play)
