"""Lesson 2's detective, who measures a sheet of flips in four ways and compares it with a coin."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from random import Random

from flipkit.probability import Distribution
from flipkit.probability.runs import longest_run

FLIPS = 100
ROW = 10
RARE = 0.03
"""A clue sounds the alarm at scores that a real coin reaches no more often than this."""

_MEMORY = 4


def switches(flips: str) -> int:
    return sum(before != after for before, after in pairwise(flips))


def wobble(flips: str) -> int:
    """How far each row is from half heads, added up."""
    return sum(abs(flips.count("H", at, at + ROW) - ROW // 2) for at in range(0, len(flips), ROW))


def guessed(flips: str) -> list[bool]:
    """Guess each flip from the earlier ones alone. Against a coin, any guess is a toss-up."""
    lean: dict[str, int] = {}  # heads minus tails, after each recent pattern
    right = []
    for at, flip in enumerate(flips):
        patterns = [flips[start:at] for start in range(max(0, at - _MEMORY), at)]
        vote = sum(lean.get(pattern, 0) * len(pattern) for pattern in patterns)
        says_heads = vote > 0 if vote else flips[at - 1 : at] != "H"  # in doubt, expect a switch
        right.append(says_heads == (flip == "H"))
        for pattern in patterns:
            lean[pattern] = lean.get(pattern, 0) + (1 if flip == "H" else -1)
    return right


@cache
def longest_runs(flips: int) -> Distribution[int]:
    """The exact chance of each longest run, of either side, in this many flips of a fair coin."""

    def ways_within(limit: int) -> int:
        ways = [1]  # to cut 0, 1, 2... flips into runs that are no longer than the limit
        for _ in range(flips):
            ways.append(sum(ways[-limit:]))
        return ways[-1]

    within = [0, *map(ways_within, range(1, flips + 1))]
    return Distribution({run: within[run] - within[run - 1] for run in range(1, flips + 1)})


@dataclass(frozen=True)
class Clue:
    name: str
    measure: Callable[[str], int]
    odds: Callable[[], Distribution[int]]
    low: float
    high: float
    """How closely each end is watched. The end that people seldom stray to gets little notice."""

    @cached_property
    def of_a_coin(self) -> Distribution[int]:
        """The exact chance of each score, for a fair coin."""
        return self.odds()


def _wobbles() -> Distribution[int]:
    return Distribution.binomial(ROW).map(lambda heads: abs(heads - ROW // 2)).sum_of(FLIPS // ROW)


CLUES = (
    Clue("run", longest_run, lambda: longest_runs(FLIPS), low=1, high=0.1),
    Clue("switches", switches, lambda: Distribution.binomial(FLIPS - 1), low=0.1, high=1),
    Clue("wobble", wobble, _wobbles, low=1, high=0.1),
    Clue("habits", lambda f: sum(guessed(f)), lambda: Distribution.binomial(FLIPS), 0, 0.5),
)


@cache
def innocent(clue: Clue, rare: float = RARE) -> range:
    """The scores that sound no alarm."""
    passing, below = [], 0.0
    for score, chance in clue.of_a_coin.items():
        if below + chance > rare * clue.low and 1 - below > rare * clue.high:
            passing.append(score)
        below += float(chance)
    return range(passing[0], passing[-1] + 1)


def scores(flips: str) -> tuple[int, ...]:
    return tuple(clue.measure(flips) for clue in CLUES)


def alarms(scored: Sequence[int], rare: float = RARE) -> list[str]:
    """The clues that a sheet fails. One is enough for an accusation."""
    pairs = zip(CLUES, scored, strict=True)
    return [clue.name for clue, score in pairs if score not in innocent(clue, rare)]


def make_flips(rng: Random, switch: float = 0.5, length: int = FLIPS) -> str:
    """Flips that change side with this chance. At one half, that is a fair coin."""
    heads, flips = rng.random() < 0.5, []
    for _ in range(length):
        heads ^= rng.random() < switch
        flips.append("H" if heads else "T")
    return "".join(flips)


def accused(switch: float, sheets: int, rare: float = RARE) -> int:
    """How many are accused in a simulation, which is the same every time."""
    return sum(times for each, times in _simulated(switch, sheets).items() if alarms(each, rare))


@cache
def _simulated(switch: float, sheets: int) -> Counter[tuple[int, ...]]:
    rng = Random(2)
    return Counter(scores(make_flips(rng, switch)) for _ in range(sheets))
