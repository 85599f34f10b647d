"""The flip after a streak: with one real coin, and with a crowd of simulated ones."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, Place, View, Whole, action

_SIDES = {"H": "Heads", "T": "Tails"}
_MOST_FLIPS = 1000
_LONGEST_STREAK = 9
_CROWD = 1024
_MANY_CROWDS = 100


def _both(heads: int, tails: int) -> str:
    return f"{count_of(heads, 'head')} and {count_of(tails, 'tail')}"


def trapped(flips: str) -> tuple[str, int]:
    """The flips that came after two heads, and the heads in a row since the last of them."""
    *catches, since = re.split("HH(.)", flips)
    return "".join(catches[1::2]), len(since) - len(since.rstrip("H"))


class Trap(Interactive[Annotated[str, re.compile("[HT]*")]]):
    """Catches the flip after two heads, and then starts looking afresh."""

    _module = "trap.js"
    goal = 8

    def draw(self) -> View:
        caught, streak = trapped(self.state)
        return {"flips": self.state, "caught": caught, "streak": streak, "goal": self.goal}

    def is_finished(self) -> bool:
        caught, _ = trapped(self.state)
        return len(caught) >= self.goal

    @action
    def record(self, side: str) -> None:
        if side not in _SIDES:
            raise FlipkitError("A flip is H or T.")
        self.change_to(self.state + side)

    @action
    def flip_for_me(self) -> None:
        """As far as the next catch."""
        flips, (_, streak) = "", trapped(self.state)
        while not re.search("HH.", "H" * streak + flips):
            flips += self.rng(len(self.state + flips)).choice("HT")
        self.change_to(self.state + flips)

    @action
    def undo(self) -> None:
        self.change_to(self.state[:-1])

    def change_to(self, flips: str) -> None:
        if len(flips) > _MOST_FLIPS:
            raise FlipkitError(f"There is room for {_MOST_FLIPS:,} flips. Time to pool them!")
        before, _ = trapped(self.state)
        caught, streak = trapped(flips)
        self.state = flips
        if caught != before:
            self.share("after-two", Counter(_SIDES[side] for side in caught) or None)
        if len(caught) > len(before):
            self.announce(f"Caught: {_SIDES[flips[-1]]}. That makes {len(caught)}.")
        elif streak == 2:
            self.announce("Two heads in a row. The next flip counts.")


@dataclass
class Crowds:
    crowds: Whole = 0  # before the one on the table
    round: Annotated[int, range(_LONGEST_STREAK + 2)] = 0
    heads: Whole = 0  # straight after the streak, in all the crowds so far
    tails: Whole = 0


class Knockout(Interactive[Crowds]):
    """A crowd of coins is flipped, and tails drop out, until only a streak's makers are left."""

    _module = "knockout.js"

    def __init__(self, place: Place, streak: int = 5) -> None:
        super().__init__(place)
        self.streak = check_whole("streak", streak, 1, _LONGEST_STREAK)

    def landed(self) -> tuple[int, int]:
        """This round's heads and its tails, with one bit for each coin."""
        rng = self.rng(self.state.crowds)
        heads, tails = 2**_CROWD - 1, 0
        for _ in range(self.state.round):
            flips = rng.getrandbits(_CROWD)
            heads, tails = heads & flips, heads & ~flips
        return heads, tails

    def draw(self) -> View:
        heads, tails = self.landed()
        crowd = (
            "H" if heads >> at & 1 else "T" if tails >> at & 1 else "." for at in range(_CROWD)
        )
        view = {**vars(self.state), "streak": self.streak, "many": _MANY_CROWDS}
        return {**view, "crowd": "".join(crowd)}

    def is_finished(self) -> bool:
        return self.state.crowds >= _MANY_CROWDS

    @action
    def flip(self) -> None:
        if self.state.round > self.streak:
            self.state.crowds += 1
            self.state.round = 0
            return
        self.state.round += 1
        if self.state.round > self.streak:
            self.count_this_round()
        heads, tails = self.landed()
        self.announce(f"{_both(heads.bit_count(), tails.bit_count())}.")

    @action
    def flip_many(self) -> None:
        if self.state.round <= self.streak:
            raise FlipkitError("Finish this crowd first.")
        for _ in range(_MANY_CROWDS):
            self.state.crowds += 1
            self.count_this_round()
        self.announce(f"After the streak: {_both(self.state.heads, self.state.tails)}.")

    def count_this_round(self) -> None:
        heads, tails = self.landed()
        self.state.heads += heads.bit_count()
        self.state.tails += tails.bit_count()
