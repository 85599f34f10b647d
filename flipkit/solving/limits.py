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

    def __init__(self, *text: object, on_page: str = "", fault: str = "") -> None:
        super().__init__(*text, on_page=on_page)
        self.fault = fault or str(self).rstrip(".")
        """Why not, with no advice and no full stop."""


class TooLarge(Unsolvable):
    """It might be had within larger limits."""


class BetweenPlayers(Unsolvable):
    """One player's figures were asked for, but the players affect each other."""


def refusal(fault: str, fix: str = "", kind: type[Unsolvable] = Unsolvable) -> Unsolvable:
    """Why there is no exact answer, and what to do about it."""
    start = f"{fault}. {fix}, or estimate" if fix else f"{fault}. Estimate"
    return kind(
        f"{start} with flipkit.simulate or flipkit.playtest, which play the real game and give "
        "each figure with its interval.",
        on_page=f"{fault}. A playtest in the Lab can estimate the odds.",
        fault=fault,
    )


def too_large(most: int, things: str, fix: str = "Make the game smaller") -> Unsolvable:
    fault = f"this game is too large to solve: exact answers stop at {most:,} {things}"
    return refusal(fault, fix, TooLarge)


def endless_counter(name: str) -> Unsolvable:
    return refusal(
        f"the counter {name!r} takes over {MOST_VALUES:,} values and may have no end, so the game "
        "can't be solved",
        f"Give it a limit, as in turn.{name} = min(turn.{name}, 20)",
    )


def hidden(how: str, fix: str = "") -> Unsolvable:
    return refusal(f"{how}, and only a game with nothing hidden can be solved", fix)


def too_slow() -> Unsolvable:
    return refusal(
        "this game can last too long for its odds to be worked out", "Make it end sooner"
    )


def check_progress(progress: object) -> None:
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise FlipkitError(f"progress is {progress!r}. Give True, False or a function.")
