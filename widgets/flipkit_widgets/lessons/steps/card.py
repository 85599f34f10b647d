"""What all of a lesson's cards have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import traitlets

from flipkit.course.prose import to_html
from flipkit.course.steps import Step
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import Widget

if TYPE_CHECKING:
    from flipkit_widgets.lessons.session import Session

_S = TypeVar("_S", bound=Step)


class Card(Widget):
    """All that the page knows is `view`, which holds only what the student has earned."""

    _module = "card.js"
    _kind: ClassVar[str]

    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session, key: str) -> None:
        self._session, self._key = session, key
        super().__init__(storage_key=f"lesson-{session.script.entry.number}")
        if replaced := session.cards.get(key):  # its cell was run again
            replaced.close()
        session.cards[key] = self

    def _describe(self) -> dict[str, Any]:
        raise NotImplementedError

    def _depends_on(self, key: str) -> bool:
        return True

    def _forget(self) -> None:
        """The student is starting the lesson again."""

    def _restore(self, saved: Any) -> None:
        self._session.restore(saved)

    def _opened(self) -> None:
        self._session.restore(None)
        self._session.use_seed_of(self._query)
        self._refresh()

    def _changed(self) -> None:
        self._session.changed(self)

    def _refresh(self) -> None:
        if self._is_open:
            with self._guard():
                self.view = {"kind": self._kind, "key": self._key, **self._describe()}


class StepCard(Card, Generic[_S]):
    def __init__(self, session: Session, step: _S) -> None:
        self._step = step
        super().__init__(session, step.key)

    def _contents(self) -> dict[str, Any]:
        raise NotImplementedError

    def _describe(self) -> dict[str, Any]:
        step = self._step
        if earlier := self._session.waits_for(step):
            return {"shut": {"key": earlier.key, "title": earlier.title}}
        contents = self._contents()
        about = {"title": step.title, "prompt": to_html(step.prompt)}
        return {**about, "done": self._session.is_done(step), **contents}

    def _depends_on(self, key: str) -> bool:
        return key in self._step.after or "shut" in self.view

    def _must_be_open(self) -> None:
        if earlier := self._session.waits_for(self._step):
            raise FlipkitError(f"Do “{earlier.title}” first.")
