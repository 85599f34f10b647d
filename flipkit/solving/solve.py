"""`flipkit.solve`: best play for any small game of one or two players, with nothing hidden."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from flipkit import markup
from flipkit.errors import FlipkitError, RulesError
from flipkit.game import Bot, Rules, State
from flipkit.probability.charts import Chart
from flipkit.probability.formats import number, percent
from flipkit.solving import habits, limits
from flipkit.solving.advice import Advice, turns
from flipkit.solving.best import best_play
from flipkit.solving.picture import picture
from flipkit.solving.positions import Positions
from flipkit.solving.solved import Solved, found, label_of, remembered, rising, solve_positions
from flipkit.solving.states import States, least_size, secrets
from flipkit.stepping import Progress, Steps, finish, meter
from flipkit.turns.short_form import NewGame

# Steps of work, after which it is worth estimating the game's size. Classes take longer steps.
_PATIENCE, _PATIENCE_WITH_CLASSES = 600, 50
_LISTING, _LISTING_CLASSES = 0.5, 0.9  # the share of the work that it is


class BestPlay:
    """A solved game. `flipkit.solve` makes one."""

    def __init__(self, rules: Any, players: int, solved: Solved) -> None:
        self.rules, self.players, self._solved = rules, players, solved

    @property
    def first_player_wins(self) -> float:
        """The chance that seat 0 wins outright."""
        return self._solved.play.endings[0]

    @property
    def second_player_wins(self) -> float:
        return self._solved.play.endings[1] if self.players == 2 else 0.0

    @property
    def draws(self) -> float:
        """The chance that the win is shared, or that the game goes on for ever."""
        return self._solved.play.endings[2]

    @property
    def chance_to_win(self) -> float:
        """For one player: 1, unless every way of playing can lose."""
        return self.first_player_wins

    @property
    def expected_turns(self) -> float:
        """The mean length of a game, in all the players' turns together."""
        return self._solved.play.mean_turns

    @cached_property
    def dominant(self) -> Any:
        """A move that is as good as any other at every choice in the game, or else None."""
        return habits.dominant(self._solved)

    @cached_property
    def move_shares(self) -> dict[Any, float]:
        """For each move, the share of the choices in perfect games at which it alone is best."""
        return habits.move_shares(self._solved)

    @property
    def bot(self) -> Bot:
        """A bot that always makes the best move."""
        return _PerfectBot(self)

    def advice(self, view: Any) -> Advice:
        """Every legal move, best first. Give a view, or a state."""
        node = self._node(view)
        moves = self._solved.listing.moves(node)
        return self._solved.advice(node, [(m, nth) for nth, m in enumerate(moves)], label_of)

    def picture(self) -> Chart:
        """The first player's best moves."""
        return self._picture

    @cached_property
    def _picture(self) -> Chart:
        return picture(self._solved)

    def _move(self, view: Any) -> Any:
        return self._solved.move(self._node(view))

    def _node(self, view: Any) -> int:
        if isinstance(view, State):
            if view.chances():
                raise FlipkitError("luck moves next. Ask again once it has.")
            view = view.view(view.player)
        if not hasattr(view, "moves"):
            raise FlipkitError(f"this needs a position, not {view!r}. Give state.view(seat).")
        if not view.moves:
            raise FlipkitError(
                "this seat has no move to make. Ask about the player whose turn it is, before the "
                "game is over."
            )
        rules = getattr(view, "rules", self.rules)
        players = view._plan.players if isinstance(rules, NewGame) else self.players
        is_this_game = (rules is self.rules or rules == self.rules) and players == self.players
        node = found(self._solved.listing.locate(view) if is_this_game else None)
        if self._solved.play.graph.owner[node] < 0:
            raise FlipkitError("luck moves next. Ask again once it has.")
        return node

    @property
    def _caveat(self) -> str:
        if not getattr(self._solved.listing, "counts_moves", False):
            return ""
        return " Each move counts as a turn, since the State has no ends_turn of its own."

    def __reduce__(self) -> tuple[Any, ...]:
        return _quietly, (self.rules, self.players)

    def __repr__(self) -> str:
        if self.players == 2:
            draws = f", and {percent(self.draws, 2)} are drawn" if self.draws else ""
            wins = percent(self.first_player_wins, 2)
            if self.draws == 1:
                return "When both play to win, every game is drawn."
            return f"When both play to win, the first player wins {wins} of games{draws}."
        if self._solved.play.graph.counts_turns:
            return f"Best play wins in {turns(self.expected_turns)} on average.{self._caveat}"
        if not self.chance_to_win:
            return "This game can never be won."
        return f"Best play wins {percent(self.chance_to_win, 2)} of games."

    def _repr_html_(self) -> str:
        chances = {"The first player wins": self.first_player_wins}
        chances |= {"The second player wins": self.second_player_wins, "Drawn": self.draws}
        if self.players == 1:
            chances = {"Chance to win": self.chance_to_win} if self.chance_to_win < 1 else {}
        rows = [(name, percent(p, 2)) for name, p in chances.items() if p or name != "Drawn"]
        length = self.expected_turns
        rows.append(("Turns in a game", number(length) if length < np.inf else "it may never end"))
        caption = f"{self.rules.title}, played perfectly.{self._caveat}"
        return markup.table(caption, ("Figure", "Value"), rows) + self.picture().html


