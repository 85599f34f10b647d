"""What the wall shows. A live class keeps these choices, so they hold on every device."""

from typing import Any

from flipkit.classroom.rooms import Noticeboard
from flipkit.classroom.rooms.secrets import digest
from flipkit.errors import FlipkitError

REVEALS = ("nothing", "class", "exact")
KINDS = ("wall", "setting", "quote")
"""Of the notes that change what is on it."""


class Wall:
    """With no noticeboard, the choices are only in `settings`, for a browser to keep."""

    def __init__(self, board: Noticeboard | None) -> None:
        self._board = board
        self.settings: dict[str, Any] = {}
        self.look()

    def look(self) -> None:
        if self._board:
            self.settings = self._board.values("wall")

    def restore(self, saved: dict[str, Any]) -> None:
        """A class's own choices come before any that a browser kept for it."""
        if self._board is None:
            self.settings = dict(saved)
        for name in saved.keys() - self.settings.keys():
            self.set(name, saved[name])

    def set(self, name: str, value: object) -> None:
        self.settings[name] = value
        if self._board:
            self._board.pin("wall", name, value)

    @property
    def shows_names(self) -> bool:
        return bool(self.settings.get("names", True))

    def reveal(self, pile: str, how_much: str) -> None:
        """With no pile, it is for all results to come, other than predictions."""
        if how_much not in REVEALS:
            raise FlipkitError(f"Choose what to reveal from: {', '.join(REVEALS)}.")
        self.set(f"reveal {pile}".strip(), how_much)

    def revealed(self, pile: str, is_prediction: bool) -> str:
        usual = "nothing" if is_prediction else self.settings.get("reveal", "exact")
        chosen = self.settings.get(f"reveal {pile}", usual)
        return chosen if chosen in REVEALS else "nothing"

    # What stands in for the charts: the league's final, or written answers.

    @property
    def guest(self) -> dict[str, str]:
        return (self._board and self._board.value("setting", "wall")) or {}

    def show_charts(self) -> None:
        if self._board:
            self._board.pin("setting", "wall", None)


def quote(board: Noticeboard, member: int, place: str, question: str, text: str | None) -> None:
    """Put up these very words, whatever their writer types later. None takes them down."""
    if not board.pin("quote", place, text and {"question": question, "text": text}, member):
        raise FlipkitError("That student has left the class, so their words can't go up.")
    if text:
        board.pin("setting", "wall", {"show": "writing", "place": place})


def quotes(board: Noticeboard, place: str) -> list[dict[str, str]]:
    """In an order that says nothing of who wrote them."""
    chosen = [note.value for note in board.notes("quote") if note.key == place]
    return sorted(chosen, key=lambda each: digest(each["text"]))
