"""How large a game may be, and the words for one that can't be solved."""

from typing import NamedTuple

from flipkit.errors import FlipkitError


class Limits(NamedTuple):
    moves: int
    """In all positions together, luck's included."""
    runs: int
    """Of the rules' own functions."""
    states: int
    """For a game that is written as classes."""


FULL = Limits(moves=20_000_000, runs=400_000, states=2_200_000)
QUICK = Limits(moves=3_000_000, runs=25_000, states=25_000)
MOST_VALUES = 2_000  # of one counter
MOST_TURNS = 10**9  # past this, one turn is lost in a float's rounding


class Unsolvable(FlipkitError):
    """No exact answer can be had."""


class TooLarge(Unsolvable):
    """It might be had within larger limits."""


def refusal(fault: str, fix: str = "", kind: type[Unsolvable] = Unsolvable) -> Unsolvable:
    """Why there is no exact answer, and what to do about it."""
    start = f"{fault}. {fix}, or estimate" if fix else f"{fault}. Estimate"
    return kind(
        f"{start} with flipkit.simulate or flipkit.playtest, which play the real game and give "
        "each figure with its interval.",
        on_page=f"{fault}. A playtest in the Lab can estimate the odds.",
    )


def too_large(most: int, things: str, fix: str = "Make the game smaller") -> Unsolvable:
    fault = f"this game is too large to solve: exact answers stop at {most:,} {things}"
    return refusal(fault, fix, TooLarge)


def hidden(how: str, fix: str = "") -> Unsolvable:
    return refusal(f"{how}, and only a game with nothing hidden can be solved", fix)


def too_slow() -> Unsolvable:
    return refusal(
        "this game can last too long for its odds to be worked out", "Make it end sooner"
    )
