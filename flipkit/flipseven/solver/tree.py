"""A single turn in exact fractions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import Call, Keep, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver.sheets import AnySheet, Array, blank_sheet, check_rules, check_sheet
from flipkit.flipseven.solver.solve import solve
from flipkit.flipseven.solver.tabulate import Interview
from flipkit.flipseven.solver.turn import SIDES, Turn
from flipkit.flipseven.state import State
from flipkit.game import Bot
from flipkit.markup import tag
from flipkit.probability import Distribution
from flipkit.probability.formats import fraction
from flipkit.settings import check_whole
from flipkit.stepping import finish
from flipkit.words import count_of

_MOST_LINES = 600


@dataclass(frozen=True, eq=False, repr=False)
class Branch:
    """One way that a toss can land, and what follows."""

    chance: Fraction
    """Its chance, given the branch that it grows from."""
    matches: int
    move: Keep | Reflip | None
    """None when no reflip is left."""
    branches: tuple["Branch", ...]

    def __repr__(self) -> str:
        then = f", then {_wording.doing(self.move)}" if self.move else ""
        return f"{fraction(self.chance)}: {count_of(self.matches, 'match', 'matches')}{then}"


@dataclass(frozen=True, eq=False, repr=False)
class TurnTree:
    """Every way that one turn can go."""

    call: str
    branches: tuple[Branch, ...]
    outcomes: Distribution[int]
    """The count of matches that the turn ends on."""

    def _depth_to_show(self) -> int:
        """Five reflips make millions of paths, so a deep tree shows only its first tosses."""
        depth, level = 1, self.branches
        while 0 < len(level := tuple(b for each in level for b in each.branches)) <= _MOST_LINES:
            depth += 1
        return depth

    def __repr__(self) -> str:
        def lines(branches: tuple[Branch, ...], depth: int) -> Iterable[str]:
            for branch in branches if depth else ():
                yield f"  {branch!r}"
                yield from (f"  {line}" for line in lines(branch.branches, depth - 1))

        return "\n".join([f"Call {self.call}", *lines(self.branches, self._depth_to_show())])

    def _repr_html_(self) -> str:
        def item(branch: Branch, depth: int) -> str:
            text = repr(branch)
            if depth > 1 and branch.branches:
                inside = items(branch.branches, depth - 1)
                text = tag("details", "", tag("summary", "", text), inside)
            return tag("li", "", text)

        def items(branches: tuple[Branch, ...], depth: int) -> str:
            return tag("ul", "", *(item(branch, depth) for branch in branches))

        chart = self.outcomes.chart(title="How the turn ends", x_label="Matches").html
        tree = items(self.branches, self._depth_to_show())
        return _wording.paragraph(f"Call {self.call}, and toss.") + tree + chart


def turn_tree(
    rules: Rules | None = None,
    *,
    aim: int | Iterable[int] | None = None,
    sheet: AnySheet | None = None,
    bot: Bot | None = None,
) -> TurnTree:
    """The exact tree of one turn.

    The player goes for `aim`, a count or several. With no aim, the turn is played on `sheet`
    (a blank one by default), by `bot` or else for the fewest turns.
    """
    rules = check_rules(rules)
    turn = Turn(rules, exact=True)
    if aim is not None:
        if sheet is not None or bot is not None:
            raise FlipkitError("an aim decides the whole turn. Give it without a sheet or a bot.")
        choices = turn.plan(_prizes(rules, aim)).rows()[:, 0]
        return _grow(turn, choices.tolist())
    needs = blank_sheet(rules) if sheet is None else check_sheet(rules, sheet)
    if not any(needs):
        raise FlipkitError("a full sheet has no turn to play. Give one with a box to tick.")
    if bot is not None:
        return _grow(turn, list(finish(Interview(bot, rules).about([needs]))[0]))
    best = solve(rules)
    return _grow(turn, best._outlook(best._sheets.number(needs)).plan.rows()[:, 0].tolist())


def best_chance(rules: Rules, aim: int | Iterable[int]) -> Fraction:
    """The best chance of ending one turn on a count of matches, or on any of several.

    >>> best_chance(Rules(), 7)
    Fraction(2187, 16384)
    """
    rules = check_rules(rules)
    return Fraction(Turn(rules, exact=True).value(_prizes(rules, aim)).item())


def reflip_outcomes(
    rules: Rules, matches: int, move: Keep | Reflip, call: str = "heads"
) -> Distribution[int]:
    """The exact chance of each count after one move, made with this many matches on the table."""
    rules = check_rules(rules).tweak(reflips=1)
    matches = check_whole("matches", matches, 0, rules.coins)
    start = rules.start(1, seed=0)
    start.apply(Call(call))  # the engine explains a call or a move that can't be made
    State(rules, 0, start.sheets, 0, call, matches, rules.coins - matches, 1).apply(move)
    turn = Turn(rules, exact=True)
    landing = turn.toss(*turn.options[turn.option(matches, move)], SIDES.index(call))
    return Distribution(dict(enumerate(landing)))


def _prizes(rules: Rules, aim: int | Iterable[int]) -> Array:
    counts = aim if isinstance(aim, Iterable) else [aim]
    wanted = {check_whole("the aim", count, 0, rules.coins) for count in counts}
    return np.array([[int(count in wanted)] for count in range(rules.coins + 1)], object)


def _grow(turn: Turn, choices: list[int]) -> TurnTree:
    """The tree of a plan that is given as in `Plans.rows`. Like branches are made only once."""
    side, picks = choices[0], np.reshape(choices[1:], (turn.reflips, turn.coins + 1))

    @cache
    def toss(option: int, reflips_left: int) -> tuple[Branch, ...]:
        landing = turn.toss(*turn.options[option], side)
        return tuple(branch(p, matches, reflips_left) for matches, p in enumerate(landing) if p)

    def branch(chance: Fraction, matches: int, reflips_left: int) -> Branch:
        if not reflips_left:
            return Branch(chance, matches, None, ())
        option = picks.item(reflips_left - 1, matches)
        move = turn.move(matches, option)
        later = toss(option, reflips_left - 1) if isinstance(move, Reflip) else ()
        return Branch(chance, matches, move, later)

    @cache
    def endings(branches: tuple[Branch, ...]) -> dict[int, Fraction]:
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for each in branches:
            onwards = endings(each.branches) if each.branches else {each.matches: Fraction(1)}
            for matches, chance in onwards.items():
                chances[matches] += each.chance * chance
        return chances

    branches = toss(len(turn.options) - 1, turn.reflips)  # the last option throws every coin
    return TurnTree(SIDES[side], branches, Distribution(endings(branches)))
