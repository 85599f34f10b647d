"""One design, played again and again. Each game is a dot on a line of minutes."""

import asyncio
from functools import cache
from itertools import count
from typing import Any

import traitlets

from flipkit import flipd, play
from flipkit.probability.formats import rounded
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

from .brief import LENGTH, PLAYERS

_RULES = flipd.Rules(hand_first=True)
_GAMES = 100


def _minutes(seed: int) -> float:
    game = play(_RULES, [flipd.bots.greedy] * PLAYERS, seed, 1000)
    return rounded(len(game.moves) * _RULES.seconds_per_move / 60, 1)


@cache
def _the_lucky_test() -> float:
    """A real game of these rules, picked because it flatters them."""
    return next(minutes for minutes in map(_minutes, count()) if abs(minutes - 10) < 0.15)


class Lengths(Interactive):
    _module = "lengths.js"

    about: Any = traitlets.Dict().tag(sync=True)
    minutes: Any = traitlets.List().tag(sync=True)
    running = traitlets.Bool().tag(sync=True)

    def __init__(self, place: Place) -> None:
        about = {"first": _the_lucky_test(), "low": LENGTH.low, "high": LENGTH.high, "goal": _GAMES}
        super().__init__(place, about=about)

    def _restore(self, saved: Any) -> None:
        self.minutes = saved

    @action
    def _play(self, games: int) -> None:
        games = min(check_whole("the number of games", games, 1), _GAMES - len(self.minutes))
        self._spawn(self._play_on(games), "games")

    async def _play_on(self, games: int) -> None:
        self.running = games > 1
        for _ in range(games):
            self.minutes = [*self.minutes, _minutes(self._seed(len(self.minutes)))]
            await asyncio.sleep(0.015)
        self._settle()

    @action
    def _stop(self) -> None:
        self._cancel("games")
        self._settle()

    def _settle(self) -> None:
        self.running = False
        if self.minutes:
            self._save(self.minutes)
            self._announce(f"Game {len(self.minutes)} took {self.minutes[-1]} minutes.")
        if len(self.minutes) >= _GAMES:
            self._finish()
