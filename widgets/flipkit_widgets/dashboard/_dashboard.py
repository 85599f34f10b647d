"""The choice of games."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import traitlets

from flipkit import FlipkitError, Record
from flipkit.errors import page_words
from flipkit.faces import offered, sentence
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.seeds import from_word
from flipkit.settings import labels_of
from flipkit.typed import from_data
from flipkit_widgets.boards import Board, board
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.sources import send_source

_VERSION = 3


class _Slot(NamedTuple):
    """Where a game is saved. Each link's seed and rules code have a save of their own."""

    game: str
    seed: int | None = None
    code: str = ""

    def __str__(self) -> str:
        return f"{self.game}/{'' if self.seed is None else self.seed}/{self.code}"

    @classmethod
    def named(cls, name: str) -> Self:
        game, seed, code = name.rsplit("/", 2)
        return cls(game, int(seed) if seed else None, code)


@dataclass
class _Saved:
    version: int
    open: str | None
    unfinished: dict[str, int]
    """When each was last opened. Each is an entry of its own, so two tabs' lists merge."""


class Dashboard(Widget):
    """Every game that has a poster, each one click away. `neutral` avoids gambling words."""

    _module = "dashboard.js"
    _games: Any = traitlets.Dict().tag(sync=True)
    _showing: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, *, neutral: bool = False) -> None:
        self._neutral, self._faces = neutral, offered()
        self._board: Board | None = None
        self._results: Any = None
        self._finished: Record | None = None
        self._slot: _Slot | None = None
        self._unfinished: dict[_Slot, int] = {}
        self._opened_at = 0
        super().__init__(storage_key="dashboard")
        posters = {f"poster:{game}": face.file("poster.js") for game, face in self._faces.items()}
        self._sources = self._sources | {k: send_source(v) for k, v in posters.items() if v}
        self._show_games()

    def _restore(self, saved: Any) -> None:
        slot = self._read(saved)
        with suppress(FlipkitError):  # the games are shown instead, with what is wrong
            if slot and slot.game in self._faces and self._is_asked_for(slot):
                self._open(slot)

    def _catch_up(self, saved: Any) -> bool:
        """Each tab stays on the game that it is showing."""
        self._unfinished = {}
        if saved is not None:
            self._read(saved)
        self._show_games()
        return True

    def _read(self, saved: Any) -> _Slot | None:
        """Take the list of unfinished games, and give the one that was on the table."""
        if "version" not in saved:  # version 1 names its games, and not their seeds
            slots = [[game, None] for game in saved["unfinished"]]
            saved = {"version": 1, "open": [saved["open"], self._seed()], "unfinished": slots}
        check_version(saved["version"], _VERSION, "list of games")
        if saved["version"] < 3:
            names = [str(_Slot(*slot)) for slot in saved["unfinished"]]
            shown = saved["open"] and str(_Slot(*saved["open"]))
            saved = saved | {"open": shown, "unfinished": {n: at for at, n in enumerate(names)}}
        save = from_data(_Saved, saved)
        self._unfinished = {_Slot.named(name): at for name, at in save.unfinished.items()}
        return _Slot.named(save.open) if save.open else None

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
            self._open((other and self._other(game)) or self._linked(game), bool(set_up))

    def _open(self, slot: _Slot, set_up: bool = False) -> None:
        rules: Rules = _rules_in(slot.code) if slot.code else self._faces[slot.game].rules
        neutral = self._neutral or self._query.get("names") == "neutral"
        self._board = board(rules, seed=slot.seed, remember="dashboard", neutral=neutral)
        self._slot, self._opened_at = slot, time.time_ns() // 10**6
        self._board._on_leave = self._leave
        self._board.on_finish(self._share)
        self._board.observe(self._keep_track, "_panel")
        self._board.observe(self._notice_undo, "_panel")
        self._board._asks_for_seats = set_up
        is_other = slot != self._linked(slot.game)
        self._showing = {"game": slot.game, "other": is_other, "board": self._board.model_id}
        self._keep_track()

    def _keep_track(self, _: object = None) -> None:
        board, slot = self._board, self._slot
        if board and slot and board._is_open:  # until then it has not read its save
            self._unfinished.pop(slot, None)
            if board._game.is_unfinished:
                self._unfinished[slot] = self._opened_at
        unfinished = {str(each): at for each, at in self._unfinished.items()}
        self._save({"version": _VERSION, "open": slot and str(slot), "unfinished": unfinished})

    def _other(self, game: str) -> _Slot | None:
        """The game that was last left unfinished under another link."""
        slots = (slot for slot in self._unfinished if slot.game == game)
        others = [slot for slot in slots if slot != self._linked(game)]
        return max(others, key=self._unfinished.__getitem__, default=None)

    def _share(self, record: Record, stands: bool = True) -> None:
        """Send a game that someone played to their class, or else offer its result code."""
        from flipkit_widgets.classroom.games import GameResults

        if self._board and self._board._game.people:
            self._results = self._results or GameResults()
            self._results.share(record, stands)
            self._showing = {**self._showing, "results": self._results.model_id}

    def _notice_undo(self, _: object) -> None:
        """A game that was over and is under way again has no result."""
        if self._board:
            game, was = self._board._game, self._finished
            self._finished = game.record if game.is_over else None
            if was and not game.is_over and game.record.moves and game.record.seed == was.seed:
                self._share(was, stands=False)

    # The page's link.

    def _linked(self, game: str) -> _Slot:
        rules = self._rules()
        if rules is None or rules.game != game or rules == self._faces[game].rules:
            return _Slot(game, self._seed())
        from flipkit.classroom import rules_code

        return _Slot(game, self._seed(), rules_code(rules))

    def _is_asked_for(self, slot: _Slot) -> bool:
        """A link that names no seed or rules carries on with whatever was on the table."""
        rules, linked = self._rules(), self._linked(slot.game)
        has_the_rules = rules is None or (rules.game, linked.code) == (slot.game, slot.code)
        return has_the_rules and linked.seed in (None, slot.seed)

    def _rules(self) -> Rules | None:
        """A link that ends ?rules= and a rules code has that game played by those rules."""
        return _rules_in(self._query["rules"]) if self._query.get("rules") else None

    def _seed(self) -> int | None:
        """A link that ends ?seed=7 gives everyone who follows it the same first game."""
        text = self._query.get("seed")
        return from_word(text) if text else None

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
        games = {}
        for game, face in self._faces.items():
            games[game] = poster = {
                "title": face.rules.title,
                "pitch": face.pitch,
                "players": face.rules._for_players(),
            }
            try:
                poster |= self._about_the_link(game)
            except FlipkitError as error:
                poster["changes"] = sentence(page_words(error))
        self._games = games

    def _about_the_link(self, game: str) -> dict[str, Any]:
        slot = self._linked(game)
        return {
            "unfinished": slot in self._unfinished,
            "has_other": self._other(game) is not None,
            "changes": slot.code and _changes_in(_rules_in(slot.code)),
        }

    def close(self) -> None:
        for child in (getattr(self, "_board", None), getattr(self, "_results", None)):
            if child:
                child.close()
        super().close()


def _rules_in(code: str) -> Rules:
    from flipkit.classroom import rules_from_code

    rules: Rules = rules_from_code(code)
    return rules


def _changes_in(rules: Rules) -> str:
    told = (f"{labels_of(rules)[name]}: {rules._show(name)}." for name in rules.changes())
    return " ".join(["This link changes the rules.", *told])
