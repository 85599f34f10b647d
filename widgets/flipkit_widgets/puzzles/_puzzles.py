"""One puzzle at a time, on its game's own table. The answer stays here until it is earned."""

from collections.abc import Callable
from datetime import date
from typing import Any

import traitlets

from flipkit import FlipkitError, Record
from flipkit.faces import face_of
from flipkit.puzzles import GAMES, Explanation, Line, Puzzle, finding
from flipkit.settings import check_whole
from flipkit.stepping import finish_async
from flipkit.typed import to_data
from flipkit_widgets.boards.scenes import Scenes, move_named
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.sources import send_source
from flipkit_widgets.puzzles._progress import Progress

LAST_NUMBER = 99_999
# Looking these up would load the whole course into the Play page. A test holds them to it.
LESSONS = {
    5: ("05-reflips", "Which coins go back?"),
    7: ("07-strategy", "Should you always try to improve?"),
    10: ("10-mystery-card", "Will your Mystery card play?"),
    11: ("11-luck-or-skill", "Is FLIP'D luck or skill, and must it end?"),
}


class Puzzles(Widget):
    """Its Games button calls `on_leave()`. `neutral` avoids gambling words."""

    _module = "puzzles.js"
    _scene: Any = traitlets.Dict().tag(sync=True)
    _panel: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, on_leave: Callable[[], object] | None = None, *, neutral: bool = False):
        self._on_leave, self._is_neutral = on_leave, neutral
        self._faces = {game: face_of(rules) for game, rules in GAMES.items()}
        self._progress, self._scenes = Progress(), Scenes()
        self._today = ""
        self._game, self._name = next(iter(GAMES)), ""
        self._puzzle: Puzzle | None = None
        self._move: Any = None  # the last one that was tried
        self._told: Explanation | None = None
        self._watching_at: int | None = None
        self._deal = 0
        super().__init__(storage_key="puzzles")
        tables = {f"face:{game}": face.file("table.js") for game, face in self._faces.items()}
        self._sources = self._sources | {k: send_source(v) for k, v in tables.items() if v}

    @property
    def _key(self) -> str:
        return f"{self._game}/{self._name}"

    @property
    def _neutral(self) -> bool:
        return self._is_neutral or self._query.get("names") == "neutral"

    def _catch_up(self, saved: Any) -> bool:
        """Each tab stays on the puzzle that it is showing."""
        self._progress = Progress() if saved is None else Progress.read(saved)
        if self._key not in self._progress.results:  # whoever is here now has yet to try it
            self._move = self._told = self._watching_at = None
        if self._today:
            self._show()
        return True

    def _person_changed(self) -> None:
        if self._today:
            self._show()

    # Choosing a puzzle.

    @action
    async def _begin(self, today: str) -> None:
        """The date is the browser's, since a server may be in another time zone."""
        self._today = _checked_date(today)
        day, _, key = self._progress.open.partition(" ")
        game, _, name = key.partition("/")
        if day == self._today and game in GAMES and (name == day or name.isdecimal()):
            await self._find(game, name)
        else:
            await self._find(self._game, self._today)

    @action
    async def _daily(self, game: str, today: str) -> None:
        self._today = _checked_date(today)
        await self._find(game, self._today)

    @action
    async def _numbered(self, number: int) -> None:
        number = check_whole("the puzzle's number", number, 1, LAST_NUMBER)
        await self._find(self._game, str(number))

    @action
    async def _another(self, position: str) -> None:
        if position == self._scene.get("position"):
            after = int(self._name) % LAST_NUMBER if self._name.isdecimal() else 0
            await self._find(self._game, str(self._progress.next_number(self._game, after)))

    async def _find(self, game: str, name: str) -> None:
        steps = finding(game, name)
        self._game, self._name, self._puzzle = game, name, None
        self._move = self._told = self._watching_at = None
        self._deal = deal = self._deal + 1
        self._show()
        puzzle = await finish_async(steps)
        if deal == self._deal:  # or else another has been asked for since
            self._puzzle = puzzle
            self._progress.open = f"{self._today} {self._key}"
            self._keep()

    @action
    def _leave(self) -> None:
        if self._on_leave:
            self._on_leave()

    # Answering it.

    @action
    def _try(self, move: str, position: str) -> None:
        puzzle = self._puzzle
        if not puzzle or position != self._scene["position"] or not self._scene["moves"]:
            return
        self._move = move_named(_record(puzzle.setting).end, move)
        is_right = self._move in puzzle.best
        self._progress.note(self._key, "solved" if is_right else "tried")
        neutral = self._neutral
        self._tell(puzzle.explain(neutral) if is_right else puzzle.judge(self._move, neutral))
        self._emit("judged", is_right)

    @action
    def _give_answer(self, position: str) -> None:
        if self._puzzle and position == self._scene["position"]:
            self._move = None
            self._progress.note(self._key, "shown")
            self._tell(self._puzzle.explain(self._neutral))

    def _tell(self, told: Explanation) -> None:
        self._told, self._watching_at = told, None
        self._keep()
        self._announce(" ".join([f"{self._verdict()}.", *told.words, *told.steps]))

    @action
    def _watch(self, at: int | None) -> None:
        """Show a moment of the explanation's line, or with None go back to the puzzle."""
        if self._told and self._told.line:
            last = len(self._told.line.moves)
            self._watching_at = None if at is None else check_whole("the move", at, 0, last)
            self._show()

    # Showing it.

    def _keep(self) -> None:
        with self.hold_sync():
            self._save(to_data(self._progress))
            self._show()

    def _show(self) -> None:
        with self.hold_sync():
            self._scene = self._scene_of(self._puzzle) if self._puzzle else {}
            self._panel = self._panel_now()

    def _scene_of(self, puzzle: Puzzle) -> dict[str, Any]:
        line = self._told.line if self._told and self._watching_at is not None else None
        return self._scenes.of(
            self._faces[self._game],
            _record(line or puzzle.setting),
            0,
            [self._person.name or "Player 1", *puzzle.others],
            deal=f"{self._deal} line" if line else self._deal,
            at=self._watching_at,
            playable=not line,
            reveal=bool(line),
            neutral=self._neutral,
        )

    def _verdict(self) -> str:
        if self._move is None:
            return "The answer"
        return "That's it" if self._puzzle and self._move in self._puzzle.best else "Not that one"

    def _panel_now(self) -> dict[str, Any]:
        face, puzzle = self._faces[self._game], self._puzzle
        players = 1 + len(puzzle.others) if puzzle else None
        return {
            "games": [[game, rules.title] for game, rules in GAMES.items()],
            "game": self._game,
            "name": self._name,
            "is_daily": not self._name.isdecimal(),
            "last_number": LAST_NUMBER,
            "can_leave": self._on_leave is not None,
            "solved": self._progress.solved(self._game),
            "result": self._progress.results.get(self._key),
            "guide": to_data(face.how_to(players, self._neutral)),
            "keys": face.keys,
            "task": puzzle and puzzle.task,
            "told": puzzle and self._told and self._telling(puzzle, self._told),
        }

    def _telling(self, puzzle: Puzzle, told: Explanation) -> dict[str, Any]:
        page, title = LESSONS[puzzle.lesson]
        return {
            "verdict": self._verdict(),
            "move": repr(self._move),
            "is_answer": self._move is None or self._move in puzzle.best,
            "words": told.words,
            "sums": to_data(told.sums),
            "steps": told.steps,
            "length": told.line and len(told.line.moves),
            "is_watching": self._watching_at is not None,
            "lesson": {"number": puzzle.lesson, "page": page, "title": title},
        }


def _record(line: Line) -> Record:
    record = Record(line.start, 0, (), line.start)
    for move in line.moves:
        record = record._after(move)
    return record


def _checked_date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except (TypeError, ValueError):
        raise FlipkitError(f"{text!r:.40} is not a date. Check this computer's clock.") from None
