"""A widget made of a typed state and a `draw`. Saving, checking and redrawing are done for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, get_args

import traitlets

from flipkit.errors import FlipkitError
from flipkit.stepping import Steps, finish_async
from flipkit.typed import from_data, to_data
from flipkit_widgets.kit._widget import Widget, action

S = TypeVar("S")
View = dict[str, Any]


class Interactive(Widget, Generic[S]):
    """`class Tally(Interactive[Throws])` keeps a `Throws` in `self.state`.

    An action just changes the state. If the action fails, the state goes back to what it was.
    The page reads what `draw` gave as `ui.get("view")`.
    """

    _state_type: ClassVar[Any]
    _steps: Steps[object] | None = None
    _kept: Any = None
    """The state as it was last drawn, as data."""

    view: Any = traitlets.Dict().tag(sync=True)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        for base in vars(cls).get("__orig_bases__", ()):
            for kind in get_args(base):
                cls._state_type = kind
        for name in cls._actions.values():
            if hasattr(Interactive, name) and name not in Interactive._actions:
                raise FlipkitError(
                    f"Every interactive has its own {name!r}, so an action can't be called that. "
                    f"Rename {cls.__name__}.{name}."
                )

    # For subclasses to write.

    def start(self) -> S:
        """The state before anyone has done anything."""
        state: S = self._state_type()
        return state

    def draw(self) -> View:
        """All that the page shows, as JSON data. It must not change the state."""
        raise NotImplementedError

    def upgrade(self, saved: Any) -> Any:
        """If the state's shape has changed, turn data of an earlier shape into today's."""
        return saved

    # For subclasses to use.

    @cached_property
    def state(self) -> S:
        return self.start()

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def run(self, steps: Steps[object]) -> None:
        """Work through a generator in the background, drawing and saving as it goes."""
        self._steps = steps
        self._spawn(self._follow(steps), "steps")

    @action
    def stop(self) -> None:
        """End what `run` began. A `finally` in the generator can keep what it had found."""
        self._cancel("steps")
        steps, self._steps = self._steps, None
        if steps:
            steps.close()

    def announce(self, text: str) -> None:
        """Tell a screen reader what has changed."""
        self._announce(text)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Draw and save what is changed inside it. Every action is inside one already."""
        try:
            yield
            data = to_data(self.state)
            from_data(self._state_type, data, "the state")  # what is saved must open again
            self.view = to_data(self.draw())
        except Exception:
            self.state = from_data(self._state_type, self._kept)
            raise
        if data != self._kept:
            self._kept = data
            self._save(data)

    # The base's own part.

    def _begin(self, state: S) -> None:
        self.state = state
        self.view = to_data(self.draw())
        self._kept = to_data(state)

    def _catch_up(self, saved: Any) -> bool:
        self.stop()
        kind = self._state_type
        self._begin(self.start() if saved is None else from_data(kind, self.upgrade(saved)))
        return True

    def _opened(self) -> None:
        if self._kept is None:
            self._begin(self.start())

    def _act(self, name: str, args: dict[str, Any]) -> object:
        with self.changing():
            return super()._act(name, args)

    async def _follow(self, steps: Steps[object]) -> None:
        try:
            await finish_async(steps, self._redraw)
        finally:
            if self._steps is steps:  # or else it was stopped, replaced or closed
                self._steps = None
                self._redraw()

    def _redraw(self, _: object = None) -> None:
        with self.hold_sync(), self.changing():
            pass

    def close(self) -> None:
        self._steps = None
        super().close()
