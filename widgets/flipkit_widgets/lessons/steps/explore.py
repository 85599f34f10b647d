"""The card around an interactive, which is not even made until its step opens."""

import re
from importlib import import_module
from itertools import count
from typing import Any

from flipkit.course.loading import package_of
from flipkit.course.steps import Explore
from flipkit_widgets.kit import action, why_it_does_not_fit
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps.card import StepCard

_DIALS = "flipkit_widgets.lessons.steps._dials:Dials"


class ExploreCard(StepCard[Explore]):
    _kind = "explore"

    def __init__(
        self, session: Session, step: Explore, args: tuple[Any, ...], options: dict[str, Any]
    ) -> None:
        self._args, self._options = args, options
        self._child: Any = None
        self._is_guest = False
        super().__init__(session, step)

    def close(self) -> None:
        self._forget()
        super().close()

    def _forget(self) -> None:
        if getattr(self, "_child", None) is not None:
            self._child.close()
        self._child = None

    def _contents(self) -> dict[str, Any]:
        if self._child is None:
            self._make_child()
        return {
            "child": self._child.model_id,
            "tweak": self._step.is_tweak,
            "guest": self._is_guest,
        }

    def _make_child(self) -> None:
        from flipkit_widgets.lessons import restoring
        from flipkit_widgets.lessons.interactive import Interactive

        module, _, name = (self._step.widget or _DIALS).partition(":")
        if not module.startswith("flipkit"):  # then it is a file in the lesson's own folder
            module = f"{package_of(self._session.script.entry)}.{module}"
        maker = getattr(import_module(module), name)
        # A guest, such as a board, knows nothing of lessons, so the student says when it is done.
        ours = (Interactive, restoring.Interactive)
        self._is_guest = not (isinstance(maker, type) and issubclass(maker, ours))
        if self._is_guest:
            self._child = maker(*self._args, **self._options)
            return
        self._child = maker(self, *self._args, **self._options)
        state = self._session.work.states.get(self._key, {})
        if state.get("made") == self._made_with() and state.get("data") is not None:
            try:
                self._child._restore(state["data"])
            except Exception as error:
                self._set_aside(why_it_does_not_fit(error))
        if isinstance(self._child, Interactive):
            self._child._opened()

    def _set_aside(self, why: str) -> None:
        """The step is to be done again, since later steps may quote what it had found."""
        work = self._session.work
        names = (f"{self._key}:aside:{nth}" for nth in count(1))
        work.states[next(n for n in names if n not in work.states)] = work.states.pop(self._key)
        work.explored = [key for key in work.explored if key != self._key]
        self._problem = f"{why} It has been set aside, not erased. Do this step again."
        self._changed()

    def _made_with(self) -> str:
        """A state that was saved under other rules or another seed would mislead."""
        made = repr((self._args, self._options, self._session.teachers_seed))
        return re.sub(" at 0x[0-9a-fA-F]+", "", made)

    def _keep(self, data: object) -> None:
        if self._child is not None:  # or else it is still being made, and has yet to be restored
            self._session.work.states[self._key] = {"made": self._made_with(), "data": data}
            self._changed()

    def _changed(self) -> None:
        if self._child is not None:
            super()._changed()

    def _finish(self) -> None:
        if self._key not in self._session.work.explored:
            self._session.work.explored.append(self._key)
            self._changed()

    @action
    def _carry_on(self) -> None:
        self._must_be_open()
        if self._is_guest:
            self._finish()
