"""One experiment on the page: stepped along in the background, and drawn now and then."""

from contextlib import closing
from dataclasses import dataclass
from typing import Any

from flipkit import FlipkitError, Record
from flipkit.game import Rules
from flipkit.settings import check_whole
from flipkit.stepping import Steps
from flipkit_widgets.drafts import Json
from flipkit_widgets.kit import explain
from flipkit_widgets.lab._experiments import Reports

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

    def follow(self, reports: Reports) -> Steps[None]:
        try:
            with closing(reports):
                for self.report in reports:
                    yield
            self.state = "done"
        except Exception as error:
            self.state, self.error = "failed", explain(error)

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

    def replay(self, source: Any, game: Any) -> tuple[Record, list[str] | None]:
        """A game's record, and who sat where."""
        if self.tool == "check" and self.report.record is not None:
            return self.report.record, None
        sources = list(self._sources().values())
        if source not in range(len(sources)):
            raise FlipkitError("those games are no longer here. Choose others.")
        results = sources[source]
        game = check_whole("the game's number", game, 0, results.games - 1)
        if self.tool != "bots":
            return results.replay(game), None
        return results.replay(game), [results.names[bot] for bot in results.seating(game)]

    def _glance(self) -> list[list[str]]:
        from flipkit.lab.measures import MEASURES

        found = self.report.measures
        return [
            [kind.title, kind.format(found[name].estimate.value) if name in found else "–"]
            for name, kind in zip(_GLANCE, map(MEASURES.__getitem__, _GLANCE), strict=True)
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

    def csv(self) -> Steps[bytes]:
        from flipkit.tables import csv_bytes

        rows = []
        for row in self.report._rows():
            rows.append(row)
            yield
        return csv_bytes(rows)
