"""Two rule sets side by side, and which of their differences are more than noise."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules
from flipkit.lab._study import MAX_MOVES, Study, conduct
from flipkit.lab.house import house_of, how_they_differ
from flipkit.lab.measures import MEASURES
from flipkit.lab.playtest import Playtest
from flipkit.markup import Markup
from flipkit.playing import report
from flipkit.playing.report import Report, Row
from flipkit.playing.running import Workers
from flipkit.playing.stepwise import Stepwise
from flipkit.probability import Estimate, charts
from flipkit.seeds import settle
from flipkit.settings import USUAL_TABLE
from flipkit.words import count_of, listed

_ENOUGH_GAMES = 30  # with fewer, a run of like results can pass for certainty
_ROUNDING = 1e-9

_NOISE = (
    "With this many measures, one could easily look different by luck. So a difference counts as "
    "real only if it passes a stricter test, which keeps the chance of any false alarm to about "
    "5%. “Within noise” doesn't mean “the same”: more games may find a small difference."
)


@dataclass(frozen=True)
class Difference:
    """One measure under both rule sets."""

    name: str
    before: Estimate
    after: Estimate
    change: Estimate
    """After minus before, with an interval widened for the number of measures compared."""
    real: bool
    """Is it more than noise could explain?"""
    _names: tuple[str, str]

    @property
    def title(self) -> str:
        return MEASURES[self.name].title

    @property
    def sentence(self) -> str:
        kind = MEASURES[self.name]
        before, after = kind.format(self.before.value), kind.format(self.after.value)
        if self.real:
            return f"{kind.more if self.change.value > 0 else kind.less}: {after}, from {before}."
        if self.change.exact:
            return f"This is exactly the same under both: {after}."
        if before == after:
            return f"Both came out at {after}, so any difference is within noise."
        if self._needs_more_games:
            return f"It went from {before} to {after}, but that is too few games to judge by."
        return f"The move from {before} to {after} is within noise: luck alone could explain it."

    @property
    def _needs_more_games(self) -> bool:
        """It looks clear, but on so few games that the interval itself can't be trusted."""
        return not self.real and (self.change.low > _ROUNDING or self.change.high < -_ROUNDING)

    def chart(self) -> charts.Chart:
        rows = dict(zip(self._names, (self.before, self.after), strict=True))
        kind = MEASURES[self.name]
        return charts.intervals(rows, title=kind.title, x_format=kind.format, highlight=[*rows][1:])

    def _verdict(self) -> str:
        if self.real:
            return "higher" if self.change.value > 0 else "lower"
        if self._needs_more_games:
            return "too few games"
        return "the same" if self.change.exact else "within noise"

    def _card(self) -> Markup:
        kind = MEASURES[self.name]
        figure = f"{kind.format(self.before.value)} → {kind.format(self.after.value)}"
        badge = report.badge(self._verdict(), "strong" if self.real else "plain")
        return report.card(
            report.headline(self.title, figure, badge),
            report.say(self.sentence),
            self.chart(),
            report.folded("How it is measured", kind.definition),
        )

    def __str__(self) -> str:
        return f"{self.title}: {self.sentence}"


