"""The games that one playtest needs, and the figures that come out of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf
from numbers import Real
from typing import Any

from flipkit.bots import name_of
from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules, definer
from flipkit.lab._watching import Watch
from flipkit.playing.jobs import Job
from flipkit.playing.play import check_bots, check_rules_value
from flipkit.playing.running import Workers, run
from flipkit.playing.series import Series, parts_of_a_win
from flipkit.playing.simulate import check_sizes
from flipkit.playing.tally import Tally
from flipkit.probability import Estimate
from flipkit.seeds import derive
from flipkit.settings import table_for

MAX_MOVES = 2000  # hours at a table, so a playtest need not wait for `play`'s own limit
_GAMES_FOR_EACH_LADDER_GAME = 5


class Study:
    """One bot plays itself. With `ladder`, stronger bots also play weaker ones.

    `among` keeps it to some of the game's bots, of which the last stands in for the usual one.
    """

    def __init__(
        self,
        rules: Rules,
        players: int,
        games: int,
        seed: int,
        bot: Bot | None,
        seconds_per_move: float | None,
        max_moves: int,
        ladder: bool = True,
        among: Sequence[str] = (),
    ) -> None:
        check_rules_value(rules)
        self.rules, self.seed = rules, seed
        self.players = rules._check_players(table_for(rules, players))
        games, max_moves = check_sizes(games, max_moves)
        check_bots([] if bot is None else [bot])
        some = {name: rules._ladder_for(self.players)[name] for name in among}
        bot = some[among[-1]] if some else bot
        self.watch = Watch(rules, games, seed, max_moves, self.players, bot)
        self.seconds_per_move = _check_seconds(seconds_per_move, rules)
        self.matches: dict[tuple[str, str], Series] = {}
        """By (stronger, weaker): one of the first, and the second in every other seat."""
        self.skill_match: tuple[str, str] | None = None
        if ladder and self.players > 1:
            usual = self.watch.bot if some else rules._usual_bot_for(self.players)
            self._add_matches(some or rules._ladder_for(self.players), usual)

    def _add_matches(self, ladder: Mapping[str, Bot], usual: Bot) -> None:
        check_bots(list(ladder.values()))
        names = list(ladder)
        pairs = [(stronger, weaker) for weaker, stronger in pairwise(names)]
        if pairs:
            self.skill_match = (
                next((n for n in names[1:] if ladder[n] is usual), names[-1]),
                names[0],
            )
            pairs.append(self.skill_match)
        deals = max(self.watch.games // _GAMES_FOR_EACH_LADDER_GAME // self.players, 1)
        for stronger, weaker in pairs:
            bots = (ladder[stronger], *[ladder[weaker]] * (self.players - 1))
            seed = derive(self.seed, "ladder", stronger, weaker)
            match = Series(self.rules, deals * self.players, seed, self.watch.max_moves, bots)
            self.matches[stronger, weaker] = match

    @property
    def jobs(self) -> list[Job]:
        return [self.watch, *self.matches.values()]

    @cached_property
    def exact(self) -> Mapping[str, Any]:
        if self.rules._what_a_subclass_changes(definer(type(self.rules), "exact")):
            return {}  # they were worked out for the game that this one is built on
        return self.rules.exact(self.watch.bot, self.players)

    @cached_property
    def bot_name(self) -> str:
        bot = self.watch.bot
        ladder = self.rules._ladder_for(self.players)
        return next((name for name, b in ladder.items() if b is bot), name_of(bot))


@dataclass(frozen=True)
class Findings:
    """A study's figures so far. Any of them is None while there is nothing to go on."""

    study: Study
    watched: Tally
    matches: Mapping[tuple[str, str], Tally]

    def estimate(self, measure: str, level: float = 0.95) -> Estimate | None:
        match measure:
            case "turns" if "turns" in self._exact:
                return Estimate.exactly(self._exact["turns"])
            case "minutes":
                return self._mean("moves", level, self.study.seconds_per_move / 60)
            case "seat":
                return self._luckiest_seat(level)
            case "skill":
                return self.ladder_step(self.study.skill_match, level)
            case "settled":
                mean = self._mean(measure, level, 1 / 100)
                return mean and Estimate(mean.value, mean.low, min(mean.high, 1), mean.n)
            case "stalls" | "comebacks" | "wasted":
                sums = self.watched[measure]
                return sums.share(level) if sums.trials else None
        return self._mean(measure, level)

    def seats(self, level: float = 0.95) -> tuple[Estimate, ...]:
        """Each seat's share of the wins."""
        players = self.study.players
        if not self.watched["seat", 0].trials:
            return ()
        if "seats" in self._exact:
            return tuple(map(Estimate.exactly, self._exact["seats"]))
        parts = parts_of_a_win(players)
        return tuple(self.watched["seat", seat].share(level, parts) for seat in range(players))

    def ladder_step(self, match: tuple[str, str] | None, level: float = 0.95) -> Estimate | None:
        """The stronger bot's share of the wins."""
        sums = (self.matches[match] if match else Tally())["split", 0]
        return sums.share(level, parts_of_a_win(self.study.players)) if sums.trials else None

    @property
    def _exact(self) -> Mapping[str, Any]:
        """Exact figures know no move limit, so they fit only while no game has met it."""
        return {} if self.watched["stalls"].amount else self.study.exact

    def _mean(self, key: str, level: float, scale: float = 1) -> Estimate | None:
        return self.watched[key].mean(level, scale) if self.watched[key].trials else None

    def _luckiest_seat(self, level: float) -> Estimate | None:
        """Some seat always comes top, so the interval has to hold for all the seats at once."""
        players = self.study.players
        seats = self.seats(level if players == 2 else 1 - (1 - level) / players)
        if not seats:
            return None
        value = max(seat.value for seat in seats)
        low = max(min(1 / players, value), *(seat.low for seat in seats))
        return Estimate(value, low, max(seat.high for seat in seats), seats[0].n)


def conduct(
    studies: Sequence[Study], workers: Workers
) -> Iterator[tuple[float, list[Findings | None]]]:
    """The share done, and what each study has found, again and again. None is not yet begun."""
    jobs = [job for study in studies for job in study.jobs]
    planned = sum(job.games for job in jobs)
    for tallies in run(jobs, workers):
        remaining = iter(tallies)
        found: list[Findings | None] = []
        for study in studies:
            watched, matches = next(remaining), {key: next(remaining) for key in study.matches}
            found.append(Findings(study, watched, matches) if watched.games else None)
            if watched.games:
                _ = study.exact  # one study in a step, and not all at once when they are drawn
        yield sum(tally.games for tally in tallies) / planned, found


def _check_seconds(seconds: Any, rules: Rules) -> float:
    if seconds is None:
        return float(rules.seconds_per_move)
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < float(seconds) < inf:
        fault = f"is {seconds!r}. Give a number above 0, such as 5."
        raise FlipkitError(f"seconds_per_move {fault}", on_page=f"the time for a move {fault}")
    return float(seconds)
