"""Published counts of real coin flips, and the test that lesson 9 puts them to."""

import math
from dataclasses import dataclass

from flipkit.course.kerrich import HEADS_AFTER
from flipkit.probability import one_in

_EXACT_UP_TO = 10**7  # flips; past this, the normal curve agrees to several figures


@dataclass(frozen=True)
class Study:
    name: str
    story: str
    outcome: str
    """What was counted."""
    hits: int
    flips: int


KERRICH = Study(
    "Kerrich",
    "John Kerrich tossed one coin while he was interned in Denmark in the Second World War.",
    "landed heads",
    HEADS_AFTER[10_000],
    10_000,
)
BERKELEY = (
    Study(
        "Berkeley A",
        "In Ku and Larwood's study at Berkeley (2009), one of them started every flip heads up.",
        "landed as they started",
        10_231,
        20_000,
    ),
    Study(
        "Berkeley B",
        "In Ku and Larwood's study at Berkeley (2009), the other started every flip tails up.",
        "landed as they started",
        10_014,
        20_000,
    ),
)
BARTOS = Study(
    "Bartoš",
    "František Bartoš and his team (2023) had 48 people flip coins, noting how each one started.",
    "landed as they started",
    178_079,
    350_757,
)
STUDIES = (KERRICH, *BERKELEY, BARTOS)


def chance_between(low: int, high: int, flips: int, p: float = 0.5) -> float:
    """The chance of `low` to `high` heads. Logarithms keep 350,000 flips quick."""
    reach = round(20 * math.sqrt(flips)) + 1  # terms further from the middle are too small to hold
    middle = round(flips * p)
    ways = math.lgamma(flips + 1)
    return math.fsum(
        math.exp(
            ways
            - math.lgamma(heads + 1)
            - math.lgamma(flips - heads + 1)
            + heads * math.log(p)
            + (flips - heads) * math.log(1 - p)
        )
        for heads in range(max(0, low, middle - reach), min(flips, high, middle + reach) + 1)
    )


def p_value(hits: int, flips: int) -> float:
    """How often a fair coin lands at least this far from half, on either side."""
    if flips > _EXACT_UP_TO:
        return min(1, math.erfc((abs(2 * hits - flips) - 1) / math.sqrt(2 * flips)))
    return min(1, 2 * chance_between(0, min(hits, flips - hits), flips))


def p_value_text(p: float) -> str:
    if p < 1e-18:
        return "less than 1 in a billion billion"
    if p < 1e-9:
        return "less than 1 in a billion"
    return one_in(p) if p < 0.001 else f"{p:#.2g}"
