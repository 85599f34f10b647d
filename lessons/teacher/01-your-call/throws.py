"""Single throws: on the screen, with real coins, and beside their twins."""

import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_RULES = flipseven.Rules()
_CALLS = {"H": "heads", "T": "tails"}
_MOST_THROWS = 200

Call = Literal["H", "T"]
Sides = Annotated[str, re.compile("[HT]" * _RULES.coins)]
Matches = Annotated[int, range(_RULES.coins + 1)]


def _throw(rng: Random) -> str:
    return "".join("H" if rng.random() < _RULES.p_heads else "T" for _ in range(_RULES.coins))


def _check(call: str) -> None:
    if call not in _CALLS:
        raise FlipkitError("Call heads or tails first.")


@dataclass
class Throw:
    call: Call
    sides: Sides
    matches: Matches
    box: str


@dataclass
class Throws:
    thrown: Whole = 0
    latest: list[Throw] = field(default_factory=list)


class FirstThrows(Interactive[Throws]):
    """Call, throw and count, a few times over."""

    _module = "throws.js"
    goal = 5

    def draw(self) -> View:
        return {**vars(self.state), "goal": self.goal, "coins": _RULES.coins}

    def is_finished(self) -> bool:
        return self.state.thrown >= self.goal

    def value(self) -> list[str]:
        """The latest throws, such as "HHTHTTH"."""
        return [throw.sides for throw in self.state.latest]

    @action
    def call(self, call: Call) -> None:
        _check(call)
        sides = _throw(self.rng(self.state.thrown))
        matches = sides.count(call)
        box = flipseven.box_name(matches) if matches in _RULES.goals else ""
        self.state.latest = [*self.state.latest, Throw(call, sides, matches, box)][-self.goal :]
        self.state.thrown += 1
        self.announce(f"You called {_CALLS[call]}. Matches: {matches}. {box}")


class PairTally(Interactive[list[tuple[Call, Matches]]]):
    """The matches that a student got with real coins, kept apart by call."""

    _module = "tally.js"
    goal = 10

    def draw(self) -> View:
        return {"throws": self.state, "goal": self.goal, "coins": _RULES.coins}

    def is_finished(self) -> bool:
        return len(self.state) >= self.goal

    def value(self) -> dict[str, list[int]]:
        """The matches in each throw, under "heads" and "tails"."""
        return {
            name: [matches for call, matches in self.state if call == side]
            for side, name in _CALLS.items()
        }

    @action
    def record(self, call: Call, matches: int | None = None) -> None:
        """With no count given, the computer throws."""
        _check(call)
        if len(self.state) >= _MOST_THROWS:
            raise FlipkitError(f"The tally is full at {_MOST_THROWS} throws. Time to pool them!")
        if matches is None:
            matches = _throw(self.rng(len(self.state))).count(call)
        self.state.append((call, check_whole("the number of matches", matches, 0, _RULES.coins)))
        self.share_tallies()
        self.announce(f"Throw {len(self.state)}: called {_CALLS[call]}, matched {matches}.")

    @action
    def undo(self) -> None:
        self.state = self.state[:-1]
        self.share_tallies()

    def share_tallies(self) -> None:
        for pool, side in (("heads", "H"), ("tails", "T")):
            tally = Counter(matches for call, matches in self.state if call == side)
            self.share(pool, tally or None)


@dataclass
class Built:
    sides: Sides = "HHTHTTH"
    turns: Whole = 0

    @property
    def twin(self) -> str:
        return self.sides.translate(str.maketrans("HT", "TH"))


class Twins(Interactive[Built]):
    """Any throw that the student builds, beside the same throw with every coin turned over."""

    _module = "twins.js"
    goal = 3

    def draw(self) -> View:
        return {"sides": self.state.sides, "twin": self.state.twin}

    def is_finished(self) -> bool:
        return self.state.turns >= self.goal

    def value(self) -> str:
        return self.state.sides

    @action
    def turn(self, index: int) -> None:
        built = self.state
        index = check_whole("the coin", index, 0, _RULES.coins - 1)
        built.sides = built.sides[:index] + built.twin[index] + built.sides[index + 1 :]
        built.turns += 1
        heads = built.sides.count("H")
        self.announce(f"Heads matches {heads} in your throw. Tails matches {heads} in its twin.")