@dataclass(frozen=True, repr=False)
class Comparison(Report):
    """What `compare` found. `report["minutes"]` is one difference."""

    names: tuple[str, str]
    before: Playtest
    after: Playtest

    @cached_property
    def differences(self) -> dict[str, Difference]:
        """By name, for each measure that both playtests have."""
        common = [name for name in self.before.measures if name in self.after.measures]
        level = 1 - 0.05 / len(common)  # Bonferroni: share one 5% risk among all the measures
        return {name: self._difference(name, level) for name in common}

    def _difference(self, name: str, level: float) -> Difference:
        before, after = (test._found.estimate(name, level) for test in (self.before, self.after))
        assert before and after
        change = after.minus(before)
        enough = change.exact or min(self.before.games, self.after.games) >= _ENOUGH_GAMES
        real = enough and (change.low > _ROUNDING or change.high < -_ROUNDING)
        shown = self.before[name].estimate, self.after[name].estimate
        return Difference(name, *shown, change, real, self.names)

    def __getitem__(self, name: str) -> Difference:
        _ = self.before[name], self.after[name]  # if either lacks it, that says why
        return self.differences[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.differences)

    def _rows(self) -> Iterator[Row]:
        yield "measure", "before", "after", "change", "low", "high", "real", "sentence"
        for name, each in self.differences.items():
            change = each.change.value, each.change.low, each.change.high
            yield name, each.before.value, each.after.value, *change, each.real, each.sentence

    def _heading(self) -> tuple[str, str]:
        tests = self.before, self.after
        sides = [f"{n}: {report.variant(t.rules)}" for n, t in zip(self.names, tests, strict=True)]
        bots = listed(dict.fromkeys(test._found.study.bot_name for test in tests), "or")
        games = f"{count_of(min(test.games for test in tests), 'game')} of each by the {bots} bot"
        return ". ".join(sides), self._facts(count_of(self.before.players, "player"), games)

    def _house_rules(self) -> list[str]:
        told = " ".join(how_they_differ(self.before.rules, self.after.rules, self.names))
        return [told] if told else []

    def _sentence(self) -> str:
        real, compared = sum(d.real for d in self.differences.values()), len(self.differences)
        if not real and any(each._needs_more_games for each in self.differences.values()):
            return f"That is too few games to judge by. Play at least {_ENOUGH_GAMES} of each."
        if not real:
            return "No measure changed by more than noise could explain."
        return (
            f"{real} of {count_of(compared, 'measure')} changed by more than noise could explain."
        )

    def _in_order(self) -> list[Difference]:
        """The real ones first, once the cards have stopped changing."""
        return sorted(self.differences.values(), key=lambda each: self.finished and not each.real)

    def _notes(self) -> list[str]:
        study = self.after._found.study
        assumed = (
            f"Being ahead means having {study.rules.ahead}, and minutes assume "
            f"{count_of(study.seconds_per_move, 'second')} a move."
        )
        return [report.INTERVALS, _NOISE, assumed]

    def __str__(self) -> str:
        rows: list[Row] = [("", *self.names, "")]
        for each in self._in_order():
            text = MEASURES[each.name].text
            rows.append((each.title, text(each.before), text(each.after), each._verdict()))
        notes = report.wrapped(" ".join(self._notes()))
        top = [*self._heading(), *map(report.wrapped, self._house_rules()), self._sentence()]
        return "\n".join([*top, report.text_table(rows), "", notes])

    def _repr_html_(self) -> str:
        cards = report.cards(each._card() for each in self._in_order())
        verdict = report.verdict(self._sentence())
        house = map(report.say, self._house_rules())
        return report.page(*self._heading(), *house, verdict, cards, notes=self._notes())


@Stepwise
def compare(
    before: Rules,
    after: Rules,
    players: int = USUAL_TABLE,
    games: int = 1000,
    seed: int | None = None,
    workers: Workers = 1,
    *,
    names: Sequence[str] = ("Before", "After"),
    bot: Bot | None = None,
    seconds_per_move: float | None = None,
    max_moves: int = MAX_MOVES,
) -> Generator[Comparison, None, None]:
    """Playtest two rule sets, and say which differences are real and which are within noise."""
    if not isinstance(names, list | tuple) or len(names) != 2 or str(names[0]) == str(names[1]):
        raise FlipkitError(f'names is {names!r}. Give two different ones, like ("Old", "New").')
    seed = settle(seed)
    studies = [
        Study(rules, players, games, seed, bot, seconds_per_move, max_moves)
        for rules in (before, after)
    ]
    if bot is None and (among := _bots_for_both(*studies)):
        studies = [
            Study(rules, players, games, seed, None, seconds_per_move, max_moves, among=among)
            for rules in (before, after)
        ]
    for done, (old, new) in conduct(studies, workers):
        if old and new:
            labels = str(names[0]), str(names[1])
            yield Comparison(seed, done, labels, Playtest._of(old), Playtest._of(new))


def _bots_for_both(before: Study, after: Study) -> list[str]:
    """If a house rule leaves one side with no perfect bot, the other must do without it too."""
    if house_of(before.rules) == house_of(after.rules) or before.bot_name == after.bot_name:
        return []
    old, new = (study.rules._ladder_for(study.players) for study in (before, after))
    return [name for name in old if name in new]
