"""One game on the workbench: its editor, and all else that the designer has chosen."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from inspect import isfunction
from typing import Any

from flipkit import FlipkitError, files
from flipkit.errors import page_words
from flipkit.game import Bot, Rules
from flipkit_widgets.lab._controls import Json
from flipkit_widgets.lab._editor import RuleEditor
from flipkit_widgets.lab._games import extras_of

LONGEST_NAME = 40
MOST_PINS = 6


class Design:
    def __init__(self, rules: Rules, players: int, own_bots: Mapping[str, Bot]) -> None:
        self.editor = RuleEditor(rules)
        self.extras = extras_of(rules)
        self.standard = type(rules)()
        self.players = rules._check_players(players)
        self.name = ""
        self.pins: list[Rules] = [] if rules == self.standard else [rules]
        self.options: dict[str, Json] = {}
        """What each tool was last run with."""
        self._own_bots = own_bots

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

    def playable(self) -> Rules:
        if self.why_not:
            raise FlipkitError(self.why_not)
        return self.rules

    @cached_property
    def bot_notes(self) -> dict[str, str]:
        """Each bot's name, and how it plays if it is a function that says."""
        return {
            name: " ".join((bot.__doc__ or "").partition("\n\n")[0].split()) * isfunction(bot)
            for name, bot in self.bots(self.standard).items()
        }

    def bots(self, rules: Rules) -> dict[str, Bot]:
        """Weakest first, with the student's own at the end."""
        ladder = list(rules.ladder().items())
        return dict([*ladder[:1], *self.extras.bots.items(), *ladder[1:], *self._own_bots.items()])

    def file_name(self, ending: str) -> str:
        return files.file_name(self.name or self.rules.title, ending)

    def rename(self, name: object) -> None:
        self.name = " ".join(str(name).split())[:LONGEST_NAME]

    def seat(self, players: Any) -> None:
        """Too many for the deck is allowed, since the designer may be about to add cards."""
        self.players = Rules._check_players(self.standard, players)

    def pin(self) -> None:
        if self.playable() in self.pins:
            return
        if len(self.pins) >= MOST_PINS:
            raise FlipkitError(f"the lab keeps {MOST_PINS} pinned designs. Unpin one first.")
        self.pins.append(self.rules)

    def snapshot(self) -> dict[str, Json]:
        return {
            "editor": self.editor._snapshot(),
            "players": self.players,
            "name": self.name,
            "pins": [self.editor._stow(rules) for rules in self.pins],
            "options": self.options,
        }

    def restore(self, saved: Json) -> None:
        self.editor._restore(saved["editor"])
        self.seat(saved["players"])
        self.rename(saved["name"])
        self.options, self.pins = dict(saved["options"]), []
        for stowed in saved["pins"][:MOST_PINS]:
            with suppress(FlipkitError, KeyError):  # it had a card that is no longer in the cell
                self.pins.append(self.editor._fetch(stowed))
