"""The ways to name an event: one value, a collection of values, or a yes-or-no function."""

from collections.abc import Callable, Container, Set
from typing import Any

Event = Any


def as_test(event: Event, values: Container[Any]) -> Callable[[Any], Any]:
    """The event as a function. A tuple is a collection, unless it is one of the `values`."""
    if callable(event):
        return event  # type: ignore[no-any-return]
    if isinstance(event, Set | list | range) or (isinstance(event, tuple) and event not in values):
        return lambda value: value in event
    return lambda value: value == event
