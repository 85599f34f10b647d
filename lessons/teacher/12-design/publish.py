"""The workshop's design as a real game: on paper or on a board, with the student's own rules."""

from dataclasses import dataclass

from flipkit import flipd
from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.files import file_name
from flipkit_widgets.kit import Widget
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .brief import PLAYERS
from .rulebook import Sections, printed, sections_of

_LONGEST_NAME = 40


@dataclass
class Game:
    name: str = ""


class Publish(Interactive[Game]):
    _module = "publish.js"
    _made: Widget | None = None
    _sheet: Sections | None = None

    def draw(self) -> View:
        child = self._made.model_id if self._made else ""
        return {"name": self.state.name, "title": self._title, "child": child, "sheet": self._sheet}

    def is_finished(self) -> bool:
        return bool(self._made or self._sheet)

    def close(self) -> None:
        if self._made:
            self._made.close()
        super().close()

    @action
    def make(self, name: str, on_paper: bool) -> None:
        from flipkit_widgets.games.flipd.board import FlipdBoard
        from flipkit_widgets.printing import PrintPage

        rules = self._design_called(name)
        if on_paper:
            self._show_made(PrintPage(rules, name=self.state.name))
        else:
            seats = ["Player 1", *["medium"] * (PLAYERS - 1)]
            self._show_made(FlipdBoard(rules, seats, match=False, remember="lesson-12"))

    @action
    def send_to_class(self, name: str) -> None:
        from flipkit_widgets.classroom.arcade import SendToClass

        self._show_made(SendToClass(self._design_called(name), PLAYERS, self.state.name))

    def _design_called(self, name: str) -> flipd.Rules:
        workshop = self.beside("workshop")
        if workshop is None:
            raise FlipkitError("Your design is in the workshop. Open that step first.")
        self.state.name = tidy(str(name))[:_LONGEST_NAME]
        rules: flipd.Rules = workshop.playable()
        return rules

    def _show_made(self, made: Widget) -> None:
        old, self._made = self._made, made
        if old:
            old.close()

    @action
    def show_rules(self, name: str) -> None:
        self._sheet = self._written()
        self.state.name = tidy(str(name))[:_LONGEST_NAME]
        self.announce("Your rules are below.")

    @action
    def download_rules(self) -> None:
        self._sheet = self._written()
        page = printed(self._title, self._sheet)
        self._download(file_name(f"{self._title} rules", ".html"), page, "text/html")

    @property
    def _title(self) -> str:
        return self.state.name or "My game"

    def _written(self) -> Sections:
        if sections := sections_of(self.place._session.work.writing.get("own-rules", [])):
            return sections
        raise FlipkitError("You haven't written any rules yet. Do “Write your rules” first.")
