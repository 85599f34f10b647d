"""What can happen to a handful of coins: how they land, and which go back."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from types import MappingProxyType

from flipkit.flipseven.moves import Keep, Reflip, Toss


@lru_cache(maxsize=1024)
def tosses(coins: int, p_heads: Fraction) -> Mapping[Toss, Fraction]:
    """The chance of each number of heads: the binomial distribution."""
    return MappingProxyType(
        {
            Toss(heads): comb(coins, heads) * p_heads**heads * (1 - p_heads) ** (coins - heads)
            for heads in range(coins + 1)
        }
    )


@cache
def choices(matches: int, misses: int) -> tuple[Keep | Reflip, ...]:
    """Keep the coins, or reflip any handful of these."""
    handfuls = [(a, b) for a in range(matches + 1) for b in range(misses + 1) if a or b]
    return (Keep(), *(Reflip(a, b) for a, b in handfuls))
