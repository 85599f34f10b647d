"""The duel's table: for each pair of sheets, the chance that the player about to call wins.

If I tick nothing, you face the same two sheets the other way round. So a pair and its mirror
image depend on each other, and on pairs with fewer boxes left, but on nothing else.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from flipkit.flipseven.solver._roots import find_roots
from flipkit.flipseven.solver.sheets import Array, spans
from flipkit.flipseven.solver.solve import Solution
from flipkit.flipseven.solver.turn import Turn

TOLERANCE = 2e-6
_WORK_PER_STEP = 2_000_000  # options to value; a step then takes about a fiftieth of a second


def fill(table: Array, solo: Solution) -> Iterator[float]:
    """Solve every pair into `table[mine, yours]`, pausing often to yield the share done."""
    sheets, turn = solo._sheets, solo._turn
    pairs_per_step = _WORK_PER_STEP // (len(turn.options) * len(turn.sides) * max(1, turn.reflips))
    # Until it is solved, a pair holds 1. A count with no box left leads back to the pair's own
    # mirror image, so it looks like a certain loss, and gains nothing.
    table[:] = 1
    table[1:, 0] = 0  # your sheet is full, so I have lost
    layers, done = sheets.layers, 0
    for index, my_layer in enumerate(layers):
        for your_layer in layers[index:]:
            width = your_layer.stop - your_layer.start
            for mine in spans(my_layer.start, my_layer.stop, max(1, pairs_per_step // width)):
                yours = slice(max(mine.start, your_layer.start), your_layer.stop)
                i_call, you_call = _solve_block(table, solo, mine, yours)
                table[yours, mine] = you_call.T
                table[mine, yours] = i_call
                done += i_call.size * 2 - (len(i_call) ** 2 if your_layer is my_layer else 0)
                yield done / (sheets.size - 1) ** 2


def _solve_block(table: Array, solo: Solution, mine: slice, yours: slice) -> tuple[Array, Array]:
    """My chance when I call and yours when you do, for each of my sheets against each of yours."""
    sheets, turn, chain = solo._sheets, solo._turn, solo._chain
    chances = turn.best_chances[sheets.counts]
    kind: type[np.floating[Any]] = np.float32 if chances.min() > 1e-15 else np.float64
    shape = (mine.stop - mine.start, yours.stop - yours.start)

    # Each player's chance to win after ticking each count.
    my_prizes, your_prizes = np.zeros((2, turn.coins + 1, *shape), kind)
    for count, after in zip(sheets.counts, sheets.after, strict=True):
        np.subtract(1, table[yours][:, after[mine]].T, out=my_prizes[count])
        np.subtract(1, table[mine][:, after[yours]], out=your_prizes[count])

    # The first guess is that both play this turn for the fewest turns, which is nearly right.
    my_ticks = sheets.by_count(chain.ticks[:, mine]).astype(kind)
    your_ticks = sheets.by_count(chain.ticks[:, yours]).astype(kind)
    i_tick, you_tick = my_ticks.sum(axis=0)[:, None], your_ticks.sum(axis=0)
    my_mean = np.einsum("ci,cij->ij", my_ticks, my_prizes)
    your_mean = np.einsum("cj,cij->ij", your_ticks, your_prizes)
    slope = i_tick + (1 - i_tick) * you_tick
    guess = ((you_tick - your_mean + (1 - you_tick) * my_mean) / slope).clip(0, 1)

    # However a player plays, a tick is at least as likely as the hardest box that is left.
    hardest = [
        np.where(sheets.needs[:, part] > 0, chances[:, None], 1).min(axis=0).astype(kind)
        for part in (mine, yours)
    ]
    least_slope = hardest[0][:, None] + (1 - hardest[0][:, None]) * hardest[1]

    my_prizes, your_prizes = (p.reshape(len(p), -1) for p in (my_prizes, your_prizes))
    tried, my_gains = np.empty((2, guess.size), kind)

    def error(if_idle: Array, pairs: slice | Array) -> Array:
        """If an idle turn leaves me this chance, what my turn gains must be what yours gains."""
        my_gain = _gain(turn, my_prizes, pairs, if_idle)
        tried[pairs], my_gains[pairs] = if_idle, my_gain
        return my_gain - _gain(turn, your_prizes, pairs, 1 - if_idle - my_gain)

    if_idle = find_roots(
        error,
        guess=guess.ravel(),
        slope=slope.ravel(),
        low=np.zeros(guess.size, kind),
        high=np.ones(guess.size, kind),
        small_error=TOLERANCE * least_slope.ravel(),
        small_range=np.full(guess.size, TOLERANCE / 4, kind),
    )
    last_step = (if_idle - tried).reshape(shape)
    i_call = (tried + my_gains).reshape(shape) + (1 - i_tick) * last_step
    return i_call.clip(0, 1), 1 - if_idle.reshape(shape)


def _gain(turn: Turn, prizes: Array, pairs: slice | Array, if_idle: Array) -> Array:
    """What the best play of a turn adds to the chance that an idle turn would leave."""
    gain = np.empty_like(if_idle)
    for part in spans(0, len(gain), turn.columns):
        some = prizes[:, part] if isinstance(pairs, slice) else prizes.take(pairs[part], axis=1)
        floor = if_idle[part].clip(min=0)
        gains = np.maximum(some, floor)
        gains -= floor
        gain[part] = turn.value(gains)
    return gain
