"""Mia and Leo's finish, played with real coins and then by bots."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from flipkit import FlipkitError, Record, flipseven, play
from flipkit.stepping import Steps
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

from .sheets import LEO, MIA, duel_for, for_page

FINISHES = 100
_NAMES = {"M": "Mia", "L": "Leo"}
_SEATS = [{"name": "Mia", "sheet": for_page(MIA)}, {"name": "Leo", "sheet": for_page(LEO)}]


@dataclass
class Finishes:
    winners: Annotated[str, re.compile("[ML]*")] = ""
    watched: Whole = 0

    def tally(self) -> dict[str, int]:
        return {name: self.winners.count(letter) for letter, name in _NAMES.items()}


class ByHand(Interactive[Finishes]):
    _module = "by_hand.js"

    def draw(self) -> View:
        return {"seats": _SEATS, "winners": self.state.winners}

    def is_finished(self) -> bool:
        return bool(self.state.winners)

    def value(self) -> dict[str, int]:
        return self.state.tally()

    @action
    def won(self, winner: str) -> None:
        if winner not in _NAMES:
            raise FlipkitError("Choose Mia or Leo.")
        if len(self.state.winners) >= FINISHES:
            raise FlipkitError(f"{FINISHES} finishes are plenty. Carry on to the next step.")
        self._keep(self.state.winners + winner)

    @action
    def undo(self) -> None:
        self._keep(self.state.winners[:-1])

    def _keep(self, winners: str) -> None:
        self.state.winners = winners
        self.share("by-hand", self.state.tally() if winners else None)


class ByBots(Interactive[Finishes]):
    _module = "by_bots.js"

    def draw(self) -> View:
        watched = self.state.watched
        return {
            "seats": _SEATS,
            "watched": watched,
            "turns": _turns(self.seed("watch", watched)) if watched else [],
            "winners": self.state.winners,
            "goal": FINISHES,
            "isRunning": self.is_running,
        }

    def is_finished(self) -> bool:
        return len(self.state.winners) >= FINISHES

    def value(self) -> dict[str, int]:
        return self.state.tally()

    @action
    def watch(self) -> None:
        self.state.watched += 1
        turns = _turns(self.seed("watch", self.state.watched))
        self.announce(f"{_SEATS[turns[-1]['seat']]['name']} wins, on turn {len(turns)}.")

    @action
    def play_many(self) -> None:
        if not self.is_running:
            self.run(self._playing())

    def _playing(self) -> Steps[None]:
        while not self.is_finished():
            (winner,) = _finish(self.seed(len(self.state.winners))).winners
            self.state.winners += "ML"[winner]
            yield
        self.share("by-bots", self.state.tally())
        self.announce("Mia won {Mia}, and Leo won {Leo}.".format(**self.state.tally()))


def _finish(seed: int) -> Record:
    duel = _duel()
    start = flipseven.position([MIA, LEO], rules=duel.rules)
    return play(duel.rules, [duel.bot, duel.bot], seed, start=start)


@lru_cache(maxsize=1)
def _duel() -> "flipseven.Duel":
    return duel_for(MIA, LEO)


@lru_cache(maxsize=1)
def _turns(seed: int) -> list[View]:
    """Who threw in each turn, their matches at its end, and whether those ticked a box."""
    record, turns = _finish(seed), []
    for move, (before, after) in zip(record.moves, pairwise(record.replay()), strict=True):
        if before.ends_turn(after):
            matches = before.matches
            if isinstance(move, flipseven.Toss):
                matches += move.heads if before.call == "heads" else before.in_air - move.heads
            ticks = before.sheets != after.sheets
            turns.append({"seat": before.player, "matches": matches, "ticks": ticks})
    return turns
