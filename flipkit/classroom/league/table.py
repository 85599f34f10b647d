"""A strategy for the rulebook's game, written out as bytes: a plan for each sheet.

A plan is the call (0 for heads), and then the number of the move for each count of matches.
"""

from itertools import product
from random import Random

from flipkit.errors import FlipkitError
from flipkit.flipseven import Rules, View
from flipkit.flipseven.moves import CALLS, Move
from flipkit.flipseven.solver.tabulate import Interview, options
from flipkit.flipseven.view import Sheet
from flipkit.game import Bot
from flipkit.stepping import Steps
from flipkit.words import count_of

RULES = Rules()
BLANK = RULES.start(1, seed=0).sheets[0]
SHEETS: list[Sheet] = list(product(*(range(boxes + 1) for boxes in BLANK)))
"""From the full sheet up to the blank one. A tick always leads to an earlier sheet."""
STRIDES = {n: SHEETS.index(tuple(int(n == m) for m in range(len(BLANK)))) for n in RULES.goals}
"""How much earlier, for each count that has boxes."""
MOVES = [{number: move for move, number in options(RULES, n).items()} for n in range(len(BLANK))]
"""MOVES[matches][number] is a legal move."""
WIDTH = 1 + len(MOVES)
SIZE = WIDTH * (len(SHEETS) - 1)  # a full sheet needs no plan


def tabulating(bot: Bot) -> Steps[bytes]:
    """Ask the bot about every position. This is the only place where the league runs one."""
    return b"".join((yield from Interview(bot, RULES).about(SHEETS[1:])))


def checked(table: bytes) -> bytes:
    if len(table) != SIZE:
        raise FlipkitError("its table doesn't cover every sheet.")
    if not set(table[::WIDTH]) <= {0, 1}:
        raise FlipkitError("its table has a call that is neither heads nor tails.")
    for matches, legal in enumerate(MOVES):
        if not set(table[1 + matches :: WIDTH]) <= legal.keys():
            with_so_many = count_of(matches, "match", "matches")
            raise FlipkitError(f"its table has a move that is illegal with {with_so_many}.")
    return table


def plan_in(table: bytes, sheet: int) -> bytes:
    return table[(sheet - 1) * WIDTH : sheet * WIDTH]


def bot_from_table(table: bytes) -> Bot:
    plans = {needs: plan_in(table, sheet) for sheet, needs in enumerate(SHEETS)}

    def follow_the_table(view: View, rng: Random) -> Move:
        plan = plans[view.needs]
        return CALLS[plan[0]] if view.call is None else MOVES[view.matches][plan[1 + view.matches]]

    return follow_the_table
