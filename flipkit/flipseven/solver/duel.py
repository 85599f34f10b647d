"""The two-player game, with both playing to win rather than to finish soon."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import Move
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _pairs, _wording
from flipkit.flipseven.solver._departures import Departure, find_departures
from flipkit.flipseven.solver._duel_job import get_table, why_no_duel
from flipkit.flipseven.solver._house import HouseGame, solving_house, too_large_for_two
from flipkit.flipseven.solver._outlook import Outlook, check_solved_for, view_of
from flipkit.flipseven.solver._picture import picture
from flipkit.flipseven.solver.advice import check_decision, explain, rank
from flipkit.flipseven.solver.sheets import AnySheet, Array, check_followed, check_game, check_sheet
from flipkit.flipseven.solver.solve import Solution, can_solve, solve
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.game import Bot
from flipkit.probability.charts import Chart
from flipkit.probability.formats import percent
from flipkit.settings import check_whole
from flipkit.solving import limits
from flipkit.solving.advice import Advice
from flipkit.solving.solve import watched
from flipkit.solving.solved import rising
from flipkit.stepping import Progress, Steps, finish, finish_async, meter

ASSUMES = "This assumes that both players make the moves that win most often."


class Duel:
    """The exact two-player game. `duel` makes one."""

    def __init__(self, rules: Rules, table: Array) -> None:
        self.rules, self._table = rules, table

    @property
    def first_player_wins(self) -> float:
        """The chance that seat 0 wins."""
        return float(self._table[-1, -1])

    @property
    def second_player_wins(self) -> float:
        return 1 - self.first_player_wins

    @property
    def draws(self) -> float:
        """The chance that the win is shared. Only a house rule can bring that about."""
        return 0.0

    def picture(self) -> Chart:
        """Whether to keep or reflip each first throw, on the first player's sheets in one game."""
        return picture(self.rules, self.bot, 2)

    def chance(self, sheet: AnySheet, opponent: AnySheet) -> float:
        """The chance to win for a player who is about to call, given the boxes that each needs."""
        mine, theirs = self._solo._sheets.find(sheet), self._solo._sheets.find(opponent)
        if not mine and not theirs:
            raise FlipkitError("both sheets are full, which can't happen. Give one a box to tick.")
        return float(self._table[mine, theirs])

    @property
    def bot(self) -> Bot:
        """A bot that always makes the move that wins most often."""
        return DuelBot(self.rules, self)

    def advice(self, view: View | State, *, neutral: bool = False) -> Advice:
        """Every legal move, ranked by the chance to win. Neutral names have no gambling words."""
        view = view_of(view)
        pair = self._pair(view)
        check_decision(view)
        outlook, (if_idle, gains) = self._outlook(*pair), self._stakes(*pair)
        options = rank(view, outlook, gains, lambda gain: min(1, if_idle + gain), neutral)
        advice = Advice(
            options, explain(view, outlook, options, _lower, neutral), "chance", ASSUMES
        )
        quickest = self._solo._outlook(pair[0]).move(view)
        if (cost := advice.cost(quickest)) > 10 * _pairs.TOLERANCE:
            note = f"Playing for the fewest turns, you would {_wording.doing(quickest)}"
            return replace(advice, reason=f"{advice.reason} {note}, and lose {_lower(cost)}.")
        return advice

    def departures(self, count: int = 10) -> tuple[Departure, ...]:
        """The endgames where playing to win gains most over playing for the fewest turns."""
        return self._departures[: check_whole("count", count, 0)]

    @cached_property
    def _departures(self) -> tuple[Departure, ...]:
        return find_departures(self._table, self._solo)

    @cached_property
    def _solo(self) -> Solution:
        return solve(self.rules)

    def _chances(self, view: Any) -> tuple[float, float]:
        """Each seat's chance to win, at any moment."""
        pair = self._pair(view)
        if_idle, gains = self._stakes(*pair)
        mover = min(1.0, if_idle + float(self._outlook(*pair).endings(view) @ gains))
        return (1 - mover, mover) if view.player else (mover, 1 - mover)

    def _pair(self, view: View) -> tuple[int, int]:
        """The sheets of the player whose turn it is, and of the other."""
        check_solved_for(self.rules, view)
        if len(view.sheets) != 2:
            raise FlipkitError(
                f"a duel is for two players, and this game has {len(view.sheets)}. "
                "Use flipseven.solve(rules) instead."
            )
        number = self._solo._sheets.number
        return number(view.sheets[view.player]), number(view.sheets[1 - view.player])

    def _stakes(self, mine: int, theirs: int) -> tuple[float, Array]:
        """My chance to win if this turn ticks nothing, and what each count adds to that."""
        if_idle = 1 - float(self._table[theirs, mine])
        prizes = 1 - self._table[theirs, self._solo._sheets.successors(mine)].astype(float)
        return if_idle, np.maximum(prizes - if_idle, 0)

    @cached_property
    def _outlook(self) -> Callable[[int, int], Outlook]:
        return lru_cache(maxsize=256)(self._outlook_on)

    def _outlook_on(self, mine: int, theirs: int) -> Outlook:
        # In a game that is as good as over, every move looks the same. A whiff of the
        # fewest-turns gains keeps the play sensible.
        quick = self._solo._gains(slice(mine, mine + 1))[:, 0]
        gains = self._stakes(mine, theirs)[1] + 1e-6 * quick / quick.max()
        return Outlook(self._solo._turn, gains)

    def __reduce__(self) -> tuple[object, ...]:
        return _quiet_duel, (self.rules,)

    def __repr__(self) -> str:
        chance = percent(self.first_player_wins, 2)
        return f"When both play to win, the first player wins {chance} of games."

    def _repr_html_(self) -> str:
        plain = percent(self._solo.seat_odds(2)[0], 2)
        text = _wording.paragraph(f"{self!r} When both play for the fewest turns, it is {plain}.")
        if not self.departures():
            return text + _wording.paragraph("In the endgame, the two ways to play are the same.")
        return text + _wording.ranking("Where playing to win differs most", self.departures(5))


