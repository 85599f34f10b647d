"""One game on the workbench: its editor, and all else that the designer has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass
from inspect import isfunction
from typing import Any

from flipkit import FlipkitError, files
from flipkit.errors import page_words
from flipkit.faces import face_of
from flipkit.game import Bot, Rules
from flipkit.settings import table_for
from flipkit_widgets.drafts import Json, SavedDraft
from flipkit_widgets.lab._editor import RuleEditor

LONGEST_NAME = 40
MOST_PINS = 6


@dataclass
class SavedDesign:
    editor: SavedDraft
    players: int
    name: str
    pins: list[dict[str, Json]]
    options: dict[str, dict[str, Json]] | None = None
    """Only in version 1. Running a test doesn't change a design, so they are now kept apart."""


def game_of(rules: Rules) -> str:
    return getattr(rules, "game", type(rules).__name__)


class Design:
    def __init__(self, rules: Rules, players: int, own_bots: Mapping[str, Bot]) -> None:
        self.editor = RuleEditor(rules)
        self.game, self.face, self.extras = game_of(rules), face_of(rules), self.editor._extras
        self.standard = type(rules)()
        self.players = rules._check_players(table_for(rules, players))
        self.name = ""
        self.pins: list[Rules] = [] if rules == self.standard else [rules]
        self.options: dict[str, Json] = {}
        """What each tool was last run with."""
        self._own_bots = own_bots
        self.blank = self.snapshot()
        self.editor._bring_back = lambda beside: self._set_table(**beside)

    @property
    def rules(self) -> Rules:
        rules: Rules = self.editor.rules
        return rules

    @property
    def why_not(self) -> str:
        """Why what is on screen can't be played, or nothing if it can."""
        try:
            self.rules._check_players(self.players)
        except FlipkitError as error:
            return self.editor._why_not or page_words(error)
        return self.editor._why_not

    def can_use(self, tool: str) -> bool:
        needs = {"play": self.face.has_board, "share": hasattr(self.rules, "game")}
        return needs.get(tool, True)

    def playable(self) -> Rules:
        if self.why_not:
            raise FlipkitError(self.why_not)
        return self.rules

    @property
    def bot_notes(self) -> dict[str, tuple[str, str]]:
        """Each bot's label, and how it plays if it is a function that says."""
        return {
            key: (self.bot_label(key), _first_paragraph(bot.__doc__) if isfunction(bot) else "")
            for key, bot in (self.bots(self.standard) | self.bots(self.editor._given)).items()
        }

    def bot_label(self, key: str) -> str:
        return key.replace("_", " ") if key in self.extras.bots else key

    def bots(self, rules: Rules, players: int | None = None) -> dict[str, Bot]:
        """Weakest first, with the student's own at the end."""
        ladder = list(rules._ladder_for(players or self.players).items())
        return dict([*ladder[:1], *self.extras.bots.items(), *ladder[1:], *self._own_bots.items()])

    def file_name(self, ending: str) -> str:
        return files.file_name(self.name or self.rules.title, ending)

    def rename(self, name: object) -> None:
        self.name = " ".join(str(name).split())[:LONGEST_NAME]

    def seat(self, players: Any) -> None:
        """Too many for the deck is allowed, since the designer may be about to add cards."""
        self.players = Rules._check_players(self.standard, players)

    def replace(self, rules: Rules, name: str | None = None, players: int | None = None) -> None:
        """Open another design, so that Undo brings this one back with its name and players."""
        self.editor._check_game(rules)
        before = {"name": self.name, "players": self.players}
        self._set_table(name, players)
        replaced = {what: was for what, was in before.items() if was != getattr(self, what)}
        if replaced or rules != self.rules or not self.editor.playable:
            self.editor._replace(rules, replaced)

    def _set_table(self, name: str | None = None, players: int | None = None) -> None:
        self.seat(self.players if players is None else players)
        self.rename(self.name if name is None else name)

    def pin(self) -> None:
        if self.playable() in self.pins:
            return
        if len(self.pins) >= MOST_PINS:
            raise FlipkitError(f"the lab keeps {MOST_PINS} pinned designs. Unpin one first.")
        self.pins.append(self.rules)

    def snapshot(self) -> SavedDesign:
        pins = [self.editor._stow(rules) for rules in self.pins]
        return SavedDesign(self.editor._snapshot(), self.players, self.name, pins)

    def restore(self, saved: SavedDesign) -> None:
        pins = [self.editor._fetch(stowed) for stowed in saved.pins]
        self.editor._carry_on(saved.editor)
        self._set_table(saved.name, saved.players)
        self.pins = pins


def _first_paragraph(text: str | None) -> str:
    return " ".join((text or "").partition("\n\n")[0].split())
