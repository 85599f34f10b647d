"""One design on its way to the class, from the lab or a lesson. It goes as soon as it is shown."""

from typing import Any

import traitlets

from flipkit.classroom.arcade.entries import code_of
from flipkit.classroom.arcade.recipes import recipe_for
from flipkit.classroom.arcade.shelves import BrowserShelf
from flipkit.errors import FlipkitError, page_words
from flipkit.faces import sentence
from flipkit.game import Rules
from flipkit_widgets.classroom.arcade._designer import class_shelf, send
from flipkit_widgets.classroom.joining import Joining
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget


class SendToClass(Joining):
    """It knows who the student is, and offers to join a class. Its child does the sending."""

    _module = "sending.js"
    _shown: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, rules: Rules, players: int, title: str) -> None:
        recipe_for(rules)  # so that the button itself refuses what can't travel
        super().__init__()
        self._parcel = _Parcel(self._student, rules, players, title)

    def _opened(self) -> None:
        super()._opened()
        self._remember()
        self._shown = {"child": self._parcel.model_id, "can_join": reach() in ("lan", "hub")}

    def _membership_changed(self) -> None:
        self._parcel.post()

    def close(self) -> None:
        if parcel := getattr(self, "_parcel", None):
            parcel.close()
        super().close()


class _Parcel(Widget):
    _module = "parcel.js"
    _outcome: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, student: Student, rules: Rules, players: int, title: str) -> None:
        self._student, self._design = student, (rules, players, title)
        self._browser = BrowserShelf(self._save)
        self._has_reached_a_class = False
        super().__init__(storage_key="arcade")

    def _catch_up(self, saved: Any) -> bool:
        self._browser.restore(saved)
        return True

    def _opened(self) -> None:
        self.post()

    def post(self) -> None:
        if self._is_open and not self._has_reached_a_class:
            self._spawn(self._post(), "post")

    async def _post(self) -> None:
        live = class_shelf(self._student)
        try:
            design = await send(self._student, live or self._browser, *self._design)
        except FlipkitError as error:
            self._outcome = {"refused": sentence(page_words(error))}
            return
        self._has_reached_a_class = live is not None
        self._outcome = {"title": design.title, "code": "" if live else code_of(design)}
        self._announce("Your game is in the arcade.")
