"""The league on the wall: its leaders, or else the final. What is hidden is never sent to it."""

from typing import Any

import traitlets

from flipkit.classroom.league import final, scoring
from flipkit.classroom.league.paper import PaperBoard
from flipkit.classroom.league.roll import Roll
from flipkit.classroom.league.standings import Line
from flipkit.classroom.league.table import BLANK
from flipkit.classroom.rooms import TaughtClass
from flipkit.stepping import Steps
from flipkit_widgets.classroom.league._watching import Watching
from flipkit_widgets.kit import action

_LEADERS = 8


class Final(Watching):
    """With no `taught` class, it shows the league that the desk keeps on `paper`."""

    _module = "final.js"
    _race: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, taught: TaughtClass | None, paper: PaperBoard | None = None) -> None:
        self._class = taught
        self._roll = Roll(taught.board if taught else paper or PaperBoard())
        self._raced: object = None
        super().__init__()

    @action
    def _start_final(self) -> None:
        self._work(self._starting, "start")

    @action
    def _show_standings(self) -> None:
        self._roll.final = None
        self._refresh()

    def _starting(self) -> Steps[None]:
        yield from final.starting(self._roll)
        self._refresh()

    def _stamp(self) -> object:
        return [self._class and self._class.version(), self._roll.stamp()]

    def _refreshing(self) -> Steps[None]:
        lines = self._roll.for_the_class((yield from self._roll.checking()).lines)
        best, drawn = (yield from scoring.solving()), self._roll.final
        race = self._race if drawn == self._raced else (yield from _replay(drawn))
        runners = final.keys_of(drawn) if drawn else []
        known = {line.who: line for line in lines}
        with self.hold_sync():
            self._race, self._raced = race, drawn
            self._shown = {
                "lines": [line.in_public() for line in lines[:_LEADERS]],
                "count": len(lines),
                "champions": sum(line.place == 1 for line in lines),
                "best": best,
                "lanes": [_lane(who, known) for who in runners],
            }


def _replay(drawn: Any) -> Steps[dict[str, Any]]:
    if drawn is None:
        return {}
    race = yield from final.running(final.runners(drawn), int(drawn["seed"]))
    return {
        "id": drawn["seed"],
        "by_lot": drawn["by_lot"],
        "blank": BLANK,
        "rounds": [[turn, [each._asdict() for each in throws]] for turn, throws in race.rounds],
        "chances": race.chances,
        "winners": race.winners,
        "longest": final.LONGEST,
    }


def _lane(who: str, known: dict[str, Line]) -> dict[str, Any]:
    """A finalist may have been hidden, erased or withdrawn since the draw."""
    if who == final.BEST_PLAY:
        return {"name": "Best play", "student": "the solver", "place": 0}
    return known[who].in_public() if who in known else {"name": "A bot", "student": "", "place": 0}