class HouseDuel(Duel):
    """The same, under house rules. A shared win counts as half of one."""

    def __init__(self, game: HouseGame) -> None:
        self.rules, self._game = game.rules, game

    @property
    def first_player_wins(self) -> float:
        return self._game.play.endings[0]

    @property
    def second_player_wins(self) -> float:
        return self._game.play.endings[1]

    @property
    def draws(self) -> float:
        return self._game.play.endings[2]

    @property
    def expected_turns(self) -> float:
        return self._game.play.mean_turns

    def chance(self, sheet: AnySheet, opponent: AnySheet) -> float:
        game, sheets = self._game, [check_sheet(self.rules, each) for each in (sheet, opponent)]
        if not all(map(any, sheets)):
            raise FlipkitError("a full sheet has no turn to play. Give each a box to tick.")
        if (node := game.find(start := game.start_with(*sheets))) is None:
            game, node = finish(solving_house(self.rules, 2, start=start)), 0
        return game.solved.figure(node)

    @property
    def bot(self) -> Bot:
        return self._game.bot

    def advice(self, view: View | State, *, neutral: bool = False) -> Advice:
        return self._game.advice(view, neutral)

    def departures(self, count: int = 10) -> tuple[Departure, ...]:
        raise limits.Unsolvable(
            "departures are listed only for games with no house rules. "
            "Compare this duel's advice with solve(rules).advice in a position."
        )

    def _chances(self, view: Any) -> tuple[float, float]:
        check_solved_for(self.rules, view)
        first = self._game.solved.figure(self._game.node(view._pause))
        return first, 1 - first

    def __repr__(self) -> str:
        draws = f" Neither wins outright in {percent(self.draws, 2)}." if self.draws else ""
        return super().__repr__() + draws

    def _repr_html_(self) -> str:
        return _wording.paragraph(f"{self.rules._show('house')}. {self!r}") + self.picture().html


class DuelBot:
    """Holds only its rules until its first move, so it is cheap to make and to send to a worker."""

    def __init__(self, rules: Rules, solved: Duel | None = None) -> None:
        self.__name__ = "plays_to_win"
        self._rules, self._duel = rules, solved

    def __call__(self, view: View, rng: Random | None = None) -> Move:
        self._duel = self._duel or _quiet_duel(self._rules)
        return self._duel._outlook(*self._duel._pair(view)).move(view)

    def __reduce__(self) -> tuple[object, ...]:
        return DuelBot, (self._rules,)

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"


def _lower(chance: float) -> str:
    return f"{_wording.points(chance)} of your chance to win"


def can_duel(rules: Rules | None = None, players: int = 2) -> bool:
    """Can `duel` solve this game?"""
    rules = check_game(rules)
    if rules.house and players == 2 and not rules._what_a_subclass_changes():
        return not too_large_for_two(rules, limits.FULL)
    return players == 2 and not why_no_duel(rules) and can_solve(rules)


def duel(rules: Rules | None = None, *, progress: Progress = None) -> Duel:
    """Solve the two-player game exactly, or open the answer that was saved last time.

    `progress` is False for silence, or a function to call with the share done, from 0 to 1.
    Otherwise a bar shows. It is safe to interrupt.
    """
    rules = check_followed(rules)
    if rules.house:
        solved: Duel = watched(dueling(rules), progress)
        return solved
    return Duel(rules, finish(get_table(rules, progress)))


def dueling(rules: Rules, quick: bool = False) -> Steps[Duel]:
    """`duel` in short steps, which yield the share done."""
    if rules.house:
        return HouseDuel((yield from solving_house(rules, 2, quick)))
    return Duel(rules, (yield from rising(get_table(rules, False))))


async def duel_async(rules: Rules | None = None, *, progress: Progress = False) -> Duel:
    """As `duel`, but in short steps, so that a page stays alive. Cancel its task to stop it."""
    rules = check_followed(rules)
    if rules.house:
        with meter("Solving", progress) as show:
            return await finish_async(dueling(rules), show)
    return Duel(rules, await finish_async(get_table(rules, progress)))


def _quiet_duel(rules: Rules) -> Duel:
    return duel(rules, progress=False)
