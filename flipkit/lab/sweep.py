"""One or two rules, each tried at many values: a curve, or a heat map."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules
from flipkit.lab._ranges import Ranges, Setting, is_number
from flipkit.lab._study import MAX_MOVES, Study, conduct
from flipkit.lab.measures import kind_of
from flipkit.lab.playtest import Playtest
from flipkit.playing import report
from flipkit.playing.report import Report, Row
from flipkit.playing.running import Workers
from flipkit.playing.stepwise import Stepwise
from flipkit.probability import Estimate, charts, percent
from flipkit.seeds import settle
from flipkit.settings import USUAL_TABLE
from flipkit.words import count_of, listed

MAX_SETTINGS = 400
_OFTEN = 0.05  # this share of stalls is enough to mislead, since the other measures leave them out


@dataclass(frozen=True, repr=False)
class Sweep(Report):
    """What `sweep` found. A setting is a tuple with a value for each field."""

    measure: str
    results: dict[Setting, Playtest]
    refused: dict[Setting, str]
    """The settings that can't be played, and why."""
    _ranges: Ranges

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(self._ranges.values)

    def values(self, measure: str | None = None) -> dict[Setting, Estimate]:
        """Any measure, for each setting that has it."""
        measure = measure or self.measure
        kind_of(measure)
        if measure == "skill" != self.measure:
            raise FlipkitError('skill needs games of its own. Sweep again with measure="skill".')
        found = {setting: test._found.estimate(measure) for setting, test in self.results.items()}
        return {setting: estimate for setting, estimate in found.items() if estimate}

    def chart(self, measure: str | None = None) -> charts.Chart:
        """A curve for one field, or a heat map for two."""
        values, kind = self.values(measure), kind_of(measure or self.measure)
        labels = self._ranges.labels
        cells: dict[Any, Estimate | None] = {s: values.get(s) for s in _settings(self._ranges)}
        if len(labels) == 2:
            across, up = labels
            return charts.heat_map(
                {tuple(k if is_number(k) else str(k) for k in s): v for s, v in cells.items()},
                title=kind.title,
                x_label=across,
                y_label=up,
                value_format=kind.format,
            )
        if all(is_number(key) for (key,) in cells):
            curve = {kind.title: {key: value for (key,), value in sorted(values.items())}}
            return charts.lines(curve, title=kind.title, x_label=labels[0], y_format=kind.format)
        rows = {self._ranges.words(setting): value for setting, value in cells.items()}
        return charts.intervals(rows, title=kind.title, x_format=kind.format)

    def _rows(self) -> Iterator[Row]:
        """A row for each measure at each setting, and one for each setting that was refused."""
        yield *self.fields, "games", "measure", "value", "low", "high", "exact", "refused"
        for setting, test in self.results.items():
            for name, measure in test.measures.items():
                e = measure.estimate
                yield *setting, test.games, name, e.value, e.low, e.high, e.exact, ""
        for setting, why in self.refused.items():
            yield *setting, 0, None, None, None, None, None, why

    def _heading(self) -> tuple[str, str]:
        tests = self.results.values()
        bots = listed(dict.fromkeys(test._found.study.bot_name for test in tests), "or")
        games = f"{count_of(min(test.games for test in tests), 'game')} of each by the {bots} bot"
        table = [] if "players" in self.fields else [count_of(self._ranges.players, "player")]
        title = f"Sweep of {listed(self._ranges.labels)} in {report.variant(self._ranges.rules)}"
        return title, self._facts(*table, count_of(len(tests), "setting"), games)

    def _sentence(self) -> str:
        values, kind = self.values(), kind_of(self.measure)
        if not values:
            why = next(iter(self.results.values()))._why_not(self.measure)
            return f"{kind.title} can't be measured, since {why}."
        ends = [pick(values, key=lambda setting: values[setting].value) for pick in (min, max)]
        low, high = (f"{kind.format(values[s].value)} with {self._ranges.words(s)}" for s in ends)
        # The extremes of many settings always lie apart, so test them at a stricter level.
        level = 1 - 0.05 / len(values)
        least, most = (self.results[s]._found.estimate(self.measure, level) for s in ends)
        noise = (
            " Noise alone could explain that." if least and most and least.overlaps(most) else ""
        )
        if ends[0] == ends[1]:
            return f"{kind.title}: {kind.format(values[ends[0]].value)} wherever it was measured."
        return f"{kind.title}: from {low}, up to {high}.{noise}"

    def _warnings(self) -> list[tuple[str, str]]:
        stalls = {} if self.measure == "stalls" else self.values("stalls")
        warnings = {
            setting: f"{percent(share)} of games stall, and are left out of the figure."
            for setting, share in stalls.items()
            if share.value >= _OFTEN
        }
        warnings |= {
            each: f"Can't be played: {self._ranges.why_not(each)}" for each in self.refused
        }
        return [(self._ranges.words(setting), words) for setting, words in warnings.items()]

    def _notes(self) -> list[str]:
        bots = {test._found.study.bot_name for test in self.results.values()}
        mixed = "Not every setting was played by the same bot, which may explain a jump."
        return [*self._definition(), *([mixed] if len(bots) > 1 else [])]

    def _definition(self) -> list[str]:
        test = next(iter(self.results.values()))
        if self.measure == "minutes":
            seconds = test._found.study.seconds_per_move
            pace = f"A move is taken to be {count_of(seconds, 'second')}."
            return [kind_of("minutes").definition, pace, report.INTERVALS]
        defined = test.measures.get(self.measure) or kind_of(self.measure)
        exact = {value.exact for value in self.values().values()} == {True}
        return [defined.definition, "These figures are exact." if exact else report.INTERVALS]

    def __str__(self) -> str:
        kind = kind_of(self.measure)
        rows = [(*setting, kind.text(value)) for setting, value in self.values().items()]
        lines = [*self._heading(), report.wrapped(self._sentence())]
        lines.append(report.text_table([(*self._ranges.labels, kind.title), *rows]))
        lines += [report.wrapped(f"{setting}. {words}") for setting, words in self._warnings()]
        return "\n".join([*lines, "", report.wrapped(" ".join(self._notes()))])

    def _repr_html_(self) -> str:
        parts = [report.verdict(self._sentence()), report.card(self.chart())]
        if warnings := self._warnings():
            table = report.table("Warnings", [("Setting", "Warning"), *warnings])
            summary = f"{count_of(len(warnings), 'setting')} stalled or can't be played"
            parts.append(table if len(warnings) <= 4 else report.folded(summary, table))
        return report.page(*self._heading(), *parts, notes=self._notes())


