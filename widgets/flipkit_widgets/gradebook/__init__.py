"""The gradebook for a term, from a live class or from files."""

from flipkit_widgets.gradebook._gradebook import Gradebook

__all__ = ["Gradebook"]
