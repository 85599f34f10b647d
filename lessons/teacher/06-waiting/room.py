"""A hundred players throw until they get a Mega Jackpot, and each leaves when they do."""

import math
from dataclasses import dataclass
from random import Random
from statistics import fmean

from flipkit import flipseven
from flipkit.probability import Distribution
from flipkit.probability.formats import rounded
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_PLAYERS = 100
_MORE_ROOMS = 1_000
_RULES = flipseven.Rules()
_CHANCE = Distribution.binomial(_RULES.coins, _RULES.p_heads)[_RULES.coins]
_BELL = round(1 / _CHANCE)


def draw_waits(players: int, rng: Random) -> list[int]:
    """A wait outlasts n throws with chance (1 - p)**n, so one random number gives a whole wait."""
    per_throw = math.log(1 - _CHANCE)
    return [1 + int(math.log(1 - rng.random()) / per_throw) for _ in range(players)]


@dataclass
class Averages:
    rooms: Whole
    fresh: Whole  # throws to get out, from the start
    extra: Whole  # and from the bell, for those still in


@dataclass
class Room:
    waits: list[Whole]
    throws: Whole
    many: Averages | None = None


class WaitingRoom(Interactive[Room]):
    """It runs until the bell. What happens after that is `Overtime`'s to show."""

    _module = "room.js"

    def start(self) -> Room:
        return Room(draw_waits(_PLAYERS, self.rng()), throws=0)

    def span(self) -> tuple[int, int]:
        return 0, _BELL

    def draw(self) -> View:
        start, end = self.span()
        waits = [min(wait, end + 1) for wait in self.state.waits]
        return {**vars(self.state), "waits": waits, "start": start, "end": end, "bell": _BELL}

    def is_finished(self) -> bool:
        return self.state.throws == self.span()[1]

    def value(self) -> list[int]:
        """The waits of those who have got out so far."""
        return [wait for wait in self.state.waits if wait <= self.state.throws]

    @action
    def reach(self, throws: int) -> None:
        self.state.throws = check_whole("throws", throws, *self.span())
        waiting = sum(wait > self.state.throws for wait in self.state.waits)
        self.announce(f"After throw {throws}, {waiting} still waiting.")


class Overtime(WaitingRoom):
    """The same players, from the bell until the last one leaves."""

    def start(self) -> Room:
        earlier = self.so_far.get("room")
        return Room(list(earlier["waits"]) if earlier else super().start().waits, throws=_BELL)

    def span(self) -> tuple[int, int]:
        return _BELL, max([*self.state.waits, _BELL + 1])

    @action
    def more_rooms(self) -> None:
        waits = draw_waits(_PLAYERS * _MORE_ROOMS, self.rng("more"))
        fresh = int(rounded(fmean(waits)))
        extra = int(rounded(fmean(wait - _BELL for wait in waits if wait > _BELL)))
        self.state.many = Averages(_MORE_ROOMS, fresh, extra)
        self.announce(f"Average wait: {fresh}. After the bell: {extra} more.")
