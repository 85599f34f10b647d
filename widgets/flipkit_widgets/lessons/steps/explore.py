"""The card around an interactive, which is not even made until its step opens."""

import re
from functools import cached_property
from typing import Any

import ipywidgets

from flipkit.course.prose import to_html
from flipkit.course.proving import maker_of
from flipkit.course.steps import Explore
from flipkit.typed import to_data
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.session import NotYet, Session
from flipkit_widgets.lessons.steps._code import code_of
from flipkit_widgets.lessons.steps._still import Picture
from flipkit_widgets.lessons.steps.card import StepCard
from flipkit_widgets.lessons.steps.dials import Dials

_OTHER_SETTINGS = "What you did here with other settings has been set aside, not erased."


class ExploreCard(StepCard[Explore]):
    _kind = "explore"
    _picture = Picture()

    def __init__(
        self, session: Session, step: Explore, args: tuple[Any, ...], options: dict[str, Any]
    ) -> None:
        self._args, self._options = args, options
        self._child: Any = None
        self._is_guest = self._is_making = self._is_begun = False
        self.seed = 0
        """The one that it was begun with, so that no other seed changes what it shows."""
        super().__init__(session, step)

    def close(self) -> None:
        self._drop_child()
        super().close()

    def _forget(self) -> None:
        self._drop_child()

    def _follow_the_work(self) -> None:
        """The interactive stays in place if it can. Otherwise the next drawing makes a new one."""
        child, state = self._child, self._session.work.states.get(self._key)
        if child is None or self._is_guest:
            return
        try:
            is_same_run = self._seed_of(state) == self.seed and (
                state["made"] == self._made if state else not self._is_begun
            )
            if is_same_run and state and state["data"] != child._kept:
                self._is_begun = True
                child._catch_up(state["data"])
            elif is_same_run and child.reads:
                child.view = to_data(child.draw())
        except Exception:  # making it afresh will say what doesn't fit
            is_same_run = False
        if not is_same_run:
            self._drop_child()

    def _drop_child(self) -> None:
        if getattr(self, "_child", None) is not None and self._child is not self._step.widget:
            self._child.close()
        self._child = None

    def _contents(self) -> dict[str, Any]:
        self._need_child()
        return {
            "child": self._child.model_id,
            "tweak": self._step.is_tweak,
            "guest": self._is_guest,
            "code": self._code,
            "lacks": self._lacks(),
        }

    @cached_property
    def _code(self) -> str:
        return code_of(self._session.script, self._step)

    def _lacks(self) -> list[str]:
        """The missing interactives that it follows. It may be unable to finish without them."""
        session = self._session
        earlier = (session.script.steps.get(key) for key in self._step.after)
        return [
            step.title
            for step in earlier
            if isinstance(step, Explore)
            and session.route.lacks(step.key)
            and not session.is_done(step)
        ]

    def _refresh(self) -> None:
        if not self._is_making:
            super()._refresh()

    def _view_to_save(self) -> dict[str, Any]:
        """No interactive is made for it, since the student's work may not have arrived."""
        step, session = self._step, self._session
        if not (self.view or session.waits_for(step) or session.route.leaves_out(step.key)):
            return {"kind": self._kind, "title": step.title, "prompt": to_html(step.prompt)}
        view = super()._view_to_save()
        if isinstance(self._child, Dials):
            view["html"] = self._child.view.get("html")
        return view | ({"picture": self._picture} if view.get("child") == self._picture.of else {})

    def _on_page_message(self, _: object, message: dict[str, Any], buffers: list[Any]) -> None:
        """A picture is no action, so that it never makes the page busy."""
        if "picture" not in message:
            super()._on_page_message(_, message, buffers)
        elif self._has_still:
            self._picture = Picture.checked(message["picture"])
            self._save_soon()

    def _can_be_quoted(self) -> bool:
        """Only the interactive itself can tell whether its state fits."""
        session = self._session
        if self._is_making or session.waits_for(self._step) or session.route.lacks(self._key):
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
        maker = Dials if self._step.dials else maker_of(self._session.script, self._step)
        # A guest, such as a board, knows nothing of lessons, so the student says when it is done.
        self._is_guest = not hasattr(maker, "is_finished")
        if self._is_guest:
            made = maker(*self._args, **self._options) if callable(maker) else maker
            is_widget = isinstance(made, ipywidgets.DOMWidget)
            self._child = made if is_widget else ipywidgets.HTML(to_html(made))
            return
        state = self._own_state()
        self.seed, self._is_begun = self._seed_of(state), bool(state)
        self._child = maker(self, *self._args, **self._options)
        if state:
            try:
                self._child._catch_up(state["data"])
            except NotYet:  # no fault of this state
                self._drop_child()
                raise
            except Exception:
                # The step is to be done again, since later steps may quote what it had found.
                self._session.set_aside("states", self._key)
                work = self._session.work
                work.explored = [key for key in work.explored if key != self._key]
                self._drop_child()
                self._make_child()
        self._child._opened()

    def _own_state(self) -> dict[str, Any] | None:
        """One that was made under other arguments is set aside, until they are given again."""
        work, made = self._session.work, self._made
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

    def _seed_of(self, state: dict[str, Any] | None) -> int:
        seed = state.get("seed") if state else self._session.seed
        return seed if isinstance(seed, int) else self._session.work.own_seed

    def _notice(self) -> str:
        if self._has_misfit() and self._key not in self._session.work.states:
            return super()._notice() or _OTHER_SETTINGS
        return ""

    @cached_property
    def _made(self) -> str:
        """A state that was saved under other rules would mislead. The text is a stored format."""
        return re.sub(" at 0x[0-9a-fA-F]+", "", repr((self._args, self._options, None)))

    def _keep(self, data: object) -> None:
        state = {"made": self._made, "seed": self.seed, "data": data}
        self._session.work.states[self._key] = state
        self._session.is_unsaved = self._is_begun = True

    def _settle(self, is_finished: bool) -> None:
        """Save all that an action has changed, at once."""
        if is_finished and self._key not in self._session.work.explored:
            self._session.work.explored.append(self._key)
            self._session.is_unsaved = True
        if self._session.is_unsaved:
            self._changed()

    @action
    def _carry_on(self) -> None:
        self._must_be_open()
        if self._is_guest or self._lacks():
            self._settle(is_finished=True)
