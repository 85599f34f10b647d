"""A pair's ten short games with real coins."""

from typing import Any

import traitlets

from flipkit import flipseven, play
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.teamwork import ALONE, Teamwork

_RULES = flipseven.Rules(goals={3: 1, 4: 1})
_GAMES = 10


class TenGames(Teamwork):
    _module = "games.js"

    winners: Any = traitlets.List().tag(sync=True)
    games = traitlets.Int(_GAMES).tag(sync=True)

    def _restore(self, saved: Any) -> None:
        state: Any = {"winners": saved, "who": ALONE} if isinstance(saved, list) else saved
        self.winners, self.who = list(state["winners"]), state["who"]

    @action
    def _record(self, seat: int | None = None) -> None:
        if len(self.winners) == _GAMES:
            return
        if seat is None:
            bots = [flipseven.solve(_RULES).bot] * 2
            (seat,) = play(_RULES, bots, seed=self._seed(len(self.winners))).winners
        self._change([*self.winners, check_whole("seat", seat, 0, 1)])

    @action
    def _undo(self) -> None:
        self._change(self.winners[:-1])

    def _change(self, winners: list[int]) -> None:
        self.winners = winners
        self._announce(f"Going first {winners.count(0)}, going second {winners.count(1)}.")
        self._settle()

    def _settle(self) -> None:
        is_done = len(self.winners) == _GAMES
        self._save({"winners": self.winners, "who": self.who})
        self._share("wins", self.winners.count(0) if is_done else None)
        if is_done:
            self._finish()
