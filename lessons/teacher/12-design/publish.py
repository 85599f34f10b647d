"""The workshop's design as a real game: on paper, or on a board."""

from typing import Any

import traitlets

from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.lessons.restoring import Interactive

from .brief import PLAYERS
from .workshop import workshop_of

_LONGEST_NAME = 40


class Publish(Interactive):
    _module = "publish.js"

    name = traitlets.Unicode().tag(sync=True)
    child = traitlets.Unicode().tag(sync=True)
    _made: Widget | None = None

    def _restore(self, saved: Any) -> None:
        self.name = saved["name"]

    def close(self) -> None:
        if self._made:
            self._made.close()
        super().close()

    @action
    def _make(self, name: str, on_paper: bool) -> None:
        from flipkit_widgets.boards import FlipdBoard
        from flipkit_widgets.printing import PrintPage

        workshop = workshop_of(self._place)
        if workshop is None:
            raise FlipkitError("Your design is in the workshop. Open that step first.")
        rules, old = workshop._playable(), self._made
        self.name = tidy(str(name))[:_LONGEST_NAME]
        if on_paper:
            self._made = PrintPage(rules, name=self.name)
        else:
            seats = ["Player 1", *["medium"] * (PLAYERS - 1)]
            self._made = FlipdBoard(rules, seats, match=False, remember="lesson-12")
        self.child = self._made.model_id
        if old:
            old.close()
        self._save({"name": self.name})
        self._finish()
