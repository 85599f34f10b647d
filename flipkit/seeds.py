"""Luck. Each purpose has a stream of its own, so no one's draws disturb another's."""

import secrets
from collections.abc import Mapping
from fractions import Fraction
from hashlib import blake2b
from random import Random
from typing import TypeVar

from flipkit.errors import FlipkitError
from flipkit.settings import whole

T = TypeVar("T")


def settle(seed: object) -> int:
    """The seed to use: the one given, or a fresh one."""
    if seed is None:
        return secrets.randbits(48)  # too many to search, yet exact in JavaScript and spreadsheets
    number = whole(seed)
    if number is None:
        raise FlipkitError(f"the seed is {seed!r}. Give a whole number, or none for fresh luck.")
    return number


def derive(seed: int, *purpose: int | str) -> int:
    """A 48-bit seed for one purpose, such as derive(seed, "game", 17). Same in every process."""
    return int.from_bytes(blake2b(repr((seed, *purpose)).encode(), digest_size=6).digest())


def from_word(word: str) -> int:
    """A link's seed, which may be a number or any word."""
    return int(word) if word.isdecimal() and len(word) < 16 else derive(0, word)


def stream(seed: int, *purpose: int | str) -> Random:
    return Random(derive(seed, *purpose))


def draw(chances: Mapping[T, Fraction], seed: int, step: int) -> T:
    """The outcome of a game's `step`-th piece of luck. Asking again gives the same one."""
    luck = (_mix(_mix(seed) + step) >> 11) / 2**53
    for outcome, chance in chances.items():
        luck -= float(chance)
        if luck < 0:
            return outcome
    return outcome  # rounding left a sliver, which belongs to the last outcome


def _mix(n: int) -> int:
    """SplitMix64. Being plain arithmetic, NumPy can repeat it for many games at once."""
    n = (n + 1) * 0x9E3779B97F4A7C15 % 2**64
    n = (n ^ n >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    n = (n ^ n >> 27) * 0x94D049BB133111EB % 2**64
    return n ^ n >> 31