@Stepwise
def sweep(
    rules: Rules,
    ranges: Mapping[str, Iterable[Any]] | None = None,
    *,
    measure: str = "minutes",
    players: int | Iterable[int] = USUAL_TABLE,
    games: int = 200,
    seed: int | None = None,
    workers: Workers = 1,
    bot: Bot | None = None,
    seconds_per_move: float | None = None,
    max_moves: int = MAX_MOVES,
    **fields: Any,
) -> Generator[Sweep, None, None]:
    """Playtest every setting of one or two rules, such as `hand=range(4, 13), flip_at=[3, 4]`.

    `players` may be one of the two, and so may a house rule's number, such as `least=(3, 7)`.
    A setting that can't be played is reported, and skipped.
    """
    kind_of(measure)
    grid, seed = Ranges.of(rules, players, ranges, fields), settle(seed)
    refused: dict[Setting, str] = {}
    tables = grid.playable(_settings(grid), refused)
    if not tables:
        raise grid.none_playable(refused)
    studies = [
        Study(*table, games, seed, bot, seconds_per_move, max_moves, ladder=measure == "skill")
        for table in tables.values()
    ]
    for done, found in conduct(studies, workers):
        results = {s: Playtest._of(each) for s, each in zip(tables, found, strict=True) if each}
        yield Sweep(seed, done, measure, results, refused, grid)


def _settings(grid: Ranges) -> list[Setting]:
    if not 1 <= len(grid.values) <= 2:
        fault = f"a sweep varies one or two rules, and this has {len(grid.values)}."
        raise FlipkitError(
            f"{fault} Name each with its values, like sweep(rules, players=[2, 3, 4]), "
            "or use tune.",
            on_page=f"{fault} Choose one or two, or use Tune.",
        )
    if (count := prod(map(len, grid.values.values()))) > MAX_SETTINGS:
        raise FlipkitError(
            f"that makes {count:,} settings, and a sweep stops at {MAX_SETTINGS}. Try fewer values."
        )
    return list(product(*grid.values.values()))
