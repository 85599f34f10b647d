"""The design report: what a game is like to play, measured on bots."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules
from flipkit.lab._pictures import PICTURES
from flipkit.lab._sentences import SENTENCES
from flipkit.lab._study import MAX_MOVES, Findings, Study, conduct
from flipkit.lab.measures import MEASURES, NEED_STANDING, kind_of
from flipkit.markup import Markup
from flipkit.playing import report
from flipkit.playing.record import Record
from flipkit.playing.report import Report, Row
from flipkit.playing.running import Workers
from flipkit.playing.simulate import check_game
from flipkit.playing.stepwise import Stepwise
from flipkit.probability import Estimate
from flipkit.probability.charts import Chart
from flipkit.seeds import settle
from flipkit.settings import USUAL_TABLE
from flipkit.words import count_of


@dataclass(frozen=True)
class Measure:
    """One line of a playtest."""

    name: str
    estimate: Estimate
    _found: Findings = field(repr=False, compare=False)

    @property
    def title(self) -> str:
        return MEASURES[self.name].title

    @property
    def text(self) -> str:
        """The value and its interval, such as "7.1 (7.0 to 7.2)"."""
        text = MEASURES[self.name].text(self.estimate)
        return f"{text} (exact)" if self.estimate.exact else text

    @property
    def sentence(self) -> str:
        return SENTENCES[self.name](self._found, self.estimate)

    @property
    def definition(self) -> str:
        ahead = f" Being ahead means having {self._found.study.rules.ahead}."
        return MEASURES[self.name].definition + (ahead if self.name in NEED_STANDING else "")

    def chart(self) -> Chart:
        return PICTURES[self.name](self._found)

    def _card(self) -> Markup:
        figure, _, interval = self.text.partition(" ")
        beside = report.badge("exact", "strong") if self.estimate.exact else interval
        return report.card(
            report.headline(self.title, figure, beside),
            report.say(self.sentence),
            self.chart(),
            report.folded("How it is measured", self.definition),
        )

    def __str__(self) -> str:
        return f"{self.title}: {self.text}\n{report.wrapped(self.sentence, '  ')}"

    def _repr_html_(self) -> str:
        return report.page(report.variant(self._found.study.rules), "", self._card())


@dataclass(frozen=True, repr=False)
class Playtest(Report):
    """What `playtest` found. `report["minutes"]` is one measure."""

    _found: Findings

    @classmethod
    def _of(cls, found: Findings) -> "Playtest":
        played = found.watched.games + sum(tally.games for tally in found.matches.values())
        return cls(found.study.seed, played / sum(job.games for job in found.study.jobs), found)

    @property
    def rules(self) -> Rules:
        return self._found.study.rules

    @property
    def players(self) -> int:
        return self._found.study.players

    @property
    def games(self) -> int:
        """How many games the bot played against itself."""
        return self._found.watched.games

    @cached_property
    def measures(self) -> dict[str, Measure]:
        """By name. One that this game, or so few games, can't give is left out."""
        estimates = {name: self._found.estimate(name) for name in MEASURES}
        return {name: Measure(name, e, self._found) for name, e in estimates.items() if e}

    @property
    def seats(self) -> tuple[Estimate, ...]:
        """Each seat's share of the wins."""
        return self._found.seats()

    @property
    def stalls(self) -> tuple[int, ...]:
        """The numbers of the first ten stalled games, to `replay`."""
        return self._found.watched.stalls

    def replay(self, game: int) -> Record:
        """The record of any one game, counting from 0."""
        return self._found.study.watch.play(check_game(game, self.games))

    def __getitem__(self, name: str) -> Measure:
        kind_of(name)
        if name not in self.measures:
            fault = f"this playtest has no {name!r}, since {self._why_not(name)}"
            fix = "" if self._found.watched["turns"].trials else ", or raise max_moves"
            raise FlipkitError(f"{fault}{fix}.", on_page=f"{fault}.")
        return self.measures[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.measures)

    def _why_not(self, name: str) -> str:
        found = self._found
        if not found.watched["turns"].trials:
            return "no game finished: change the rules or the bot"
        if name in NEED_STANDING and not found.watched["wasted"].trials:
            return "the game doesn't say who is ahead: give its State a standing() method"
        if self.players == 1:
            return "that takes two or more players"
        if name == "skill" and not found.matches:
            return "no ladder of two or more bots was played"
        return "none of the games so far shows it"

    def _rows(self) -> Iterator[Row]:
        yield "measure", "value", "low", "high", "exact", "sentence"
        for name, measure in self.measures.items():
            e = measure.estimate
            yield name, e.value, e.low, e.high, e.exact, measure.sentence

    def _heading(self) -> tuple[str, str]:
        games = f"{count_of(self.games, 'game')} by the {self._found.study.bot_name} bot"
        facts = self._facts(count_of(self.players, "player"), games)
        return f"Playtest of {report.variant(self.rules)}", facts

    def _notes(self) -> list[str]:
        missing: dict[str, list[str]] = {}
        for name in MEASURES if self.finished else ():
            if name not in self.measures:
                missing.setdefault(self._why_not(name), []).append(name.replace("_", " "))
        gaps = [
            f"Not measured ({', '.join(names)}), since {why}." for why, names in missing.items()
        ]
        if why_not := self._found.study.exact.get("why_not"):
            gaps.append(f"A figure that isn't marked exact is simulated, since {why_not}.")
        return [*gaps, report.INTERVALS, BOTS_ARE_NOT_PEOPLE]

    def __str__(self) -> str:
        notes = report.wrapped(" ".join(self._notes()))
        return "\n".join([*self._heading(), "", *map(str, self.measures.values()), "", notes])

    def _repr_html_(self) -> str:
        cards = report.cards(measure._card() for measure in self.measures.values())
        return report.page(*self._heading(), cards, notes=self._notes())


BOTS_ARE_NOT_PEOPLE = "Bots can't tell you whether a game is fun, so try it on people too."


@Stepwise
def playtest(
    rules: Rules,
    players: int = USUAL_TABLE,
    games: int = 1000,
    seed: int | None = None,
    workers: Workers = 1,
    *,
    bot: Bot | None = None,
    seconds_per_move: float | None = None,
    max_moves: int = MAX_MOVES,
) -> Generator[Playtest, None, None]:
    """Measure a game's length, fairness, choices, skill and drama.

    `bot` plays every seat: by default the game's usual one. Interrupt it, and you get the report
    so far. `playtest.steps(...)` gives the report as it grows.
    """
    study = Study(rules, players, games, settle(seed), bot, seconds_per_move, max_moves)
    yield from _reports(study, workers)


def playtest_among(
    bots: Sequence[str],
    rules: Rules,
    players: int,
    games: int,
    seed: int,
    *,
    seconds_per_move: float | None = None,
    max_moves: int = MAX_MOVES,
) -> Iterator[Playtest]:
    """`playtest.steps` with only some of the ladder's bots. The last of them plays itself."""
    study = Study(rules, players, games, seed, None, seconds_per_move, max_moves, among=bots)
    return _reports(study, workers=1)


def _reports(study: Study, workers: Workers) -> Iterator[Playtest]:
    for _, (found,) in conduct([study], workers):
        if found:
            yield Playtest._of(found)