class _PerfectBot:
    def __init__(self, best: BestPlay) -> None:
        self.__name__, self._best = "perfect", best

    def __call__(self, view: Any, rng: Random | None = None) -> Any:
        return self._best._move(view)

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"


def solve(rules: Rules, players: int | None = None, *, progress: Progress = None) -> Any:
    """Find the best play, and its exact odds. It is for two players, if the game allows two.

    `progress` is False for silence, or a function to call with the share done, from 0 to 1.
    Otherwise a bar shows. It is safe to interrupt.
    """
    return watched(solving(rules, players), progress)


def watched(steps: Steps[Any], progress: Progress) -> Any:
    limits.check_progress(progress)
    with meter("Solving", progress) as show:
        result = finish(steps, show)
        show(1.0)
    return result


def solving(rules: Any, players: int | None = None, quick: bool = False) -> Steps[Any]:
    """`solve` in short steps, which yield the share done. `quick` gives up in a second or two."""
    if not isinstance(rules, Rules):
        raise RulesError(f"{rules!r} is not a game's rules. Give some, such as flipseven.Rules().")
    players = rules._check_players(min(2, rules.seats[-1]) if players is None else players)
    if players > 2:
        fault = f"only a game of one or two players can be solved, and this has {players}"
        raise limits.refusal(fault, "Use players=2")
    analyst = getattr(rules, "_analyst", None)  # the game may have a solver of its own
    if analyst and (best := (yield from analyst().solving(rules, players, quick))):
        return best
    is_short = isinstance(rules, NewGame) and type(rules).start is NewGame.start
    plan = rules._plan(players) if is_short else None  # type: ignore[attr-defined]

    def work(most: limits.Limits) -> Steps[Solved]:
        if plan:
            steps = solve_positions(lambda: Positions(plan), most)
        else:
            steps = _solve_states(States(rules, players), most)
        return steps if quick else _unless_huge(steps, rules, players, is_short)

    return BestPlay(rules, players, (yield from remembered((rules, players), plan, quick, work)))


def perfect_bot(rules: Rules, players: int) -> Bot | None:
    """The best bot, if it can be had in a second or two."""
    try:
        bot: Bot = finish(solving(rules, players, quick=True)).bot
    except limits.Unsolvable:
        return None
    return bot


def _quietly(rules: Rules, players: int) -> Any:
    return finish(solving(rules, players))


def _solve_states(states: States, most: limits.Limits) -> Steps[Solved]:
    yield from rising(states.explore(most), 0, _LISTING_CLASSES)
    play = yield from rising(best_play(states.graph), _LISTING_CLASSES, 1)
    for one, other in states.twins:
        is_alike = states.moves(one) == states.moves(other)
        if not (is_alike and np.allclose(play.options(one), play.options(other), 0, 1e-9)):
            raise secrets()
    return Solved(states, play)


def _unless_huge(steps: Steps[Solved], rules: Rules, players: int, is_short: bool) -> Steps[Solved]:
    """If the work goes on for a while, look at whether it is hopeless."""
    try:
        for _ in range(_PATIENCE if is_short else _PATIENCE_WITH_CLASSES):
            yield (done := next(steps))
    except StopIteration as end:
        solved: Solved = end.value
        return solved
    if done < (_LISTING if is_short else _LISTING_CLASSES):
        most, (states, moves) = limits.FULL, (yield from least_size(rules, players))
        if states > most.states and not is_short:
            raise limits.too_large(most.states, "positions")
        if moves > 2 * most.moves:
            raise limits.too_large(most.moves, "moves in all")
    return (yield from steps)
