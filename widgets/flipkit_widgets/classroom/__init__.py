"""The class page: the projector, a student's quick activities, and shared tables."""

from typing import TYPE_CHECKING

from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit_widgets.classroom._page import ClassPage

export_imports(__name__)
