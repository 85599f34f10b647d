"""Chances, exact and simulated: distributions, intervals, and the words for them."""

from flipkit.probability.distribution import Distribution
from flipkit.probability.estimate import Estimate
from flipkit.probability.formats import one_in, percent
from flipkit.probability.runs import longest_run

__all__ = ["Distribution", "Estimate", "longest_run", "one_in", "percent"]
__dir__ = __all__.copy  # what Tab offers
