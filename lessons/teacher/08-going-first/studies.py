"""Studies of who wins: one that grows, and then a hundred side by side."""

from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, Estimate, percent
from flipkit.probability.formats import rounded
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipseven.Rules()
_FAIR = 0.5
_STOPS = [round(10 ** (step / 15)) for step in range(15, 61)]  # from 10 games to 10,000
_STUDIES = 100
_SIZES = (10, 100, 1_000)
_LEVELS = (50, 80, 95, 99)


class Funnel(Interactive):
    _module = "funnel.js"

    study: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"study": 0, "stop": 0})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        games, seed = _STOPS[-1], self._seed(saved["study"])
        batch = _RULES._batch([flipseven.solve(_RULES).bot])
        first_won = batch.play(range(seed, seed + games), [[0, 0]] * games).winners[:, 0]
        stops = [_after(int(first_won[:stop].sum()), stop) for stop in _STOPS]
        self.study = {"stops": stops, "stop": saved["stop"]}

    @action
    def _reach(self, stop: int) -> None:
        self._state["stop"] = check_whole("stop", stop, 0, len(_STOPS) - 1)
        self.study = self.study | {"stop": stop}
        now = self.study["stops"][stop]
        self._announce(f"After {now['games']:,} games, the interval is {now['interval']}.")
        if now["games"] == _STOPS[-1]:
            self._state["result"] = now["interval"]
            self._finish()
        self._save(self._state)

    @action
    def _again(self) -> None:
        self._restore(self._state | {"study": self._state["study"] + 1, "stop": 0})
        self._reach(0)


def _after(wins: int, games: int) -> dict[str, Any]:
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


class Nets(Interactive):
    """A new level is a new net around the same results. Only `again` brings new games."""

    _module = "nets.js"

    catch: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._truth = flipseven.solve(_RULES).seat_odds(2)[0]
        self._restore({"round": 0, "games": _SIZES[0], "level": 95})

    def _restore(self, saved: Any) -> None:
        self._state, games = saved, saved["games"]
        wins = Distribution.binomial(games, self._truth).samples(
            _STUDIES, self._rng(saved["round"], games)
        )
        rates = [Estimate.share(each, games, saved["level"] / 100) for each in wins]
        self.catch = saved | {
            "sizes": list(_SIZES),
            "levels": list(_LEVELS),
            "truth": self._truth,
            "nets": [[rate.low, rate.high, self._truth in rate] for rate in rates],
            "caught": sum(self._truth in rate for rate in rates),
            "unfair": sum(rate.low > _FAIR for rate in rates),
            "width": int(rounded(100 * sum(rate.high - rate.low for rate in rates) / _STUDIES)),
        }

    @action
    def _choose(self, games: int | None = None, level: int | None = None) -> None:
        games, level = games or self._state["games"], level or self._state["level"]
        if games not in _SIZES or level not in _LEVELS:
            raise FlipkitError("Choose one of the settings shown.")
        self._change(games=games, level=level)

    @action
    def _again(self) -> None:
        self._change(round=self._state["round"] + 1)

    def _change(self, **changes: int) -> None:
        self._restore(self._state | changes)
        self._save(self._state)
        self._announce(f"{self.catch['caught']} of {_STUDIES} intervals caught the truth.")
        if self._state["games"] == _SIZES[-1]:
            self._finish()
