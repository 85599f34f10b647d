"""The choice of games."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import traitlets

from flipkit import FlipkitError, Record
from flipkit.faces import offered
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.typed import from_data
from flipkit_widgets.boards._board import Board
from flipkit_widgets.boards._choose import board
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.sources import send_source

_VERSION = 2


class _Slot(NamedTuple):
    """Where a game is saved. Each link's seed has a save of its own."""

    game: str
    seed: int | None


@dataclass
class _Saved:
    version: int
    open: tuple[str | None, int | None] | None
    unfinished: list[tuple[str, int | None]]


class Dashboard(Widget):
    """Every game that has a poster, each one click away. `neutral` avoids gambling words."""

    _module = "dashboard.js"
    _games: Any = traitlets.Dict().tag(sync=True)
    _showing: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, *, neutral: bool = False) -> None:
        self._neutral, self._faces = neutral, offered()
        self._board: Board | None = None
        self._results: Widget | None = None
        self._slot: _Slot | None = None
        self._unfinished: list[_Slot] = []  # the last played comes last
        super().__init__(storage_key="dashboard")
        posters = {f"poster:{game}": face.file("poster.js") for game, face in self._faces.items()}
        self._sources = self._sources | {k: send_source(v) for k, v in posters.items() if v}
        self._show_games()

    def _restore(self, saved: Any) -> None:
        if "version" not in saved:  # version 1 names its games, and not their seeds
            slots = [[game, None] for game in saved["unfinished"]]
            saved = {"version": 1, "open": [saved["open"], self._seed()], "unfinished": slots}
        check_version(saved["version"], _VERSION, "list of games")
        save = from_data(_Saved, saved)
        self._unfinished = [_Slot(*slot) for slot in save.unfinished]
        game, seed = save.open or (None, None)
        if game in self._faces and self._seed() in (None, seed):
            self._open(_Slot(game, seed))

    def _opened(self) -> None:
        self._show_games()
        self._spawn(self._send_boards())

    async def _send_boards(self) -> None:
        """Have the boards' files in the browser by the time that a game is chosen."""
        await asyncio.sleep(0.2)
        scripts = (face.file("table.js") for face in self._faces.values())
        for script in filter(None, [Path(Board._module), *scripts]):
            send_source(script)

    @action
    def _choose(self, game: str, set_up: bool = False, other: bool = False) -> None:
        """Open this link's game, or with `other` the unfinished one from another link."""
        if game not in self._faces:
            raise FlipkitError(f"there is no game called {game!r}. Choose one on the page.")
        if not self._board:  # or else this is the second half of a double click
            self._open((other and self._other(game)) or _Slot(game, self._seed()), bool(set_up))

    def _open(self, slot: _Slot, set_up: bool = False) -> None:
        rules: Rules = self._faces[slot.game].rules
        neutral = self._neutral or self._query.get("names") == "neutral"
        self._board = board(rules, seed=slot.seed, remember="dashboard", neutral=neutral)
        self._slot = slot
        self._board._on_leave = self._leave
        self._board.on_finish(self._share)
        self._board.observe(self._keep_track, "_panel")
        self._board._asks_for_seats = set_up
        is_other = slot.seed != self._seed()
        self._showing = {"game": slot.game, "other": is_other, "board": self._board.model_id}
        self._keep_track()

    def _keep_track(self, _: object = None) -> None:
        board, slot = self._board, self._slot
        if board and slot and board._is_open:  # until then it has not read its save
            others = [each for each in self._unfinished if each != slot]
            self._unfinished = [*others, slot] if board._game.is_unfinished else others
        self._save({"version": _VERSION, "open": slot, "unfinished": self._unfinished})

    def _other(self, game: str) -> _Slot | None:
        slots = (slot for slot in reversed(self._unfinished) if slot.game == game)
        return next((slot for slot in slots if slot.seed != self._seed()), None)

    def _share(self, record: Record) -> None:
        """Send a game that someone played to their class, or else offer its result code."""
        from flipkit_widgets.classroom.games import GameResults

        if self._board and self._board._game.people:
            old, self._results = self._results, GameResults(record)
            self._showing = {**self._showing, "results": self._results.model_id}
            if old:
                old.close()

    def _seed(self) -> int | None:
        """A link that ends ?seed=7 gives everyone who follows it the same first game."""
        text = self._query.get("seed")
        if text is not None and not re.fullmatch(r"[0-9]{1,15}", text):
            raise FlipkitError(f"the link's seed is {text!r}. Make it a whole number, or drop it.")
        return None if text is None else int(text)

    @action
    def _leave(self) -> None:
        board, self._board, self._slot = self._board, None, None
        if board is None:
            return
        with self.hold_sync():
            self._showing = {}
            self._show_games()
            self._keep_track()
        board.close()

    def _show_games(self) -> None:
        try:
            seed, unfinished = self._seed(), self._unfinished
        except FlipkitError:  # choosing a game says what is wrong with the link
            seed, unfinished = None, []
        self._games = {
            game: {
                "title": face.rules.title,
                "pitch": face.pitch,
                "players": f"{face.rules.seats[0]} to {face.rules.seats[-1]} players",
                "unfinished": (game, seed) in unfinished,
                "has_other": any(slot.game == game and slot.seed != seed for slot in unfinished),
            }
            for game, face in self._faces.items()
        }

    def close(self) -> None:
        for child in (getattr(self, "_board", None), getattr(self, "_results", None)):
            if child:
                child.close()
        super().close()
