"""The base of the interactives in a lesson's folder."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from flipkit.seeds import derive
from flipkit.typed import Whole, to_data
from flipkit_widgets import kit
from flipkit_widgets.kit import View, action

if TYPE_CHECKING:
    from flipkit_widgets.lessons.steps.explore import ExploreCard as Place
else:  # the card imports this module, and only annotations need the card
    Place = Any

__all__ = ["Interactive", "Place", "View", "Whole", "action"]

S = TypeVar("S")


class Interactive(kit.Interactive[S]):
    """It is made once its step opens, and its state is kept with the student's other work."""

    reads: ClassVar[tuple[str, ...]] = ()
    """The interactives, by key, that `draw` looks up in `so_far`. It is redrawn as they change."""

    def __init__(self, place: Place) -> None:
        self.place = place
        super().__init__()

    def is_finished(self) -> bool:
        """Whether the steps that wait for this one may open. It is asked after every action."""
        return True

    def value(self) -> Any:
        """What `lesson.my(key)` gives. It must work on the starting state too."""
        return to_data(self.state)

    @property
    def key(self) -> str:
        return self.place._key

    @property
    def draft_key(self) -> str:
        """Where the page may keep what must outlive the kernel before an action has taken it."""
        return self.place._draft_key

    def beside(self, key: str) -> Any:
        """Another step's interactive, or None while that step is shut."""
        return getattr(self.place._session.cards.get(key), "_child", None)

    @property
    def so_far(self) -> Mapping[str, Any]:
        """The student's predictions, and the other interactives' states as data, by key."""
        return self.place._session.so_far()

    def seed(self, *purpose: int | str) -> int:
        """This student's seed for one purpose. Put a count from the state in it, for new luck."""
        return derive(self.place.seed, self.key, *purpose)

    def rng(self, *purpose: int | str) -> Random:
        return Random(self.seed(*purpose))

    def share(self, key: str, value: object, rules: Any = None, attempt: int = 0) -> None:
        """Offer the class a result that `lesson.pool` names. A value of None takes it back."""
        self.place._session.share(key, value, rules, attempt)

    @contextmanager
    def changing(self) -> Iterator[None]:
        before = self._kept
        with super().changing():
            yield
        self.place._settle(not self.is_running and self.is_finished())
        if self._kept != before:
            for other in map(self.beside, list(self.place._session.cards)):
                if self.key in getattr(other, "reads", ()):
                    other._redraw()

    def _save(self, data: object) -> None:
        self.place._keep(data)
