"""A tally of real throws, each of which ends on some number of matches."""

from collections import Counter
from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.probability import Distribution
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_MOST_THROWS = 200


class CountTally(Interactive):
    """It is pooled under the key "tally". `odds` is for a student who has no coins."""

    _module = "count_tally.js"

    goal = traitlets.Int().tag(sync=True)
    columns: Any = traitlets.List().tag(sync=True)
    throws: Any = traitlets.List().tag(sync=True)

    def __init__(
        self, place: Place, odds: Distribution[int], names: dict[int, str], goal: int
    ) -> None:
        super().__init__(place, goal=goal, columns=[[at, names.get(at, "")] for at in odds])
        self._odds = odds

    def _restore(self, saved: Any) -> None:
        self.throws = saved

    @action
    def _record(self, matches: int | None = None) -> None:
        if len(self.throws) >= _MOST_THROWS:
            raise FlipkitError(f"The tally is full at {_MOST_THROWS} throws. Time to pool them!")
        if matches is None:
            matches = self._odds.sample(self._rng(len(self.throws)))
        matches = check_whole("the number of matches", matches, min(self._odds), max(self._odds))
        self._update([*self.throws, matches])
        self._announce(f"Throw {len(self.throws)}: matched {matches}.")

    @action
    def _undo(self) -> None:
        self._update(self.throws[:-1])

    def _update(self, throws: list[int]) -> None:
        self.throws = throws
        self._save(throws)
        self._share("tally", Counter(throws) or None)
        if len(throws) >= self.goal:
            self._finish()
