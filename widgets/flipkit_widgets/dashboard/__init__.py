"""The Play page: every game's poster, and then its board, with the result for the class."""

from flipkit_widgets.dashboard._dashboard import Dashboard

__all__ = ["Dashboard"]
