"""What a search for rules came up with, said honestly."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flipkit.game import Rules
from flipkit.lab._goals import Goal, Verdict
from flipkit.lab._ranges import Ranges, Setting
from flipkit.lab._study import Findings
from flipkit.lab.measures import MEASURES
from flipkit.lab.playtest import Playtest
from flipkit.markup import Markup
from flipkit.playing import report
from flipkit.playing.report import Report, Row
from flipkit.probability import Estimate, charts
from flipkit.words import count_of, listed

_VERDICTS: tuple[Verdict, ...] = ("met", "unsure", "missed")
_BADGES = {
    "met": ("meets the brief", "good"),
    "unsure": ("too close to tell", "warn"),
    "missed": ("misses the brief", "bad"),
}


def distance(found: Findings, goals: tuple[Goal, ...]) -> float:
    return sum(goal.distance(found.estimate(goal.measure), found.study.players) for goal in goals)


@dataclass(frozen=True)
class Finalist:
    """A promising setting, played again on seeds that the search never saw."""

    changes: dict[str, Any]
    playtest: Playtest
    _words: str
    _goals: tuple[Goal, ...]
    _level: float

    @property
    def rules(self) -> Rules:
        return self.playtest.rules

    @property
    def players(self) -> int:
        return self.playtest.players

    @property
    def verdict(self) -> Verdict:
        """ "met" if every goal is confirmed, "missed" if one is ruled out, and else "unsure"."""
        return max((verdict for _, _, verdict in self._checks), key=_VERDICTS.index)

    @cached_property
    def _checks(self) -> list[tuple[Goal, Estimate | None, Verdict]]:
        found = [(g, self.playtest._found.estimate(g.measure, self._level)) for g in self._goals]
        return [(goal, each, goal.verdict(each, self.players)) for goal, each in found]

    def _rank(self) -> tuple[int, float]:
        return _VERDICTS.index(self.verdict), distance(self.playtest._found, self._goals)

    def _lines(self) -> list[Row]:
        return [
            (goal, MEASURES[goal.measure].text(found) if found else "not measured", verdict)
            for goal, found, verdict in self._checks
        ]

    def _card(self, place: int) -> Markup:
        return report.card(
            report.headline(f"Finalist {place}", self._words, report.badge(*_BADGES[self.verdict])),
            report.table(f"Finalist {place}", [("Goal", "Found", "Result"), *self._lines()]),
        )

    def __repr__(self) -> str:
        return f"{self._words}: {_BADGES[self.verdict][0]}\n{report.text_table(self._lines())}"


@dataclass(frozen=True, repr=False)
class Tuning(Report):
    """What `tune` found."""

    goals: tuple[Goal, ...]
    tried: int
    """How many settings have been played."""
    refused: dict[Setting, str]
    """The settings that can't be played, and why."""
    _finalists: tuple[Finalist, ...]
    _ranges: Ranges
    _reading: list[str]

    @cached_property
    def finalists(self) -> list[Finalist]:
        """Best first. There are none until the search is over."""
        return sorted(self._finalists, key=Finalist._rank)

    @property
    def best(self) -> Finalist | None:
        """The best finalist that is confirmed to meet the brief, if there is one."""
        return next((each for each in self.finalists if each.verdict == "met"), None)

    @property
    def sentence(self) -> str:
        if not self.finalists:
            return f"The search is not over: {count_of(self.tried, 'setting')} tried so far."
        top = self.finalists[0]
        games = count_of(top.playtest.games, "fresh game")
        if top.verdict == "met":
            return f"The brief is met by {top._words}, as confirmed on {games}."
        doubts = listed(f"“{goal}”" for goal, _, verdict in top._checks if verdict == top.verdict)
        if top.verdict == "unsure":
            return (
                f"Nothing is confirmed yet. The best bet is {top._words}, but {games} can't "
                f"settle {doubts}. Play more games, or loosen the brief."
            )
        return (
            f"No finalist meets the brief. The closest is {top._words}, which misses {doubts}. "
            "Widen the ranges, vary another rule, or loosen the brief."
        )

    def _rows(self) -> Iterator[Row]:
        """A row for each goal of each finalist."""
        yield "finalist", "setting", "games", "goal", "value", "low", "high", "verdict"
        for place, each in enumerate(self.finalists, 1):
            for goal, found, verdict in each._checks:
                figures = (found.value, found.low, found.high) if found else (None,) * 3
                yield place, each._words, each.playtest.games, str(goal), *figures, verdict

    def _heading(self) -> tuple[str, str]:
        facts = [f"{count_of(self.tried, 'setting')} tried"]
        facts += [f"{len(self.refused):,} more can't be played"] * bool(self.refused)
        title = f"Tuning {listed(self._ranges.labels)} in {report.variant(self._ranges.rules)}"
        return title, self._facts(*facts)

    def _brief(self) -> str:
        return f"The brief was read as: {'; '.join(self._reading)}."

    def _notes(self) -> list[str]:
        notes = [
            "A goal is met only when the whole interval lies inside it. The intervals are a "
            "little wider than the usual 95%, since each finalist is another chance to be lucky."
        ]
        for each in self.finalists[:1]:
            study = each.playtest._found.study
            pace = f"{count_of(study.seconds_per_move, 'second')} a move"
            notes.append(f"The {study.bot_name} bot played, and minutes assume {pace}.")
        return notes

    def _chart(self, goal: Goal) -> charts.Chart:
        kind, top = MEASURES[goal.measure], self.finalists[0]
        rows = {
            f"Finalist {place}": each.playtest._found.estimate(goal.measure, each._level)
            for place, each in enumerate(self.finalists, 1)
        }
        limits = zip(("at least", "at most"), goal.limits(top.players), strict=True)
        markers = {name: limit for name, limit in limits if abs(limit) != float("inf")}
        return charts.intervals(rows, title=kind.title, x_format=kind.format, markers=markers)

    def __str__(self) -> str:
        words = [report.wrapped(self._brief()), report.wrapped(self.sentence)]
        notes = report.wrapped(" ".join(self._notes()))
        return "\n".join([*self._heading(), *words, "", *map(repr, self.finalists), "", notes])

    def _repr_html_(self) -> str:
        parts = [report.say(self._brief()), report.verdict(self.sentence)]
        if self.finalists:
            parts.append(report.cards(f._card(place) for place, f in enumerate(self.finalists, 1)))
            parts.append(report.cards(report.card(self._chart(goal)) for goal in self.goals))
        return report.page(*self._heading(), *parts, notes=self._notes())
