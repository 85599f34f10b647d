"""A game's face: how it is shown on a board and on paper. See docs/adding-a-board.md.

Boards, tables, the lab and printing ask a face, and never which game they have.
"""

from __future__ import annotations

import pkgutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from flipkit.errors import FlipkitError
from flipkit.game import Bot, Move, Rules
from flipkit.served import served

Progress = Callable[[float], None] | None

_FACES: dict[type[Rules], type[Face]] = {}


@dataclass(frozen=True)
class Moment:
    """One moment of a game with all that led up to it, and who is looking."""

    states: Sequence[Any]
    """states[n] is the state in which moves[n] was made."""
    moves: Sequence[Any]
    at: int
    seat: int | None
    """Who is looking. A spectator has no seat."""
    names: Sequence[str]
    to_move: bool
    """May they move now?"""
    covered: bool = False
    """Is the device being passed on, so that even their own secrets must be hidden?"""
    reveal: bool = False
    """Has the game ended, so that everything may be shown?"""
    coach: bool = False
    neutral: bool = False
    real_coins: bool = False

    @property
    def state(self) -> Any:
        return self.states[self.at]


class Face:
    """Subclass it in a folder's face.py, and name the class of rules that it `shows`."""

    shows: ClassVar[type[Rules]]
    has_secrets: ClassVar[bool] = True
    """Must the table be covered while people pass one device round?"""
    pitch: ClassVar[str] = ""
    """What its poster says. A game that has one is offered on the dashboard."""
    # A board or the Print page offers each of these four options if it has a label.
    match_label: ClassVar[str] = ""
    real_coins_label: ClassVar[str] = ""
    coach_label: ClassVar[str] = ""
    neutral_label: ClassVar[str] = ""
    keys: ClassVar[str] = ""
    """How its table is played by keyboard, beyond Tab and Enter."""
    seating: ClassVar[str] = ""
    """Advice for whoever chooses the seats."""

    def __init_subclass__(cls) -> None:
        if "shows" in vars(cls):
            _FACES[cls.shows] = cls

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    # Its folder.

    def file(self, name: str) -> Path | None:
        """A file beside its face.py, or beside that of a face that it is built on."""
        return next((path for path, _ in self._beside(name)), None)

    def part(self, name: str) -> ModuleType | None:
        """A module of its folder, such as "presets", which loads only when it is asked for."""
        found = (f"{home.__package__}.{name}".lstrip(".") for _, home in self._beside(f"{name}.py"))
        return next(map(import_module, found), None)

    def _beside(self, name: str) -> list[tuple[Path, ModuleType]]:
        homes = [sys.modules[c.__module__] for c in type(self).__mro__ if c not in Face.__mro__]
        paths = [Path(getattr(home, "__file__", "notebook")).with_name(name) for home in homes]
        return [(p.resolve(), home) for p, home in zip(paths, homes, strict=True) if p.is_file()]

    @property
    def has_board(self) -> bool:
        return self.file("table.js") is not None

    # On a board.

    def scene(self, moment: Moment) -> dict[str, Any]:
        """What its table.js draws, as JSON data. It must hold only what the viewer may see.

        It may replace "moves", each of which has an "id", and the beats that bots "linger" for.
        """
        return {}

    def waits_for_luck(self, before: Any, state: Any) -> bool:
        """Does luck wait here for the player to press a button? At first, `before` is None."""
        return False

    def describe(self, state: Any, move: Move, names: Sequence[str], neutral: bool) -> str:
        """A line of the log, which every seat reads."""
        return str(state.describe(move, names))

    def how_to(self, players: int | None = None, neutral: bool = False) -> list[tuple[str, str]]:
        """The rules in force, as headings and paragraphs."""
        return []

    def levels(self) -> dict[str, str]:
        """Each level of bot and what it is like, from the weakest up."""
        return dict.fromkeys(self.rules.ladder(), "")

    @property
    def usual_level(self) -> str:
        """The level that fills a seat unless another is chosen."""
        return list(self.levels())[:2][-1]

    async def bot(self, level: str, players: int, progress: Progress = None) -> Bot:
        """The bot for a level. One that is slow to get ready may report its `progress`."""
        bot: Bot = self.rules.ladder()[level]
        return bot

    async def prepare(self, players: int, progress: Progress = None) -> None:
        """Do any slow work that a hint needs, in steps that leave the page alive."""

    def hint(self, view: Any, players: int, neutral: bool) -> tuple[Move, str, str]:
        """The coach's move, its reason, and what it assumes."""
        raise FlipkitError(f"{self.rules.title} has no coach.")

    def match(self, players: int, seed: int) -> Any:
        """A new match of several deals, like `flipd.Match`, or None if each game stands alone."""
        return None

    def ending(self, end: Any, names: Sequence[str], wins_match: bool) -> tuple[str, str]:
        """What was won, such as "the deal" or "", and a sentence on how."""
        return "", ""

    def own_parts(self) -> Sequence[Any]:
        """The functions and cards in these rules, which a saved game can only name."""
        return ()

    # On paper.

    def pages(self) -> dict[str, str]:
        """The label of each part that can be printed."""
        return {}

    def card_sizes(self) -> dict[str, str]:
        """The label of each size of card, if it has a "deck" to cut out."""
        return {}

    def printed(self, part: str, title: str, card_size: str, neutral: bool) -> list[Any]:
        """One part's pages, each from `flipkit.classroom.printing.page`."""
        return []


def sentence(text: str) -> str:
    """An error's words, or a reason's, to stand alone on a page."""
    return text[:1].upper() + text[1:]


def face_of(rules: Rules) -> Face:
    """The nearest face to these rules' class. That of `Rules` itself suits any game."""
    _look()
    return next((_FACES[kind] for kind in type(rules).__mro__ if kind in _FACES), Face)(rules)


def offered() -> dict[str, Face]:
    """The games that have a poster, by name, each under its standard rules, and a teacher's."""
    _look()
    posters = {kind: face for kind, face in _FACES.items() if kind is not Rules and face.pitch}
    faces = {kind.game: face(kind()) for kind, face in posters.items()}
    return dict(sorted(faces.items())) | {rules.game: face_of(rules) for rules in served()}


def _look() -> None:
    """flipkit's own faces are the folders of flipkit_widgets/games. Others come when imported."""
    _look_in(import_module("flipkit_widgets.games"))


@cache  # by the module, since the static site imports it afresh for each page
def _look_in(games: ModuleType) -> None:
    for folder in pkgutil.iter_modules(games.__path__, f"{games.__name__}."):
        if folder.ispkg:
            import_module(f"{folder.name}.face")
