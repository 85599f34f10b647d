"""A student counts real throws until three coins all match."""

from collections import Counter
from dataclasses import dataclass, field

from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_COINS = 3


@dataclass
class Tally:
    waits: list[Whole] = field(default_factory=list)
    misses: Whole = 0
    thrown: Whole = 0  # by the computer


class ShortWaits(Interactive[Tally]):
    _module = "waits.js"
    goal = 3
    sides = ""  # of the latest throw, if it was the computer's

    def draw(self) -> View:
        to_go = max(0, self.goal - len(self.state.waits))
        return {**vars(self.state), "sides": self.sides, "oneIn": 2**_COINS, "toGo": to_go}

    def is_finished(self) -> bool:
        return len(self.state.waits) >= self.goal

    def value(self) -> list[int]:
        return self.state.waits

    @action
    def record(self, hit: bool) -> None:
        if hit:
            self.state.waits.append(self.state.misses + 1)
        self.state.misses = 0 if hit else self.state.misses + 1
        self.report()

    @action
    def throw(self) -> None:
        self.state.thrown += 1
        sides = "".join(self.rng(self.state.thrown).choices("HT", k=_COINS))
        self.record(hit="T" not in sides)
        self.sides = sides

    @action
    def undo(self) -> None:
        if self.state.misses:
            self.state.misses -= 1
        elif self.state.waits:
            self.state.misses = self.state.waits.pop() - 1
        self.report()

    def report(self) -> None:
        waits, misses, self.sides = self.state.waits, self.state.misses, ""
        self.share("waits", Counter(waits) or None)
        self.announce(f"{count_of(len(waits), 'wait')} finished. Misses in this one: {misses}.")
