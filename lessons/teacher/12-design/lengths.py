"""One design, played again and again. Each game is a dot on a line of minutes."""

from functools import cache
from itertools import count

from flipkit import flipd, play
from flipkit.probability.formats import rounded
from flipkit.settings import check_whole
from flipkit.stepping import Steps
from flipkit_widgets.lessons.interactive import Interactive, View, action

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


class Lengths(Interactive[list[float]]):
    _module = "lengths.js"
    _is_batch = False  # one game is over too soon to need a Stop button

    def draw(self) -> View:
        about = {"first": _the_lucky_test(), "low": LENGTH.low, "high": LENGTH.high, "goal": _GAMES}
        return about | {"minutes": self.state, "running": self.is_running and self._is_batch}

    def is_finished(self) -> bool:
        return len(self.state) >= _GAMES

    @action
    def play(self, games: int) -> None:
        games = min(check_whole("the number of games", games, 1), _GAMES - len(self.state))
        if games > 0:
            self._is_batch = games > 1
            self.run(self._playing(games))

    def _playing(self, games: int) -> Steps[None]:
        try:
            for _ in range(games):
                self.state.append(_minutes(self.seed(len(self.state))))
                yield
        finally:
            self.announce(f"Game {len(self.state)} took {self.state[-1]} minutes.")
