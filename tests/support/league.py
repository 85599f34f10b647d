"""Tables for the league's tests."""

from functools import cache

from flipkit import flipseven
from flipkit.classroom.league.table import tabulating
from flipkit.stepping import finish


@cache
def table_of(name):
    """Of a stock bot, or of "best" play."""
    bot = flipseven.solve().bot if name == "best" else getattr(flipseven.bots, name)
    return finish(tabulating(bot))
