"""Studies of who wins: one that grows, and then a hundred side by side."""

from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import Annotated

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, Estimate, percent
from flipkit.probability.formats import rounded
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_RULES = flipseven.Rules()
_FAIR = 0.5
_STOPS = [round(10 ** (step / 15)) for step in range(15, 61)]  # from 10 games to 10,000
_STUDIES = 100
_SIZES = (10, 100, 1_000)
_LEVELS = (50, 80, 95, 99)


@dataclass
class Growing:
    study: Whole = 0
    stop: Annotated[int, range(len(_STOPS))] = 0
    result: str | None = None
    """The interval of the latest finished study, for the lesson to quote."""


class Funnel(Interactive[Growing]):
    _module = "funnel.js"

    def draw(self) -> View:
        return {"stops": _study(self.seed(self.state.study)), "stop": self.state.stop}

    def is_finished(self) -> bool:
        return self.state.result is not None

    @action
    def reach(self, stop: int) -> None:
        self.state.stop = check_whole("stop", stop, 0, len(_STOPS) - 1)
        now = _study(self.seed(self.state.study))[self.state.stop]
        self.announce(f"After {now['games']:,} games, the interval is {now['interval']}.")
        if now["games"] == _STOPS[-1]:
            self.state.result = now["interval"]

    @action
    def again(self) -> None:
        self.state.study += 1
        self.reach(0)


@lru_cache(maxsize=1)
def _study(seed: int) -> list[View]:
    games, batch = _STOPS[-1], _RULES._batch([flipseven.solve(_RULES).bot])
    first_won = batch.play(range(seed, seed + games), [[0, 0]] * games).winners[:, 0]
    return [_after(int(first_won[:stop].sum()), stop) for stop in _STOPS]


def _after(wins: int, games: int) -> View:
    rate = Estimate.share(wins, games)
    return {
        "games": games,
        "wins": wins,
        "low": rate.low,
        "high": rate.high,
        "rate": percent(rate.value),
        "interval": f"{percent(rate.low, 1)} to {percent(rate.high, 1)}",
        "mayBeFair": _FAIR in rate,
    }


@dataclass
class Cast:
    round: Whole = 0
    games: Annotated[int, _SIZES] = _SIZES[0]
    level: Annotated[int, _LEVELS] = 95


class Nets(Interactive[Cast]):
    """A new level is a new net around the same results. Only `again` brings new games."""

    _module = "nets.js"

    def draw(self) -> View:
        games, level = self.state.games, self.state.level
        catch = _catch(games, level, self.seed(self.state.round, games))
        return catch | {"games": games, "level": level, "sizes": _SIZES, "levels": _LEVELS}

    def is_finished(self) -> bool:
        return self.state.games == _SIZES[-1]

    @action
    def choose(self, games: int | None = None, level: int | None = None) -> None:
        self.state.games, self.state.level = games or self.state.games, level or self.state.level
        if self.state.games not in _SIZES or self.state.level not in _LEVELS:
            raise FlipkitError("Choose one of the settings shown.")
        self.announce(f"{self.draw()['caught']} of {_STUDIES} intervals caught the truth.")

    @action
    def again(self) -> None:
        self.state.round += 1
        self.choose()


@cache
def _truth() -> float:
    return flipseven.solve(_RULES).seat_odds(2)[0]


@lru_cache(maxsize=1)
def _catch(games: int, level: int, seed: int) -> View:
    wins = Distribution.binomial(games, _truth()).samples(_STUDIES, Random(seed))
    rates = [Estimate.share(each, games, level / 100) for each in wins]
    return {
        "truth": _truth(),
        "nets": [[rate.low, rate.high, _truth() in rate] for rate in rates],
        "caught": sum(_truth() in rate for rate in rates),
        "unfair": sum(rate.low > _FAIR for rate in rates),
        "width": int(rounded(100 * sum(rate.high - rate.low for rate in rates) / _STUDIES)),
    }
