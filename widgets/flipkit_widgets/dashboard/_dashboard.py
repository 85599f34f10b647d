"""The choice of games."""

import asyncio
import time
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, Any

import traitlets

from flipkit import FlipkitError, Record
from flipkit.errors import page_words
from flipkit.faces import Face, offered, sentence
from flipkit.game import Rules
from flipkit.seeds import from_word
from flipkit.settings import labels_of
from flipkit.work import played
from flipkit_widgets.dashboard._saved import AGAINST, SHORT, Saved, Slot, read
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.sources import send_source

if TYPE_CHECKING:  # the games are shown before the boards are loaded
    from flipkit_widgets.boards import Board

_FIRST, _OTHER = "first", "other"


class Dashboard(Widget):
    """Every game that has a poster, each one click away. `neutral` avoids gambling words."""

    _module = "dashboard.js"
    _games: Any = traitlets.Dict().tag(sync=True)
    _showing: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, *, neutral: bool = False) -> None:
        self._neutral, self._faces = neutral, offered()
        self._board: Board | None = None
        self._page: Any = None  # what is shown in the games' place, if it is not a board
        self._results: Any = None
        self._finished: Record | None = None
        self._slot: Slot | None = None
        self._saved = Saved()
        self._last_save: object = None
        self._opened_at = 0
        super().__init__(storage_key="dashboard")
        posters = {f"poster:{game}": face.file("poster.js") for game, face in self._faces.items()}
        self._sources = self._sources | {k: send_source(v) for k, v in posters.items() if v}
        self._show_games()

    def _restore(self, saved: Any) -> None:
        self._saved = read(saved, self._seed())
        slot = Slot.named(self._saved.open) if self._saved.open else None
        with suppress(FlipkitError):  # the games are shown instead, with what is wrong
            if slot and slot.game in self._faces and self._is_asked_for(slot):
                self._open(slot)

    def _catch_up(self, saved: Any) -> bool:
        """Each tab stays on the game that it is showing."""
        self._saved = Saved() if saved is None else read(saved, self._seed())
        self._last_save = None
        self._show_games()
        if self._showing.get("page") == "record":
            self._page.show(self._saved.played)
        return True

    def _keep(self) -> None:
        """Most moves change nothing here, and a year's record is too much to send with each."""
        self._saved.open = str(self._slot) if self._slot else None
        data = {name: copy(value) for name, value in vars(self._saved).items()}
        if data != self._last_save:
            self._last_save = data
            self._save(data)

    def _opened(self) -> None:
        self._show_games()
        self._spawn(self._send_boards())

    async def _send_boards(self) -> None:
        """Have the boards' files in the browser by the time that a game is chosen."""
        await asyncio.sleep(0.2)
        from flipkit_widgets.boards import Board

        scripts = (face.file("table.js") for face in self._faces.values())
        for script in filter(None, [Path(Board._module), *scripts]):
            send_source(script)

    # Going from place to place.

    @action
    def _choose(self, game: str, set_up: bool = False, way: str = "") -> None:
        """A press on a poster. `way` is one of `_slots`, or the guided first game."""
        if not self._showing:  # or else this is the second half of a double click
            self._go(game, way, set_up=bool(set_up), afresh=True)

    @action
    def _go(self, game: str, way: str = "", set_up: bool = False, afresh: bool = False) -> None:
        """Show a game in place of whatever is there. With no game, `way` names a page.

        Back, Forward and a reload come here too. Only a press on a poster starts `afresh`.
        """
        if game and game not in self._faces:
            raise FlipkitError(f"there is no game called {game!r}. Choose one on the page.")
        with self.hold_sync():
            self._leave()
            if not game:
                self._open_a_page(way)
            elif way == _FIRST and self._has(game, "first_game.py"):
                self._guide(game, afresh)
            else:
                self._open(self._slots(game).get(way) or self._linked(game), set_up, afresh)

    @action
    def _leave(self) -> None:
        shown = self._board or self._page
        if shown is None:
            return
        self._board = self._page = self._slot = None
        with self.hold_sync():
            self._showing = {}
            self._show_games()
            self._keep()
        shown.close()

    def _open_a_page(self, name: str) -> None:
        if name == "record":
            from flipkit_widgets.record.page import RecordPage

            self._page = RecordPage(self._faces, self._leave)
            self._page.show(self._saved.played)
        elif name == "puzzles":
            from flipkit_widgets.puzzles import Puzzles

            self._page = Puzzles(self._leave, neutral=self._is_neutral)
        else:
            raise FlipkitError(f"there is no page called {name!r}. Choose one that is shown.")
        self._showing = {"place": f"/{name}", "page": name, "child": self._page.model_id}

    # The guided first game.

    def _guide(self, game: str, afresh: bool) -> None:
        from flipkit_widgets.first_game.guide import FirstGame

        def go_on(way: str | None) -> None:
            if way is None:
                self._leave()
            else:
                self._go(game, way, afresh=True)

        def keep_place(_: object = None) -> None:
            self._saved.first_games[game] = guide.steps_done
            self._keep()

        done = 0 if afresh else self._saved.first_games.get(game, 0)
        self._page = guide = FirstGame(self._faces[game], go_on, done, self._is_neutral)
        guide.observe(keep_place, "steps_done")
        keep_place()
        self._showing = {"place": f"{game}/{_FIRST}", "game": game, "child": guide.model_id}

    @action
    def _decline(self, game: str) -> None:
        if game in self._faces:
            self._saved.first_games.setdefault(game, 0)
            self._show_games()
            self._keep()

    # Boards.

    def _has(self, game: str, part: str) -> bool:
        """A first game and a short game are for the usual rules, not a teacher's or a link's."""
        face = self._faces[game]
        is_usual = type(face.rules) is face.shows and not face.rules.changes()
        return is_usual and face.file(part) is not None and not self._linked(game).code

    def _slots(self, game: str) -> dict[str, Slot]:
        """Each way to play a game from this page."""
        slots = {"": self._linked(game)}
        if self._has(game, "short.py"):
            slots[SHORT] = Slot(game, self._seed(), SHORT)
        if not slots[""].code:
            codes = (AGAINST + level for level in _levels(self._faces[game]))
            slots |= {code: Slot(game, None, code) for code in codes}
        left = {Slot.named(name): at for name, at in self._saved.unfinished.items()}
        if others := [slot for slot in left if slot.game == game and slot not in slots.values()]:
            slots[_OTHER] = max(others, key=left.__getitem__)  # the latest from another link
        return slots

    def _open(self, slot: Slot, set_up: bool = False, afresh: bool = False) -> None:
        self._board = table = self._board_for(slot)
        self._slot, self._opened_at, self._finished = slot, time.time_ns() // 10**6, None
        table._on_leave = self._leave
        table.on_finish(self._finish)
        table.observe(self._keep_track, "_panel")
        table.observe(self._notice_undo, "_panel")
        table._asks_for_seats = set_up
        table._label = "short game" if slot.code == SHORT else ""
        table._starts_afresh = afresh and slot.seed is None and bool(slot.level or table._label)
        ways = (way for way, each in self._slots(slot.game).items() if each == slot)
        place = f"{slot.game}/{next(ways, _OTHER)}"
        self._showing = {"place": place, "game": slot.game, "child": table.model_id}
        self._saved.first_games.setdefault(slot.game, 0)
        self._keep_track()

    def _board_for(self, slot: Slot) -> "Board":
        from flipkit_widgets.boards import board

        face = self._faces[slot.game]
        options: dict[str, Any] = {"seed": slot.seed, "neutral": self._is_neutral}
        options["remember"] = "dashboard"
        rules: Rules = face.rules
        if slot.level or slot.code == SHORT:  # one deal, in a save of its own
            options |= {"remember": slot.code} | ({"match": False} if face.match_label else {})
        if slot.code == SHORT:
            rules = getattr(face.part("short"), "SHORT", rules)
        elif slot.kind == "changed":
            rules = _rules_in(slot.code)
        return board(rules, ["", slot.level] if slot.level else None, **options)

    def _keep_track(self, _: object = None) -> None:
        table, unfinished = self._board, self._saved.unfinished
        if table and table._is_open:  # until then it has not read its save
            unfinished.pop(str(self._slot), None)
            if table._game.is_unfinished:
                unfinished[str(self._slot)] = self._opened_at
        self._keep()

    # Results.

    def _finish(self, record: Record) -> None:
        with self._guard():  # the class gets its result, whatever becomes of the record
            self._add_to_the_record()
        self._share(record)

    def _add_to_the_record(self) -> None:
        from flipkit_widgets.record.noting import id_of, played_on

        table, lines = self._board, self._saved.played
        if table and self._slot and table._game.people and table._game.is_over:
            name = id_of(table._game)
            if name not in lines:  # a game that is played again, with its luck known, is no news
                lines[name] = played_on(table, self._slot.kind).to_line()
                self._keep()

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
                if game.can_take_back:
                    from flipkit_widgets.record.noting import id_of

                    self._saved.played.pop(id_of(game), None)
                    self._keep()

    # The page's link.

    def _linked(self, game: str) -> Slot:
        rules = self._rules()
        if rules is None or rules.game != game or rules == self._faces[game].rules:
            return Slot(game, self._seed())
        from flipkit.classroom import rules_code

        return Slot(game, self._seed(), rules_code(rules))

    def _is_asked_for(self, slot: Slot) -> bool:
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

    @property
    def _is_neutral(self) -> bool:
        return self._neutral or self._query.get("names") == "neutral"

    # The posters.

    def _show_games(self) -> None:
        games = {}
        for game, face in self._faces.items():
            history = played.games_in(self._saved.played, game)
            games[game] = poster = {
                "title": face.rules.title,
                "pitch": face.pitch,
                "players": face.rules._for_players(),
                "games": len(history),
                "wins": played.wins_in(history),
                "won_last": bool(history and history[-1].won),
            }
            try:
                poster |= self._ways_to_play(game, history)
            except FlipkitError as error:
                poster["changes"] = sentence(page_words(error))
        self._games = games

    def _ways_to_play(self, game: str, history: list[played.Played]) -> dict[str, Any]:
        slots = self._slots(game)
        waiting = {way: str(slot) in self._saved.unfinished for way, slot in slots.items()}
        rungs = played.ladder(history, [s.level for w, s in slots.items() if w.startswith(AGAINST)])
        can_learn, code = self._has(game, "first_game.py"), slots[""].code
        is_new = not (game in self._saved.first_games or history or any(waiting.values()))
        return {
            "unfinished": waiting[""],
            "has_other": _OTHER in slots,
            "changes": code and _changes_in(_rules_in(code)),
            "can_learn": can_learn,
            "is_offered": can_learn and is_new,
            "short": {"unfinished": waiting[SHORT]} if SHORT in slots else None,
            "ladder": [
                {
                    "name": sentence(rung.level),
                    "way": AGAINST + rung.level,
                    "is_beaten": rung.is_beaten,
                    "had_hints": bool(rung.wins) and not rung.is_beaten,
                    "is_next": rung == played.next_rung(rungs),
                    "unfinished": waiting[AGAINST + rung.level],
                }
                for rung in rungs
            ],
        }

    def close(self) -> None:
        for name in ("_board", "_page", "_results"):
            if child := getattr(self, name, None):
                child.close()
        super().close()


def _levels(face: Face) -> list[str]:
    """The bots that can be played one to one."""
    return list(face.levels()) if 2 in face.rules.seats else []


def _rules_in(code: str) -> Rules:
    from flipkit.classroom import rules_from_code

    rules: Rules = rules_from_code(code)
    return rules


def _changes_in(rules: Rules) -> str:
    told = (f"{labels_of(rules)[name]}: {rules._show(name)}." for name in rules.changes())
    return " ".join(["This link changes the rules.", *told])
