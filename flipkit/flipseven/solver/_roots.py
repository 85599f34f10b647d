"""Solving many equations at once, each in one unknown.

A turn that ticks nothing leads back to the same sheet, so a sheet's value appears on both sides
of its own equation. Those equations are made of straight pieces, and the secant method lands on
the answer as soon as it has two points on the right piece.
"""

from collections.abc import Callable
from itertools import count

import numpy as np

from flipkit.flipseven.solver.sheets import Array

_SECANT_STEPS = 10  # after these, every other step halves the range, which can't fail


def find_roots(
    error: Callable[[Array, slice | Array], Array],
    guess: Array,
    slope: Array,
    low: Array,
    high: Array,
    small_error: Array,
    small_range: Array,
) -> Array:
    """For each column, the x between low and high at which `error(x, columns)` falls through 0.

    `slope` is a first guess at how steeply it falls. A column is finished once its error, or the
    range that its root must lie in, is small.
    """
    roots, columns = np.empty_like(guess), np.arange(len(guess))
    x, y = guess, error(guess, slice(None))
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        for steps in count():
            roots[columns] = np.clip(x + y / slope, low, high)
            going = np.flatnonzero((abs(y) > small_error) & (high - low > small_range))
            if not going.size:
                break
            columns, x, y, slope, low, high, small_error, small_range = (
                each.take(going)
                for each in (columns, x, y, slope, low, high, small_error, small_range)
            )
            low, high = np.where(y > 0, x, low), np.where(y > 0, high, x)
            if steps > _SECANT_STEPS and steps % 2:
                next_x = (low + high) / 2
            else:
                step = np.copysign(np.maximum(abs(y / slope), small_range / 2), y)
                next_x = np.clip(x + step, low, high)
            next_y = error(next_x, columns)
            secant = (y - next_y) / (next_x - x)
            x, y, slope = next_x, next_y, np.where(secant > 0, secant, slope / 16)
    return roots
