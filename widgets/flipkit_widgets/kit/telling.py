"""News for the bar at the top of a page, which has no widget of its own."""

from typing import Any

from flipkit_widgets.kit._line import the_line


def tell(carrier: str, event: str, data: object) -> bool:
    """Send it by way of a widget. Gives whether that widget is still open."""
    widget: Any = the_line().parties.get(carrier)
    if widget:
        widget._emit(event, data)
    return widget is not None
