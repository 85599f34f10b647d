"""Many games between the same bots, and who won them."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass

from flipkit.bots import name_of
from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules
from flipkit.playing import report
from flipkit.playing.play import MAX_MOVES, check_bots, check_rules_value
from flipkit.playing.record import Record
from flipkit.playing.report import Report, Row
from flipkit.playing.running import Workers, run
from flipkit.playing.series import Series
from flipkit.playing.stepwise import Stepwise
from flipkit.playing.tally import Tally
from flipkit.probability import Estimate, charts, percent
from flipkit.seeds import settle
from flipkit.settings import check_whole
from flipkit.words import count_of, listed

Bots = Sequence[Bot] | Mapping[str, Bot]


@dataclass(frozen=True, repr=False)
class Results(Report):
    """What `simulate` found. A shared win counts for each winner, and a stall for nobody."""

    names: tuple[str, ...]
    """The bots' names, in the order given."""
    _series: Series
    _tally: Tally

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def stalled(self) -> int:
        """How many games were cut off at the move limit."""
        return self._tally["stalled"].amount

    @property
    def shared(self) -> int:
        """How many games had more than one winner."""
        return self._tally["shared"].amount

    @property
    def seat_wins(self) -> tuple[int, ...]:
        return tuple(self._tally["seat", n].amount for n in range(len(self.names)))

    @property
    def bot_wins(self) -> tuple[int, ...]:
        return tuple(self._tally["bot", n].amount for n in range(len(self.names)))

    @property
    def seat_rates(self) -> tuple[Estimate, ...]:
        return tuple(self._tally["seat", n].share() for n in range(len(self.names)))

    @property
    def bot_rates(self) -> tuple[Estimate, ...]:
        return tuple(self._tally["bot", n].share() for n in range(len(self.names)))

    @property
    def stall_rate(self) -> Estimate:
        return self._tally["stalled"].share()

    @property
    def shared_rate(self) -> Estimate:
        return self._tally["shared"].share()

    @property
    def moves(self) -> Estimate:
        """The mean number of moves in a game, tosses included."""
        return self._tally["moves"].mean()

    @property
    def stalls(self) -> tuple[int, ...]:
        """The numbers of the first ten stalled games, to `replay`."""
        return self._tally.stalls

    def seating(self, game: int) -> tuple[int, ...]:
        """For each seat in a game, the place in the list of the bot that had it."""
        return self._series.seating(check_game(game, self.games))

    def replay(self, game: int) -> Record:
        """The record of any one game, counting from 0."""
        return self._series.play(check_game(game, self.games))

    def chart(self, by: str = "bots") -> charts.Chart:
        """The win rates of the "bots" or of the "seats"."""
        if by not in ("bots", "seats"):
            raise FlipkitError(f'there is no chart of {by!r}. Choose "bots" or "seats".')
        rows = {name: rate for name, _, rate in self._wins(by)}
        return win_chart(f"Games won, by {by[:-1]}", rows, len(self.names))

    def _wins(self, by: str) -> list[tuple[str, int, Estimate]]:
        if by == "bots":
            return list(zip(self.names, self.bot_wins, self.bot_rates, strict=True))
        seats = map(seat_name, range(len(self.names)))
        return list(zip(seats, self.seat_wins, self.seat_rates, strict=True))

    def _rows(self) -> Iterator[Row]:
        """A row for each seat in each game."""
        yield "game", "seed", "seat", "bot", "won", "shared", "stalled", "moves"
        for game, (winners, moves) in enumerate(self._series.outcomes(self._tally)):
            seed, rest = self._series.seed_of(game), (winners.bit_count() > 1, not winners, moves)
            for seat, bot in enumerate(self._series.seating(game)):
                yield game, seed, seat, self.names[bot], bool(winners >> seat & 1), *rest

    def _heading(self) -> tuple[str, str]:
        title = f"{report.variant(self._series.rules)}: {listed(self.names)}"
        return title, self._facts(count_of(self.games, "game"), "seats rotated over the same deals")

    def _sentence(self) -> str:
        words = f"A game takes {self.moves} moves. "
        if self.shared:
            words += f"The win was shared in {self.shared_rate.text(percent)} of games. "
        if not self.stalled:
            return words + "No game stalled."
        return words + (
            f"{count_of(self.stalled, 'game')} stalled, with no winner after "
            f"{count_of(self._series.max_moves, 'move')}: that is {self.stall_rate.text(percent)}. "
            f"Game {self.stalls[0]} was the first."
        )

    def __str__(self) -> str:
        wins = [*self._wins("bots"), *self._wins("seats")]
        rows = [(name, count_of(count, "win"), rate.text(percent)) for name, count, rate in wins]
        sentence = report.wrapped(self._sentence())
        return "\n".join([*self._heading(), report.text_table(rows), sentence])

    def _repr_html_(self) -> str:
        both = report.cards(report.card(self.chart(by)) for by in ("bots", "seats"))
        return report.page(*self._heading(), both, report.say(self._sentence()))


@Stepwise
def simulate(
    rules: Rules,
    bots: Bots,
    games: int = 1000,
    seed: int | None = None,
    workers: Workers = 1,
    *,
    max_moves: int = MAX_MOVES,
) -> Generator[Results, None, None]:
    """Play many games. Each deal is played once for each seat, and the bots move along a seat.

    `bots` is a list with one for each seat, or a dict that names them. Interrupt it, and you get
    the games played so far. `simulate.steps(...)` gives the results as they grow.
    """
    named = name_bots(bots)
    check_table(rules, len(named))
    games, max_moves = check_sizes(games, max_moves)
    series = Series(rules, games, settle(seed), max_moves, tuple(named.values()))
    for (tally,) in run([series], workers):
        yield Results(series.seed, tally.games / games, tuple(named), series, tally)


def name_bots(bots: Bots) -> dict[str, Bot]:
    """Each bot under a name of its own: greedy, greedy 2."""
    check_bots(list(bots.values()) if isinstance(bots, Mapping) else bots)
    pairs = bots.items() if isinstance(bots, Mapping) else [(name_of(bot), bot) for bot in bots]
    named: dict[str, Bot] = {}
    for stem, bot in pairs:
        name, copy = str(stem), 1
        while name in named:
            copy += 1
            name = f"{stem} {copy}"
        named[name] = bot
    return named


def check_table(rules: Rules, players: object) -> int:
    check_rules_value(rules)
    return rules._check_players(players)


def check_sizes(games: object, max_moves: object) -> tuple[int, int]:
    return check_whole("games", games, 1, 10**12), check_whole("max_moves", max_moves, 1)


def check_game(game: object, played: int) -> int:
    return check_whole("the game's number", game, 0, played - 1)


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


def win_chart(title: str, rates: Mapping[str, Estimate | None], players: int) -> charts.Chart:
    even = {"even": 1 / players}
    return charts.intervals(rates, title=title, x_format=percent, markers=even, x_range=(0, 1))
