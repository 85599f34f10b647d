"""The Room tab: who is where, who is stuck, and the reins."""

import asyncio
import time
from typing import Any

import traitlets

from flipkit.classroom.answers import agree, has_agreed
from flipkit.classroom.codes.values import tidy
from flipkit.classroom.pace import Pace, Reins
from flipkit.classroom.rooms import TaughtClass
from flipkit.classroom.wall import Wall, quote
from flipkit.course.loading import load
from flipkit.course.outline import checks, entry, published, written
from flipkit.course.steps import Step
from flipkit.course.syllabus import in_order
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.classroom.teacher._grid import Grid
from flipkit_widgets.classroom.teaching import Teaching
from flipkit_widgets.kit import action
from flipkit_widgets.pages import PAGES

_LOOK_EVERY = 0.15  # seconds
_REDRAW_EVERY = 5  # with no news, as students fall idle
_LONGEST_MESSAGE = 140


class RoomTab(Teaching):
    _module = "room.js"
    _choices: Any = traitlets.Dict().tag(sync=True)
    _pace: Any = traitlets.Dict().tag(sync=True)
    _steps: Any = traitlets.List().tag(sync=True)
    _rows: Any = traitlets.List().tag(sync=True)
    _mistakes: Any = traitlets.List().tag(sync=True)
    _detail: Any = traitlets.Dict().tag(sync=True)
    """One student's answers, or everyone's to one step."""

    def __init__(self, taught: TaughtClass) -> None:
        self._reins = Reins(taught.board)
        self._grid = Grid(taught, None)
        self._looking_at: tuple[int | None, str] = (None, "")
        self._seen: object = None
        super().__init__(taught, "")
        lessons = [*in_order(written()), *checks()]
        self._choices = {
            "lessons": [[each.number, each.name, each.listed] for each in lessons],
            "pages": list(PAGES.items()),
            "hasCodes": reach() == "lan",
        }

    def _opened(self) -> None:
        self._spawn(self._watch())
        self._changed()

    async def _watch(self) -> None:
        while not self._pace.get("isGone"):
            await asyncio.sleep(_LOOK_EVERY)
            with self.hold_sync(), self._guard():
                if self._stamp() != self._seen:
                    self._changed()

    def _stamp(self) -> object:
        notes = self._live.board.stamp("answers", "here", "pace", "quote", "setting")
        return self._live.version(), notes, time.time() // _REDRAW_EVERY

    def _act(self, name: str, args: dict[str, Any]) -> object:
        result = super()._act(name, args)
        self._changed()
        return result

    # Pacing.

    @action
    def _choose(self, lesson: int | None) -> None:
        self._reins.choose(load(lesson).entry.number if lesson else None)

    @action
    def _send_everyone(self, page: str) -> bool:
        if page not in PAGES:
            lesson = entry(page)
            self._choose(lesson.number)
            page = lesson.name
        self._reins.send(page)
        self._announce("Sent.")
        return True

    @action
    def _pause(self, words: str = "") -> None:
        self._reins.pause(tidy(str(words))[:_LONGEST_MESSAGE])

    @action
    def _resume(self) -> None:
        self._reins.pause(None)

    @action
    def _hold(self, step: str) -> None:
        self._reins.hold(self._grid.number, step and self._step(step).key)

    @action
    def _unlock(self, step: str) -> None:
        self._reins.unlock(self._grid.number, step and self._step(step).key)

    @action
    def _skip(self, step: str, is_skipped: bool) -> None:
        self._reins.skip(self._grid.number, self._step(step).key, bool(is_skipped))

    @action
    def _take_answers(self, does_agree: bool) -> None:
        agree(self._live.board, bool(does_agree))

    def _step(self, key: str) -> Step:
        for step in self._grid.columns:
            if step.key == key:
                return step
        raise FlipkitError("Today's lesson has changed, and has no such step. Choose another.")

    # Answers.

    @action
    def _look_at(self, member: int | None = None, step: str = "") -> None:
        self._looking_at = (None if member is None else int(member), str(step))

    @action
    def _quote(self, member: int, step: str, part: int, text: str | None) -> None:
        """`text` is what the teacher read, as its writer may have changed it since."""
        place, question = self._grid.question(self._step(step), int(part))
        quote(self._live.board, int(member), place, question, text and str(text))

    @action
    def _clear_the_wall(self) -> None:
        Wall(self._live.board).show_charts()

    def _changed(self) -> None:
        self._seen, board = self._stamp(), self._live.board
        pace = Pace(board)
        lesson = pace.lesson if any(e.number == pace.lesson for e in published()) else None
        if (lesson or 0) != self._grid.number:
            self._grid, self._looking_at = Grid(self._live, lesson), (None, "")
        grid = self._grid
        grid.catch_up(pace)
        self._pace = {
            "lesson": lesson,
            "pause": pace.pause,
            "isGone": self._live.version() is None,
            "onHub": reach() == "hub",
            "hasAgreed": has_agreed(board),
            "isQuoting": Wall(board).guest.get("show") == "writing",
            "advice": grid.advice,
        }
        self._steps, self._rows, self._mistakes = grid.steps(), grid.rows(), grid.mistakes()
        self._detail = grid.detail(*self._looking_at)
