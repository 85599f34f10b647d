"""A strategy's way down the score sheet, as a Markov chain: its means, spreads and visits."""

from functools import cached_property

import numpy as np

from flipkit.flipseven.solver._strategy import Strategy
from flipkit.flipseven.solver.sheets import Array, spans

RAREST = 1e-290
"""Waiting for anything rarer would take more turns than a float can count."""


class Chain:
    def __init__(self, strategy: Strategy) -> None:
        self.sheets = sheets = strategy._sheets
        self.ticks = np.empty(sheets.needs.shape)
        """ticks[goal, sheet] is the chance that a turn ticks that goal."""
        self.idle = np.empty(sheets.size)
        """The chance that a turn ticks nothing."""
        for part in spans(0, sheets.size, strategy._turn.columns):
            _, endings = strategy._turn.follow(strategy._plans.part(part))
            self.ticks[:, part] = endings[sheets.counts] * (sheets.needs[:, part] > 0)
            # Added up, not taken from 1, so that a tiny chance keeps its digits.
            self.idle[part] = (endings - sheets.by_count(self.ticks[:, part])).sum(axis=0)
        self.idle[0] = 0  # a full sheet takes no more turns
        self.busy = self.ticks.sum(axis=0)
        """The chance that a turn ticks something."""
        self.traps = np.flatnonzero(self.busy[1:] < RAREST) + 1
        """The sheets that it never leaves."""

    @cached_property
    def expected(self) -> Array:
        """The expected turns left from each sheet."""
        turns = np.zeros(self.sheets.size)
        for layer in self.sheets.layers:
            with np.errstate(invalid="ignore", divide="ignore", over="ignore"):
                ticks = self.ticks[:, layer]
                later = np.where(ticks > 0, ticks * turns[self.sheets.after[:, layer]], 0)
                turns[layer] = (1 + later.sum(axis=0)) / self.busy[layer]
            turns[layer][self.busy[layer] < RAREST] = np.inf
        return turns

    @cached_property
    def sd(self) -> float:
        """The standard deviation of the turns that a blank sheet takes."""
        unit = self.expected.max()  # the squares of huge waits would overflow
        if unit == np.inf:
            return np.inf
        means, variances = self.expected / unit, np.zeros(self.sheets.size)
        for layer in self.sheets.layers:
            after, shares = self.sheets.after[:, layer], self.ticks[:, layer] / self.busy[layer]
            gaps = means[after] - (shares * means[after]).sum(axis=0)
            waiting = self.idle[layer] * (1 / (self.busy[layer] * unit)) ** 2
            variances[layer] = waiting + (shares * (variances[after] + gaps**2)).sum(axis=0)
        return float(np.sqrt(variances[-1]) * unit)

    @cached_property
    def arrivals(self) -> Array:
        """arrivals[goal, sheet] is the chance of ticking that goal on `sheets.before`."""
        before = self.sheets.before
        ticks: Array = np.take_along_axis(self.ticks, before, axis=1)
        ticks[before == np.arange(self.sheets.size)] = 0
        return ticks

    @cached_property
    def visits(self) -> Array:
        """The expected turns that one game spends on each sheet."""
        visits = np.zeros(self.sheets.size)
        for layer in reversed(self.sheets.layers):
            reached = (self.arrivals[:, layer] * visits[self.sheets.before[:, layer]]).sum(axis=0)
            is_blank = layer.stop == self.sheets.size
            visits[layer] = (reached + is_blank) / np.maximum(self.busy[layer], RAREST)
        return visits
