"""How long a sheet takes to fill, and so who fills one first."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.solver._chain import Chain
from flipkit.flipseven.solver.sheets import Array
from flipkit.probability.formats import number

MAX_LISTED_TURNS = 100_000
_MAX_WORK = 10**10  # turns × sheets × goals
_NEGLIGIBLE = 1e-15


def longest_likely(chain: Chain) -> float:
    """About the number of turns by which all but a negligible share of games are over."""
    # A slow sheet that is seldom reached makes a long tail, yet hardly shows in the spread.
    reached = np.maximum(chain.visits[1:] * chain.busy[1:], _NEGLIGIBLE)
    slowest = (np.log(reached / _NEGLIGIBLE) / chain.busy[1:]).max()
    return float(max(chain.expected[-1] + 30 * chain.sd, slowest))


def can_list(chain: Chain, most: int = MAX_LISTED_TURNS) -> bool:
    return longest_likely(chain) <= min(most, _MAX_WORK / chain.ticks.size)


def list_turns(chain: Chain) -> Array:
    """The chance of finishing on turn 1, 2, 3 and so on, until next to nothing is left."""
    if can_list(chain):
        chances = list(islice(_finishes(chain), 2 * MAX_LISTED_TURNS))
        if len(chances) < 2 * MAX_LISTED_TURNS:
            return np.array(chances)
    raise too_long_to_list(chain.expected[-1])


def too_long_to_list(mean: float) -> FlipkitError:
    fault = (
        f"a sheet takes {number(mean)} turns on average here, so the tail is too long to list "
        "turn by turn."
    )
    return FlipkitError(
        f"{fault} Use expected_turns, sd and seat_odds, or make the goals easier.",
        on_page=f"{fault} Make the goals easier.",
    )


def _finishes(chain: Chain) -> Iterator[float]:
    """Start on the blank sheet, and let the chance flow down the sheets a turn at a time."""
    sheets = chain.sheets
    chances = np.zeros(sheets.size)
    chances[-1] = 1
    for top in reversed(sheets.layers):  # nothing flows upwards, so an empty top layer is dropped
        live, highest = chances[: top.stop], chances[top]
        idle, arrivals = chain.idle[: top.stop], chain.arrivals[:, : top.stop]
        before = np.ascontiguousarray(sheets.before[:, : top.stop])
        while highest.sum() > _NEGLIGIBLE / len(sheets.layers):
            for _ in range(4):
                arriving = np.einsum("gs,gs->s", arrivals, chances.take(before))
                live *= idle
                live += arriving
                yield chances.item(0)
        highest[:] = 0


def pace_of(chain: Chain) -> float:
    """A pace for `unfinished` that keeps chances to win right to about four places."""
    return 12 * sqrt(len(chain.sheets.layers) + 4)


def unfinished(chain: Chain, pace: float) -> Iterator[tuple[float, Array]]:
    """Pairs of (turns, each sheet's chance of being unfinished after that many).

    The turns go up by one at first, which is exact. What is left after that changes slowly, so
    they go up in strides of turns / pace, and even a wait of 10**30 turns is soon covered.
    """
    turns, chances = 0.0, np.ones(chain.sheets.size)
    chances[0] = 0
    yield turns, chances
    while chances.max() > 1e-9:
        stride = max(1.0, turns // pace)
        chances = _one_turn(chain, chances) if stride == 1 else _stride(chain, chances, stride)
        turns += stride
        yield turns, chances


def _one_turn(chain: Chain, chances: Array) -> Array:
    later: Array = np.einsum("gs,gs->s", chain.ticks, chances.take(chain.sheets.after))
    later += chain.idle * chances
    return later


def _stride(chain: Chain, chances: Array, turns: float) -> Array:
    """Many turns in one step, by the trapezium rule, which is stable however long the step."""
    half = (turns - 1) / 2
    midway, shrink = np.zeros_like(chances), 1 / (1 + half * chain.busy)
    for layer in chain.sheets.layers:
        later = midway.take(chain.sheets.after[:, layer])
        ticked = np.einsum("gs,gs->s", chain.ticks[:, layer], later)
        midway[layer] = (chances[layer] + half * ticked) * shrink[layer]
    at_end: Array = midway + (midway - chances) * (1 + 1 / half)
    return at_end


def race(rounds: Array, curves: Sequence[Array], equal_turns: bool) -> tuple[float, ...]:
    """Each seat's chance to win, when curves[seat][i] is its chance to outlast rounds[i]."""
    going = np.minimum.accumulate(np.clip(curves, 0, 1), axis=1)
    ends_here = -np.diff(going.prod(axis=0))
    with np.errstate(divide="ignore", invalid="ignore"):
        # The chance that a seat that is still going finishes in one given round.
        finish = -np.expm1(np.diff(np.log(going)) / np.diff(rounds))
    finish[np.isnan(finish)] = 0  # it has finished already
    wins = _shared_wins(finish) if equal_turns else _first_wins(finish)
    total = wins.sum(axis=0)
    odds = (wins / np.where(total > 0, total, 1) * ends_here).sum(axis=1)
    return tuple((abs(odds) / odds.sum()).tolist())


def _first_wins(finish: Array) -> Array:
    """A seat wins a round if it finishes and no earlier seat did."""
    wins = finish.copy()
    wins[1:] *= np.cumprod(1 - finish[:-1], axis=0)
    return wins


def _shared_wins(finish: Array) -> Array:
    """A seat that finishes in the same round as k others gets 1 / (k + 1) of the win."""
    wins = np.empty_like(finish)
    for seat in range(len(finish)):
        sharers = np.zeros_like(finish)  # sharers[k] is the chance that k others finish
        sharers[0] = 1
        for other in np.delete(finish, seat, axis=0):
            sharers[1:] += (sharers[:-1] - sharers[1:]) * other
            sharers[0] *= 1 - other
        wins[seat] = finish[seat] * sum(chance / (k + 1) for k, chance in enumerate(sharers))
    return wins
