"""The keep-or-reflip choices in a game, and what best play makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from random import Random

from flipkit import Record, flipseven, play
from flipkit_widgets.lessons.interactive import Whole

RULES = flipseven.Rules()
GAMES = 200

Pick = tuple[int, int]
"""How many matches are picked up, and how many misses."""


@dataclass
class Choice:
    needs: list[Whole]
    matches: Whole
    kept: bool

    @property
    def has_a_box(self) -> bool:
        return any(self.needs[self.matches : self.matches + 1])


def choices_in(record: Record) -> list[Choice]:
    """The first player's."""
    return [
        Choice(list(state.sheets[0]), state.matches, move == flipseven.Keep())
        for state, move in zip(record.replay(), record.moves, strict=False)
        if state.player == 0 and isinstance(move, flipseven.Keep | flipseven.Reflip)
    ]


@cache
def _thrown(matches: int) -> flipseven.State:
    called = RULES.start(players=1, seed=0).apply(flipseven.Call("heads"))
    return called.apply(flipseven.Toss(heads=matches))


def view_of(needs: Sequence[int], matches: int) -> flipseven.View:
    return replace(_thrown(matches), sheets=(tuple(needs),)).view(0)


def best_pick(needs: Sequence[int], matches: int) -> Pick:
    return picked(flipseven.solve(RULES).advice(view_of(needs, matches)).move)


def picked(move: object) -> Pick:
    return (move.matches, move.misses) if isinstance(move, flipseven.Reflip) else (0, 0)


def every_sheet() -> list[tuple[int, ...]]:
    """All but the full one."""
    rows = (range(RULES.goals.get(count, 0) + 1) for count in range(RULES.coins + 1))
    return [needs for needs in product(*rows) if any(needs)]


@cache
def ever_best(matches: int) -> set[Pick]:
    """Between moves that tie, best play throws fewer coins."""
    bot, luck = flipseven.solve(RULES).bot, Random(0)
    return {picked(bot(view_of(needs, matches), luck)) for needs in every_sheet()}


@cache
def share_given_up() -> float:
    """How often best play reflips coins that would have ticked a box."""
    bot = flipseven.solve(RULES).bot
    games = (choices_in(play(RULES, [bot], seed=seed)) for seed in range(GAMES))
    kept = [choice.kept for game in games for choice in game if choice.has_a_box]
    return kept.count(False) / len(kept)
