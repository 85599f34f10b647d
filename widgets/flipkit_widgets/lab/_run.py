"""One experiment on the page: stepped along in the background, and drawn now and then."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from flipkit import FlipkitError, Record
from flipkit.game import Rules
from flipkit.settings import check_whole
from flipkit_widgets.kit import explain
from flipkit_widgets.lab._controls import Json
from flipkit_widgets.lab._experiments import Reports

_DRAW_EVERY = 0.4  # seconds: often enough to feel live, and slow enough to read
_BREATH = 0.002  # long enough for the kernel to take a click
_GLANCE = ("minutes", "seat", "skill", "comebacks")


@dataclass
class Run:
    tool: str
    rules: Rules
    players: int
    state: str = "running"
    """Then "done", "stopped" or "failed"."""
    report: Any = None
    error: str = ""

    async def follow(self, reports: Reports, draw: Callable[[], None]) -> None:
        due = 0.0
        try:
            with closing(reports):
                await asyncio.sleep(_BREATH)  # so that the page hears at once that it has begun
                for self.report in reports:
                    if perf_counter() >= due:
                        draw()
                        due = perf_counter() + _DRAW_EVERY
                    await asyncio.sleep(_BREATH)
            self.state = "done"
        except Exception as error:
            self.state, self.error = "failed", explain(error)
        draw()

    def describe(self, can_replay: bool) -> dict[str, Json]:
        report = self.report
        shown = {"state": self.state, "error": self.error, "progress": 0}
        if report is None:
            return shown
        return shown | {
            "progress": report.progress,
            "html": report._repr_html_(),
            "glance": self._glance() if self.tool == "playtest" else [],
            "finalists": len(getattr(report, "finalists", ())),
            "has_fault": can_replay and self.tool == "check" and not report,
            "sources": [
                {"name": name, "games": source.games, "stalls": source.stalls}
                for name, source in self._sources().items()
                if can_replay
            ],
        }

    def replay(self, source: object, game: Any) -> tuple[Record, list[str] | None]:
        """A game's record, and who sat where."""
        if self.tool == "check" and self.report.record is not None:
            return self.report.record, None
        results = self._sources().get(str(source))
        if results is None:
            raise FlipkitError("those games are no longer here. Choose others.")
        game = check_whole("the game's number", game, 0, results.games - 1)
        if self.tool != "bots":
            return results.replay(game), None
        return results.replay(game), [results.names[bot] for bot in results.seating(game)]

    def _glance(self) -> list[list[str]]:
        from flipkit.lab.measures import MEASURES

        found = self.report.measures
        return [
            [MEASURES[name].title, found[name].text.partition(" ")[0] if name in found else "–"]
            for name in _GLANCE
        ]

    def _sources(self) -> dict[str, Any]:
        """Each run of games in the report, by name."""
        report = self.report
        match self.tool:
            case "compare":
                return dict(zip(report.names[::-1], (report.after, report.before), strict=True))
            case "bots" if hasattr(report, "matches"):
                return {" v ".join(names): match for names, match in report.matches.items()}
            case "sweep":
                return {report._ranges.words(s): test for s, test in report.results.items()}
            case "tune":
                return {f"Finalist {n}": f.playtest for n, f in enumerate(report.finalists, 1)}
        return {} if self.tool == "check" else {"These games": report}

    async def csv(self) -> bytes:
        from flipkit.tables import csv_bytes

        rows = []
        for row in self.report._rows():
            rows.append(row)
            if len(rows) % 2000 == 0:
                await asyncio.sleep(_BREATH)
        return csv_bytes(rows)
