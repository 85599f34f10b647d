"""The workbench itself: which design and tab are on show, and keeping them in the browser."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import traitlets

import flipkit
import flipkit_widgets
from flipkit import FlipkitError
from flipkit.playing.loading import check_version
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.audience import audience
from flipkit_widgets.lab._design import Design
from flipkit_widgets.lab._forms import form_for
from flipkit_widgets.lab._run import Run

_VERSION = 1
_PAUSE = 0.25  # seconds without a change, before the board is dealt again


class Bench(Widget):
    """Lab adds what the tabs can do."""

    _module = "lab.js"
    rules: Any = traitlets.Any(read_only=True)
    players = traitlets.Int(2, read_only=True)
    report: Any = traitlets.Any(None, read_only=True)
    _view: Any = traitlets.Dict().tag(sync=True)
    _result: Any = traitlets.Dict().tag(sync=True)
    _stage: Any = traitlets.Dict().tag(sync=True)
    _audience: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self, designs: Sequence[Design], tools: list[str], brief: str | None, remember: bool | str
    ) -> None:
        self._designs = {design.rules.title: design for design in designs}
        self._design, self._tools, self._tool = designs[0], tools, tools[0]
        self._brief, self._remember = brief, remember
        self._runs: dict[tuple[str, str], Run] = {}
        self._child: Widget | None = None
        key = "lab" if len(designs) > 1 else f"lab:{self._design.editor._tag}"
        super().__init__(storage_key=f"{key}:{remember}" if remember else None)
        self._audience = audience()
        for design in designs:
            design.editor.observe(self._edited, "_view")
        self._show()

    # Opening and saving.

    def _restore(self, saved: Any) -> None:
        try:
            check_version(saved["version"], _VERSION, "design")
            for title, design in self._designs.items():
                design.restore(saved["designs"][title])
            self._design = self._designs[saved["game"]]
            self._tool = saved["tool"] if saved["tool"] in self._tools else self._tool
        except (KeyError, TypeError, ValueError) as error:
            raise FlipkitError("the saved design can't be read, so this is a fresh one.") from error

    def _opened(self) -> None:
        self._show()
        self._set_stage()
        if self._problem:  # what couldn't be read stays in the browser until the next change
            self._stored = None
        self._spawn(self._warm_up(), "warm up")

    async def _warm_up(self) -> None:
        """Load what the first test needs while the designer is still looking around."""
        await asyncio.sleep(_PAUSE)
        import_module("flipkit.lab.playtest")
        await asyncio.sleep(0.01)
        _ = self._design.bot_notes
        if self._tool == "check":  # Hypothesis is slow the first time that it draws a game
            with suppress(FlipkitError):  # the check itself will say what is wrong
                next(flipkit.check_rules.steps(self._design.standard, games=1))

    def close(self) -> None:
        for design in getattr(self, "_designs", {}).values():
            design.editor.close()
        if child := getattr(self, "_child", None):
            child.close()
        super().close()

    # The page.

    def _show(self) -> None:
        design, seats = self._design, self._design.rules.seats
        with self.hold_sync(), self.hold_trait_notifications():
            self.set_trait("rules", design.rules)
            self.set_trait("players", design.players)
            run = self._runs.get((design.rules.title, self._tool))
            self._view = {
                "games": list(self._designs),
                "game": design.rules.title,
                "editor": design.editor.model_id,
                "players": {"value": design.players, "low": seats[0], "high": seats[-1]},
                "name": design.name,
                "tools": self._tools,
                "tool": self._tool,
                "why_not": design.why_not,
                "form": form_for(self._tool, design, self._brief),
                "stale": run is not None and self._is_stale(run),
            }
            designs = {title: each.snapshot() for title, each in self._designs.items()}
            chosen = {"game": design.rules.title, "tool": self._tool}
            self._save({"version": _VERSION, **chosen, "designs": designs})

    def _is_stale(self, run: Run) -> bool:
        design = self._design
        same_table = run.players == design.players or run.tool == "check"
        return bool(design.why_not) or run.rules != design.rules or not same_table

    def _draw(self) -> None:
        run = self._runs.get((self._design.rules.title, self._tool))
        self._result = run.describe(self._design.extras.has_board) if run else {}

    def _edited(self, _: object = None) -> None:
        with self._guard():
            self._show()
            if self._tool == "play" and self._is_open:
                self._spawn(self._deal_again(), "board")
            elif self._stage.get("kind") == "print":
                self._set_stage()

    async def _deal_again(self) -> None:
        await asyncio.sleep(_PAUSE)
        self._set_stage()

    def _set_stage(self, kind: str = "", child: Widget | None = None, title: str = "") -> None:
        """Put a replay or the printed pages in the tab. By default, only Play has anything."""
        design = self._design
        if child is None and self._tool == "play" and not design.why_not:
            seats = ["", *["medium"] * (design.players - 1)]
            keep = self._remember and f"lab:{self._remember}"
            kind, child = "board", flipkit_widgets.board(design.rules, seats, remember=keep)
        old, self._child = self._child, child
        self._stage = {"kind": kind, "id": child.model_id, "title": title} if child else {}
        if old:
            old.close()

    @action
    def _go(self, game: str, tool: str) -> None:
        if game not in self._designs or tool not in self._tools:
            raise FlipkitError("this lab has no such game or tool. Choose one on the page.")
        self._design, self._tool = self._designs[game], tool
        self._cancel("board")
        self._show()
        self._draw()
        self._set_stage()
        self._spawn(self._warm_up(), "warm up")

    @action
    def _seat(self, players: int) -> None:
        self._design.seat(players)
        self._edited()

    @action
    def _rename(self, name: str) -> None:
        self._design.rename(name)
        self._show()

    @action
    def _back(self) -> None:
        self._set_stage()
