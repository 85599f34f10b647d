"""The workshop's design as a real game: on paper, or on a board."""

from dataclasses import dataclass

from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import Widget
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .brief import PLAYERS

_LONGEST_NAME = 40


@dataclass
class Game:
    name: str = ""


class Publish(Interactive[Game]):
    _module = "publish.js"
    _made: Widget | None = None

    def draw(self) -> View:
        return {"name": self.state.name, "child": self._made.model_id if self._made else ""}

    def is_finished(self) -> bool:
        return self._made is not None

    def close(self) -> None:
        if self._made:
            self._made.close()
        super().close()

    @action
    def make(self, name: str, on_paper: bool) -> None:
        from flipkit_widgets.games.flipd.board import FlipdBoard
        from flipkit_widgets.printing import PrintPage

        workshop = self.beside("workshop")
        if workshop is None:
            raise FlipkitError("Your design is in the workshop. Open that step first.")
        rules, old = workshop.playable(), self._made
        self.state.name = tidy(str(name))[:_LONGEST_NAME]
        if on_paper:
            self._made = PrintPage(rules, name=self.state.name)
        else:
            seats = ["Player 1", *["medium"] * (PLAYERS - 1)]
            self._made = FlipdBoard(rules, seats, match=False, remember="lesson-12")
        if old:
            old.close()
