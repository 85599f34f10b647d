"""The class page: the projector, a student's quick activities, and shared tables."""

from typing import TYPE_CHECKING

from flipkit.lazy import lazy_exports

if TYPE_CHECKING:
    from flipkit_widgets.classroom._page import ClassPage

__all__ = ["ClassPage"]

__getattr__ = lazy_exports(__name__, {"ClassPage": "._page"})
