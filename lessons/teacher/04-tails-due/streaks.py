"""The flip after a streak: with one real coin, and with a crowd of simulated ones."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_SIDES = {"H": "Heads", "T": "Tails"}
_MOST_FLIPS = 1000
_CROWD = 1024
_MANY_CROWDS = 100


def _both(heads: int, tails: int) -> str:
    return f"{count_of(heads, 'head')} and {count_of(tails, 'tail')}"


class Trap(Interactive):
    """Catches the flip after two heads, and then starts looking afresh."""

    _module = "trap.js"

    goal = traitlets.Int(8).tag(sync=True)
    flips = traitlets.Unicode().tag(sync=True)
    caught = traitlets.Unicode().tag(sync=True)
    streak = traitlets.Int(0).tag(sync=True)
    """The heads in a row since the last catch."""

    def _restore(self, saved: Any) -> None:
        *catches, since = re.split("HH(.)", saved)
        self.flips, self.caught = saved, "".join(catches[1::2])
        self.streak = len(since) - len(since.rstrip("H"))

    @action
    def _record(self, side: str) -> None:
        if side not in _SIDES:
            raise FlipkitError("A flip is H or T.")
        self._update(self.flips + side)

    @action
    def _flip_for_me(self) -> None:
        """As far as the next catch."""
        flips = ""
        while not re.search("HH.", "H" * self.streak + flips):
            flips += self._rng(len(self.flips + flips)).choice("HT")
        self._update(self.flips + flips)

    @action
    def _undo(self) -> None:
        self._update(self.flips[:-1])

    def _update(self, flips: str) -> None:
        if len(flips) > _MOST_FLIPS:
            raise FlipkitError(f"There is room for {_MOST_FLIPS:,} flips. Time to pool them!")
        before = self.caught
        self._restore(flips)
        self._save(flips)
        if self.caught != before:
            self._share("after-two", Counter(_SIDES[side] for side in self.caught) or None)
        if len(self.caught) > len(before):
            self._announce(f"Caught: {_SIDES[flips[-1]]}. That makes {len(self.caught)}.")
        elif self.streak == 2:
            self._announce("Two heads in a row. The next flip counts.")
        if len(self.caught) >= self.goal:
            self._finish()


class Knockout(Interactive):
    """A crowd of coins is flipped, and tails drop out, until only a streak's makers are left."""

    _module = "knockout.js"

    streak = traitlets.Int().tag(sync=True)
    many = traitlets.Int(_MANY_CROWDS).tag(sync=True)
    round = traitlets.Int(0).tag(sync=True)
    crowd = traitlets.Unicode().tag(sync=True)
    """For each coin: H or T for its flip in this round, or "." if it went out earlier."""
    heads = traitlets.Int(0).tag(sync=True)
    tails = traitlets.Int(0).tag(sync=True)
    """What followed the streak, in all the crowds so far."""

    def __init__(self, place: Place, streak: int = 5) -> None:
        super().__init__(place)
        self.streak = check_whole("streak", streak, 1, 9)
        self._restore({"crowds": 0, "round": 0, "heads": 0, "tails": 0})

    def _restore(self, saved: Any) -> None:
        self._crowds, self.round = saved["crowds"], saved["round"]
        self.heads, self.tails = saved["heads"], saved["tails"]
        still_in, heads = self._flipped(self._crowds, self.round)
        self.crowd = "".join(
            "H" if heads >> at & 1 else "T" if still_in >> at & 1 else "." for at in range(_CROWD)
        )

    def _flipped(self, crowd: int, rounds: int) -> tuple[int, int]:
        """The coins in the last of these rounds, and those that landed heads: one bit a coin."""
        rng = self._rng(crowd)
        still_in = heads = 2**_CROWD - 1
        for _ in range(rounds):
            still_in, heads = heads, heads & rng.getrandbits(_CROWD)
        return still_in, heads

    @action
    def _flip(self) -> None:
        if self.round > self.streak:
            self._move_to(self._crowds + 1, 0, counting=())
            return
        is_last = self.round == self.streak
        self._move_to(self._crowds, self.round + 1, counting=[self._crowds] * is_last)
        self._announce(f"{_both(self.crowd.count('H'), self.crowd.count('T'))}.")

    @action
    def _flip_many(self) -> None:
        if self.round <= self.streak:
            raise FlipkitError("Finish this crowd first.")
        crowds = range(self._crowds + 1, self._crowds + 1 + _MANY_CROWDS)
        self._move_to(crowds[-1], self.round, counting=crowds)
        self._announce(f"After the streak: {_both(self.heads, self.tails)}.")
        self._finish()

    def _move_to(self, crowd: int, rounds: int, counting: Iterable[int]) -> None:
        state = {"crowds": crowd, "round": rounds, "heads": self.heads, "tails": self.tails}
        for each in counting:
            still_in, heads = self._flipped(each, self.streak + 1)
            state["heads"] += heads.bit_count()
            state["tails"] += still_in.bit_count() - heads.bit_count()
        self._restore(state)
        self._save(state)
