"""A pair's ten short games with real coins."""

from dataclasses import dataclass, field
from typing import Annotated

from flipkit import flipseven, play
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import View, action
from flipkit_widgets.lessons.parts.teamwork import Team, Teamwork

_RULES = flipseven.Rules(goals={3: 1, 4: 1})
_GAMES = 10


@dataclass
class Games(Team):
    winners: list[Annotated[int, range(2)]] = field(default_factory=list)


class TenGames(Teamwork[Games]):
    _module = "games.js"

    def upgrade(self, saved: object) -> object:
        return {"winners": saved, "who": "alone"} if isinstance(saved, list) else saved

    def draw(self) -> View:
        return vars(self.state) | {"games": _GAMES}

    def is_finished(self) -> bool:
        return len(self.state.winners) >= _GAMES

    def value(self) -> list[str]:
        """Who won each game: the player who went "first", or "second"."""
        return [("first", "second")[seat] for seat in self.state.winners]

    def share_result(self) -> None:
        self.share("wins", self.state.winners.count(0) if self.is_finished() else None)

    @action
    def record(self, seat: int | None = None) -> None:
        if self.is_finished():
            return
        if seat is None:
            bots = [flipseven.solve(_RULES).bot] * 2
            (seat,) = play(_RULES, bots, seed=self.seed(len(self.state.winners))).winners
        self._tally([*self.state.winners, check_whole("seat", seat, 0, 1)])

    @action
    def undo(self) -> None:
        self._tally(self.state.winners[:-1])

    def _tally(self, winners: list[int]) -> None:
        self.state.winners = winners
        self.share_result()
        self.announce(f"Going first {winners.count(0)}, going second {winners.count(1)}.")
