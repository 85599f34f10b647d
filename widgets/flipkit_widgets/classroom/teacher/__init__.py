"""The teacher's private view of a class."""

from flipkit_widgets.classroom.teacher._view import TeachersView

__all__ = ["TeachersView"]
