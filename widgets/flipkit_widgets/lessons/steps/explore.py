"""The card around an interactive, which is not even made until its step opens."""

import re
from importlib import import_module
from typing import Any

from flipkit.course.loading import package_of
from flipkit.course.steps import Explore
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.session import NotYet, Session
from flipkit_widgets.lessons.steps.card import StepCard

_DIALS = "flipkit_widgets.lessons.steps._dials:Dials"
_OTHER_SETTINGS = "What you did here with other settings has been set aside, not erased."


class ExploreCard(StepCard[Explore]):
    _kind = "explore"

    def __init__(
        self, session: Session, step: Explore, args: tuple[Any, ...], options: dict[str, Any]
    ) -> None:
        self._args, self._options = args, options
        self._child: Any = None
        self._is_guest = self._is_making = False
        super().__init__(session, step)

    def close(self) -> None:
        self._forget()
        super().close()

    def _forget(self) -> None:
        if getattr(self, "_child", None) is not None:
            self._child.close()
        self._child = None

    def _contents(self) -> dict[str, Any]:
        self._need_child()
        return {
            "child": self._child.model_id,
            "tweak": self._step.is_tweak,
            "guest": self._is_guest,
        }

    def _refresh(self) -> None:
        if not self._is_making:
            super()._refresh()

    def _can_be_quoted(self) -> bool:
        """Only the interactive itself can tell whether its state fits."""
        if self._is_making or self._session.waits_for(self._step):
            return False
        self._need_child()
        return True

    def _need_child(self) -> None:
        if self._child is None:
            self._is_making = True
            try:
                self._make_child()
            finally:
                self._is_making = False

    def _make_child(self) -> None:
        module, _, name = (self._step.widget or _DIALS).partition(":")
        if not module.startswith("flipkit"):  # then it is a file in the lesson's own folder
            module = f"{package_of(self._session.script.entry)}.{module}"
        maker = getattr(import_module(module), name)
        # A guest, such as a board, knows nothing of lessons, so the student says when it is done.
        self._is_guest = not hasattr(maker, "is_finished")
        if self._is_guest:
            self._child = maker(*self._args, **self._options)
            return
        self._child = maker(self, *self._args, **self._options)
        if state := self._own_state():
            try:
                self._child._restore(state["data"])
            except NotYet:  # no fault of this state
                self._forget()
                raise
            except Exception:
                # The step is to be done again, since later steps may quote what it had found.
                self._session.set_aside("states", self._key)
                work = self._session.work
                work.explored = [key for key in work.explored if key != self._key]
                self._forget()
                self._child = maker(self, *self._args, **self._options)
        self._child._opened()

    def _own_state(self) -> dict[str, Any] | None:
        """One that was made under other arguments is set aside, until they are given again."""
        work, made = self._session.work, self._made_with()
        if self._key in work.states and work.states[self._key].get("made") != made:
            self._session.set_aside("states", self._key, may_return=True)
        for each in reversed(work.aside):
            is_ours = (each.part, each.step) == ("states", self._key) and each.may_return
            if is_ours and isinstance(each.value, dict) and each.value.get("made") == made:
                if self._key not in work.states:
                    work.states[self._key] = each.value
                    work.aside.remove(each)
                break
        return work.states.get(self._key)

    def _notice(self) -> str:
        if self._has_misfit() and self._key not in self._session.work.states:
            return super()._notice() or _OTHER_SETTINGS
        return ""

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
