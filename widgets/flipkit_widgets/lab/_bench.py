"""The workbench itself: which design and tab are on show, and keeping them in the browser."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

import traitlets

import flipkit
import flipkit_widgets
from flipkit import FlipkitError
from flipkit.faces import face_of
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.playing.play import check_rules_value
from flipkit.typed import from_data, to_data
from flipkit_widgets.drafts import Json
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.audience import audience
from flipkit_widgets.lab._design import Design, SavedDesign, game_of
from flipkit_widgets.lab._forms import form_for
from flipkit_widgets.lab._run import Run

_VERSION = 2
_PAUSE = 0.25  # seconds without a change, before the board is dealt again


@dataclass
class _Saved:
    version: int
    game: str
    tool: str
    designs: dict[str, SavedDesign] = field(default_factory=dict)
    """Each is one entry of the student's work. One that was never touched is left out."""
    options: dict[str, dict[str, dict[str, Json]]] = field(default_factory=dict)

    def migrate(self, designs: dict[str, Design]) -> None:
        """Version 1 knew games by their titles, and bots by their labels."""
        for game, design in designs.items():
            title = design.rules.title
            self.game = game if self.game == title else self.game
            if title in self.designs and self.designs[title].options is not None:
                old = self.designs.pop(title)
                options, old.options = old.options or {}, None
                if self.designs.setdefault(game, old) is not old:  # both came in a work file
                    self.designs[game].pins.append(old.editor.rules)
                keys = {design.bot_label(key): key for key in design.extras.bots}
                contest = self.options.setdefault(game, options).get("bots", {})
                for name in contest.keys() & {"seats", "entrants"}:
                    contest[name] = [keys.get(label, label) for label in contest[name]]


