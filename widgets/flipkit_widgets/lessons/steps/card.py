"""What all of a lesson's cards have in common."""

from typing import Any, ClassVar, Generic, TypeVar

import traitlets

from flipkit.course.prose import to_html
from flipkit.course.steps import Step
from flipkit.errors import FlipkitError
from flipkit_widgets.lessons.session import NotYet, Session
from flipkit_widgets.lessons.steps._saved import Saved

_S = TypeVar("_S", bound=Step)
_SET_ASIDE = (
    "What you did here before doesn't fit this version of the step. It has been set aside, not "
    "erased. Please do the step again."
)


class Card(Saved):
    """All that the page knows is `view`, which holds only what the student has earned."""

    _module = "card.js"
    _kind: ClassVar[str]

    view: Any = traitlets.Dict().tag(sync=True)
    _cells: Any = traitlets.Dict().tag(sync=True)
    """The page sets its `keys` to the steps that its cells name."""

    def __init__(self, session: Session, key: str) -> None:
        self._session, self._key = session, key
        super().__init__(storage_key=session.storage_key, holder=session.holder)
        if replaced := session.cards.get(key):  # its cell was run again
            replaced.close()
        session.cards[key] = self

    @traitlets.observe("_cells")
    def _see_cells(self, _: object) -> None:
        self._session.see_cells(self._cells["keys"])

    def _describe(self) -> dict[str, Any]:
        raise NotImplementedError

    def _view_to_save(self) -> dict[str, Any]:
        return dict(self.view) or {"kind": self._kind, **self._describe()}

    def _depends_on(self, key: str) -> bool:
        return True

    def _can_be_quoted(self) -> bool:
        """Whether other steps may trust this one's saved state."""
        return True

    def _forget(self) -> None:
        """The lesson is being started again."""
        self._emit("afresh")

    def _follow_the_work(self) -> None:
        """The work has been replaced by a newer copy."""

    def _catch_up(self, saved: Any) -> bool:
        if self._holder.is_catching_up:
            self._session.catch_up(saved)
        else:
            self._session.open(saved)
        return True

    def _person_changed(self) -> None:
        self._session.meet_the_person()

    def _opened(self) -> None:
        self._session.open(None)
        self._session.follow_link(self._query)
        self._refresh()

    def _changed(self) -> None:
        self._session.changed(self)

    def _refresh(self) -> None:
        if self._is_open:
            with self._guard():
                self.view = {"kind": self._kind, "key": self._key, **self._describe()}
            if self._session.is_unsaved:  # something was set aside
                self._session.changed(self, everything=True)
        self._save_soon()


class StepCard(Card, Generic[_S]):
    def __init__(self, session: Session, step: _S) -> None:
        self._step = step
        super().__init__(session, step.key)

    def _contents(self) -> dict[str, Any]:
        raise NotImplementedError

    def _describe(self) -> dict[str, Any]:
        step = self._step
        route = self._session.route
        if route.leaves_out(step.key):
            return {"leftOut": True}
        if route.holds_back(step.key):
            at = self._session.script.steps[route.steering.held_at]
            return {"shut": {"key": at.key, "title": at.title, "isHeld": True}}
        earlier = self._session.waits_for(step)
        if earlier is None:
            try:
                contents = self._contents()
            except NotYet as quoted:
                earlier = self._session.script.steps.get(quoted.args[0])
                if earlier is None:
                    raise
        if earlier is not None:
            return {"shut": {"key": earlier.key, "title": earlier.title}}
        about = {"title": step.title, "prompt": to_html(step.prompt), "notice": self._notice()}
        return {**about, "done": self._session.is_done(step), **contents}

    @property
    def _draft_key(self) -> str:
        """Where the page keeps what is typed, until an action has taken it."""
        return f"{self._storage_key}:draft:{self._key}"

    def _has_misfit(self) -> bool:
        return any(each.step == self._key for each in self._session.work.aside)

    def _notice(self) -> str:
        return _SET_ASIDE if not self._session.is_done(self._step) and self._has_misfit() else ""

    def _depends_on(self, key: str) -> bool:
        return key in self._step.after or "shut" in self.view

    def _must_be_open(self) -> None:
        if earlier := self._session.waits_for(self._step):
            raise FlipkitError(f"Do “{earlier.title}” first.")
