"""Takes a newcomer through a script, on the game's own table."""

import asyncio
from collections.abc import Callable
from typing import Any

import traitlets

from flipkit.faces import Face
from flipkit.playing.play import begin
from flipkit_widgets.boards.scenes import Showing, move_named
from flipkit_widgets.boards.seats import default_seats, seat_list
from flipkit_widgets.boards.settings import PACES
from flipkit_widgets.first_game.script import Script
from flipkit_widgets.kit import action


class FirstGame(Showing):
    """It begins after `done` steps. `go` is given the way of playing that comes next, or None."""

    _module = "guide.js"
    _beat = PACES["normal"]
    _guide: Any = traitlets.Dict().tag(sync=True)
    steps_done = traitlets.Int()

    def __init__(
        self, face: Face, go: Callable[[str | None], None], done: int = 0, neutral: bool = False
    ) -> None:
        self._script: Script = getattr(face.part("first_game"), "SCRIPT")  # noqa: B009
        self._go, self._neutral = go, neutral
        start, steps = self._script.start, self._script.steps
        self._seats, _ = seat_list(face, default_seats(face, start))
        self._record = begin(start.rules, start.players, 0, start)
        self._to_come: list[Any] = []
        self._slip = ""
        done = min(max(done, 0), len(steps))
        for step in steps[:done]:
            for move in (step.move, *step.then):
                self._play(move)
        super().__init__(start.rules, steps_done=done)
        self._show()

    @action
    def _move(self, move: str, position: str) -> None:
        if position != self._scene["position"] or not self._scene["moves"]:
            return  # the second half of a double click
        state, step = self._record.end, self._script.steps[self.steps_done]
        chosen = move_named(state, move)
        if chosen == step.move or step.allows(state, chosen):
            self._slip, self._to_come = "", list(step.then)
            self._play(chosen)
            self._let_luck_land()
            self.steps_done += 1
            self._spawn(self._answer(), name="bot")
        else:
            self._slip = step.why_not or "That is allowed, but not what this step shows."
        self._show()

    @action
    def _leave(self, way: str | None = None) -> None:
        self._go(way)

    def _play(self, move: Any) -> None:
        self._record = self._record._after(move(self._record.end) if callable(move) else move)

    def _let_luck_land(self) -> None:
        while self._record.end.chances():
            self._play(self._to_come.pop(0))

    async def _answer(self) -> None:
        while self._to_come:
            await asyncio.sleep(self._beat * (self._scene["linger"] + 0.5))
            self._play(self._to_come.pop(0))
            self._let_luck_land()
            self._show()

    def _show(self) -> None:
        script, seats, is_waiting = self._script, self._seats, bool(self._to_come)
        is_over = self.steps_done == len(script.steps) and not is_waiting
        at = self.steps_done - (is_waiting or is_over)
        step = script.steps[at]
        guide = {"title": self._face.rules.title, "step": at + 1, "steps": len(script.steps)}
        if is_over:
            guide |= {"idea": "That is how to play.", "last_word": script.last_word}
            guide["has_short"] = self._face.file("short.py") is not None
        elif is_waiting:
            guide["idea"] = step.done
        else:
            guide |= {"idea": step.idea, "task": step.task, "move": repr(step.move)}
            guide["slip"] = self._slip
        you = self._person.name or "Player 1"
        with self.hold_sync():
            self._guide = guide
            self._scene = self._scenes.of(
                self._face,
                self._record,
                script.start.player,
                [seat.name if seat.bot else you for seat in seats],
                tags=["bot" if seat.bot else "" for seat in seats],
                playable=not is_waiting,
                reveal=is_over,
                neutral=self._neutral,
            )

    def _opened(self) -> None:
        self._show()

    def _person_changed(self) -> None:
        self._show()
