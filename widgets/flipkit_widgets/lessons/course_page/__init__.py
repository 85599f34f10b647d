"""The course page: the lessons, and the teacher's marking."""

from flipkit_widgets.lessons.course_page._course import Course
from flipkit_widgets.lessons.course_page._marking import Marking

__all__ = ["Course", "Marking"]
