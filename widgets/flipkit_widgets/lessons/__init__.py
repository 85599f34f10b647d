"""The course: one `Lesson`'s steps, the `Course` of them all, and the teacher's `Marking`."""

from typing import TYPE_CHECKING

from flipkit.lazy import lazy_exports

if TYPE_CHECKING:
    from flipkit_widgets.lessons._lesson import Lesson
    from flipkit_widgets.lessons.course_page import Course, Marking

__all__ = ["Course", "Lesson", "Marking"]

__getattr__ = lazy_exports(
    __name__, {"Course": ".course_page", "Lesson": "._lesson", "Marking": ".course_page"}
)