class Bench(Widget):
    """Lab adds what the tabs can do."""

    _module = "lab.js"
    rules: Any = traitlets.TraitType()
    players = traitlets.Int(2, read_only=True)
    report: Any = traitlets.Any(None, read_only=True)
    _view: Any = traitlets.Dict().tag(sync=True)
    _result: Any = traitlets.Dict().tag(sync=True)
    _stage: Any = traitlets.Dict().tag(sync=True)
    _audience: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self, designs: Sequence[Design], tools: list[str], brief: str | None, remember: bool | str
    ) -> None:
        self._designs = {design.game: design for design in designs}
        self._tools, self._saved = tools, _Saved(_VERSION, "", "")
        self._turn_to(designs[0], tools[0])
        self._brief, self._remember = brief, remember
        self._runs: dict[tuple[str, str], Run] = {}
        self._child: Widget | None = None
        key = "lab" if len(designs) > 1 else f"lab:{self._design.editor._tag}"
        super().__init__(storage_key=f"{key}:{remember}" if remember else None)
        self._audience = audience()
        for design in designs:
            design.editor.observe(self._edited, "_view")
        self._show()

    @traitlets.validate("rules")
    def _check_game(self, proposal: Any) -> Any:
        check_rules_value(proposal.value)
        self._design_for(proposal.value).editor._check_game(proposal.value)
        return proposal.value

    @traitlets.observe("rules")
    def _follow_rules(self, _: object) -> None:
        if self.rules != self._design.rules:
            self._take(self.rules)

    @property
    def designs(self) -> list[Rules]:
        """The rules on show, then any others that have been pinned or changed."""
        found = [self.rules]
        for design in self._designs.values():
            found += [*design.pins, *([design.rules] if design.rules != design.standard else [])]
        return [rules for place, rules in enumerate(found) if rules not in found[:place]]

    def _tools_for(self, design: Design) -> list[str]:
        return [tool for tool in self._tools if design.can_use(tool)] or ["playtest"]

    def _turn_to(self, design: Design, tool: str) -> None:
        tools = self._tools_for(design)
        self._design, self._tool = design, tool if tool in tools else tools[0]

    def _design_for(self, rules: Rules) -> Design:
        return self._designs.get(game_of(rules), self._design)

    def _take(self, rules: Rules, name: str | None = None, players: int | None = None) -> None:
        """Put rules in their game's editor, where Undo brings back what they replace."""
        design = self._design_for(rules)
        if design is not self._design:
            design.editor._check_game(rules)
            self._turn_to(design, self._tool)
            self._draw()
        design.replace(rules, name, players)
        self._cancel("board")
        self._set_stage()
        self._show()
        self._announce("The rules are in the editor.")

    # Opening and saving.

    def _restore(self, saved: Any) -> None:
        found = self._carry_on(saved)
        self._turn_to(self._designs.get(found.game, self._design), found.tool)

    def _catch_up(self, saved: Any) -> bool:
        """Each browser tab stays on the game and the tool that it has open."""
        self._carry_on(saved or to_data(_Saved(_VERSION, "", "")))
        self._show()
        return True

    def _carry_on(self, saved: Any) -> _Saved:
        check_version(from_data(dict[str, Any], saved).get("version"), _VERSION, "design")
        found: _Saved = from_data(_Saved, saved)
        found.migrate(self._designs)
        self._saved, misfits = found, []
        for game, design in self._designs.items():
            design.options = found.options.get(game, {})
            try:
                if (latest := found.designs.get(game, design.blank)) != design.snapshot():
                    design.restore(latest)
            except (FlipkitError, KeyError) as misfit:  # which must not keep the others shut
                misfits.append(misfit)
        if misfits:
            raise misfits[0]
        return found

    def _keep(self) -> None:
        """The design of a game that isn't served today stays as it was saved."""
        designs, options = dict(self._saved.designs), dict(self._saved.options)
        saved = self._saved = _Saved(_VERSION, self._design.game, self._tool, designs, options)
        for game, design in self._designs.items():
            if (latest := design.snapshot()) != design.blank or game in saved.designs:
                saved.designs[game] = latest
            if design.options:
                saved.options[game] = design.options
        self._save(to_data(saved))

    def _opened(self) -> None:
        self._show()
        self._set_stage()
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
            run = self._runs.get((design.game, self._tool))
            self._view = {
                "games": [[game, each.rules.title] for game, each in self._designs.items()],
                "game": design.game,
                "editor": design.editor.model_id,
                "players": {"value": design.players, "low": seats[0], "high": seats[-1]},
                "name": design.name,
                "tools": self._tools_for(design),
                "tool": self._tool,
                "why_not": design.why_not,
                "form": form_for(self._tool, design, self._brief),
                "stale": run is not None and self._is_stale(run),
            }
            self._keep()

    def _is_stale(self, run: Run) -> bool:
        design = self._design
        same_table = run.players == design.players or run.tool == "check"
        return bool(design.why_not) or run.rules != design.rules or not same_table

    def _draw(self) -> None:
        run = self._runs.get((self._design.game, self._tool))
        self._result = run.describe(self._design.face.has_board) if run else {}

    def _edited(self, change: Any = None) -> None:
        if change and change.owner is not self._design.editor:  # it caught up with another tab
            return
        with self._guard():
            self._show()
            if self._tool == "play" and self._is_open:
                self._spawn(self._deal_again(), "board")
            elif self._stage.get("kind") in ("print", "send"):
                self._set_stage()

    async def _deal_again(self) -> None:
        await asyncio.sleep(_PAUSE)
        self._set_stage()

    def _set_stage(self, kind: str = "", child: Widget | None = None, title: str = "") -> None:
        """Put a replay or the printed pages in the tab. By default, only Play has anything."""
        design = self._design
        if child is None and self._tool == "play" and self._is_open and not design.why_not:
            levels = list(face_of(design.rules).levels())
            seats = ["", *[levels[(len(levels) - 1) // 2]] * (design.players - 1)]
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
        self._turn_to(self._designs[game], tool)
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
