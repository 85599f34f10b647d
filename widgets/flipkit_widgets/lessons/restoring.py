"""The base of the interactives that are made for one lesson."""

from collections.abc import Mapping
from random import Random
from typing import Any

from flipkit.seeds import derive
from flipkit_widgets.kit import Widget
from flipkit_widgets.lessons.steps.explore import ExploreCard as Place

__all__ = ["Interactive", "Place"]


class Interactive(Widget):
    """It is made once its step opens, and then given `_restore` if it has saved anything."""

    def __init__(self, place: Place, **traits: Any) -> None:
        self._place = place
        super().__init__(**traits)

    @property
    def _so_far(self) -> Mapping[str, Any]:
        """The student's predictions, and the other interactives' saved states, by key."""
        return self._place._session.so_far()

    def _seed(self, *purpose: int | str) -> int:
        """This student's seed for one purpose. Put a saved counter in it, to get new luck."""
        return derive(self._place._session.seed, self._place._key, *purpose)

    def _rng(self, *purpose: int | str) -> Random:
        return Random(self._seed(*purpose))

    def _save(self, data: object) -> None:
        """Keep JSON data with the rest of the student's work."""
        self._place._keep(data)

    def _finish(self) -> None:
        """The student has done enough here, so the steps that wait for this one may open."""
        self._place._finish()

    def _share(self, key: str, value: object, rules: Any = None, attempt: int = 0) -> None:
        """Offer the class a result that the lesson's source names with `lesson.pool`."""
        self._place._session.share(key, value, rules, attempt)
        self._place._changed()
