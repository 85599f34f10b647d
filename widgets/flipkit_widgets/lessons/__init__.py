"""The course: one `Lesson`'s steps, the `Course` of them all, and the teacher's `Marking`."""

from typing import TYPE_CHECKING

from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit_widgets.lessons._lesson import Lesson
    from flipkit_widgets.lessons.course_page import Course, Marking

export_imports(__name__)
