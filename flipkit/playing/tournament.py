"""Every bot against every other."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations

from flipkit.errors import BotError
from flipkit.game import Rules
from flipkit.playing import report
from flipkit.playing.forfeits import Forfeit, ForgivingSeries, forfeits_in
from flipkit.playing.play import MAX_MOVES
from flipkit.playing.report import Report, Row
from flipkit.playing.running import Workers, run, share_done
from flipkit.playing.series import Series
from flipkit.playing.simulate import (
    Bots,
    Results,
    check_sizes,
    check_table,
    name_bots,
    win_chart,
)
from flipkit.playing.stepwise import Stepwise
from flipkit.playing.tally import Sums
from flipkit.playing.timed import Timed
from flipkit.probability import Estimate, percent
from flipkit.probability.charts import Chart
from flipkit.seeds import derive, settle
from flipkit.words import count_of


@dataclass(frozen=True, repr=False)
class Tournament(Report):
    """What `tournament` found."""

    rules: Rules
    matches: dict[tuple[str, ...], Results]
    """The results of each group of bots, by their names."""

    @property
    def games(self) -> int:
        return sum(match.games for match in self.matches.values())

    @property
    def stalled(self) -> int:
        return sum(match.stalled for match in self.matches.values())

    @property
    def shared(self) -> int:
        return sum(match.shared for match in self.matches.values())

    @property
    def ranking(self) -> dict[str, Estimate]:
        """The share of its games that each bot won, best first."""
        wins: dict[str, list[Sums]] = {}
        for match in self.matches.values():
            for place, name in enumerate(match.names):
                wins.setdefault(name, []).append(match._tally["bot", place])
        rates = {name: reduce(Sums.plus, each).share() for name, each in wins.items()}
        return dict(sorted(rates.items(), key=lambda item: -item[1].value))

    @property
    def forfeits(self) -> dict[str, Forfeit]:
        """For each bot that failed: how many `games` it forfeited, and the `cause` of the first."""
        return forfeits_in((match.names, match._tally) for match in self.matches.values())

    def chart(self) -> Chart:
        return win_chart("Games won", self.ranking, len(next(iter(self.matches))))

    def _rows(self) -> Iterator[Row]:
        """A row for each bot in each match."""
        yield "bot", "against", "games", "wins", "shared", "stalled", "rate", "low", "high"
        for match in self.matches.values():
            for name, wins, rate in match._wins("bots"):
                against = ", ".join(other for other in match.names if other != name)
                counts = match.games, wins, match.shared, match.stalled
                yield name, against, *counts, rate.value, rate.low, rate.high

    def _match_rows(self) -> Iterator[Row]:
        yield "Match", "Won most", "Stalled"
        for names, match in self.matches.items():
            name, wins, rate = max(match._wins("bots"), key=lambda row: row[1])
            best = name if match.bot_wins.count(wins) == 1 else "a tie"
            yield " v ".join(names), f"{best}: {rate.text(percent)}", match.stalled

    def _forfeit_sentences(self) -> list[str]:
        return [
            f"{name} forfeited {count_of(games, 'game')}. The first time, it {cause}"
            for name, (games, cause) in self.forfeits.items()
        ]

    def _heading(self) -> tuple[str, str]:
        games = f"{count_of(self.games, 'game')} ({self.stalled:,} stalled, {self.shared:,} shared)"
        facts = self._facts(games, "seats rotated over the same deals")
        return f"Tournament of {report.variant(self.rules)}", facts

    def _sentence(self) -> str:
        (first, top), (second, below), *_ = self.ranking.items()
        if top.overlaps(below):
            return f"It is too close to call between {first} and {second}."
        return f"The strongest bot is {first}, which won {percent(top)} of its games."

    def __str__(self) -> str:
        ranks = report.text_table((name, r.text(percent)) for name, r in self.ranking.items())
        matches = report.text_table(self._match_rows())
        forfeits = self._forfeit_sentences()
        return "\n".join([*self._heading(), self._sentence(), *forfeits, ranks, "", matches])

    def _repr_html_(self) -> str:
        matches = report.table("Matches", self._match_rows())
        both = report.cards([report.card(self.chart()), report.card(matches)])
        forfeits = map(report.say, self._forfeit_sentences())
        return report.page(*self._heading(), report.verdict(self._sentence()), *forfeits, both)


@Stepwise
def tournament(
    rules: Rules,
    bots: Bots,
    games: int = 200,
    seed: int | None = None,
    workers: Workers = 1,
    *,
    players: int = 2,
    max_moves: int = MAX_MOVES,
    forfeit: bool = False,
) -> Generator[Tournament, None, None]:
    """`simulate` a match of `games` for every pair of bots, or every group of `players`.

    With `forfeit=True`, a bot that fails loses that game, and the tournament carries on.
    """
    named, players, seed = name_bots(bots), check_table(rules, players), settle(seed)
    if not 2 <= players <= len(named):
        raise BotError(
            f"there can be no tournament of {count_of(len(named), 'bot')} at tables of {players}. "
            "Use 2 or more players, and at least that many bots."
        )
    games, max_moves = check_sizes(games, max_moves)
    tables = list(combinations(named, players))
    if forfeit:
        named = {name: Timed(bot, name) for name, bot in named.items()}
    series = ForgivingSeries if forfeit else Series
    jobs = [
        series(rules, games, derive(seed, "match", n), max_moves, tuple(named[b] for b in table))
        for n, table in enumerate(tables)
    ]
    for tallies in run(jobs, workers):
        matches = {
            table: Results(job.seed, tally.games / games, table, job, tally)
            for table, job, tally in zip(tables, jobs, tallies, strict=True)
            if tally.games
        }
        yield Tournament(seed, share_done(jobs, tallies), rules, matches)
