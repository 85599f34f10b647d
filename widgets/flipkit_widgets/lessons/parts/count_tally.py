"""A tally of real throws, each of which ends on some number of matches."""

from collections import Counter
from typing import ClassVar

from flipkit.errors import FlipkitError
from flipkit.probability import Distribution
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_MOST_THROWS = 200


class CountTally(Interactive[list[Whole]]):
    """It is pooled under the key "tally". A subclass gives the `odds` and the `names`."""

    _module = "count_tally.js"

    goal = 16
    odds: ClassVar[Distribution[int]]
    """The counts that can happen, with their chances for a student who has no coins."""
    names: ClassVar[dict[int, str]]

    def draw(self) -> View:
        columns = [[matches, self.names.get(matches, "")] for matches in self.odds]
        return {"goal": self.goal, "columns": columns, "throws": self.state}

    def is_finished(self) -> bool:
        return len(self.state) >= self.goal

    @action
    def record(self, matches: int | None = None) -> None:
        if len(self.state) >= _MOST_THROWS:
            raise FlipkitError(f"The tally is full at {_MOST_THROWS} throws. Time to pool them!")
        if matches is None:
            matches = self.odds.sample(self.rng(len(self.state)))
        matches = check_whole("the number of matches", matches, min(self.odds), max(self.odds))
        self.state.append(matches)
        self.share("tally", Counter(self.state))
        self.announce(f"Throw {len(self.state)}: matched {matches}.")

    @action
    def undo(self) -> None:
        self.state = self.state[:-1]
        self.share("tally", Counter(self.state) or None)
