"""Flip Seven with house rules, solved as any other game is: by listing all of its positions."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from math import isqrt
from random import Random
from typing import Any

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import CALLS, Call, Toss
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver._outlook import check_solved_for, view_of
from flipkit.flipseven.solver.advice import check_decision
from flipkit.flipseven.solver.sheets import Array, count_sheets, sheets_in_words
from flipkit.flipseven.step import between_turns
from flipkit.flipseven.view import Sheet
from flipkit.probability.formats import percent
from flipkit.solving import limits
from flipkit.solving.advice import Advice
from flipkit.solving.best import Play
from flipkit.solving.positions import Positions
from flipkit.solving.solved import Solved, found, label_of, remembered, solve_positions
from flipkit.stepping import Steps, finish
from flipkit.turns.cells import Values
from flipkit.turns.pause import Pause
from flipkit.turns.question import Question
from flipkit.turns.step import NEXT, PLAYER
from flipkit.words import listed

Answers = tuple[Any, ...]


class _CallMatters(BaseException):
    """A rule has told heads from tails, so both calls have to be listed."""


def solving_house(
    rules: Rules,
    players: int,
    quick: bool = False,
    start: Values | None = None,
    is_for_anyone: bool = False,
) -> Steps[HouseGame]:
    """`is_for_anyone` refuses, as soon as it sees one, a rule that looks for other players."""
    plan = rules._plan(players)

    def narrow(question: Question) -> Sequence[Any]:
        moves = question.moves
        return moves[:1] if isinstance(moves[0], Call) and _is_even(rules, moves[0]) else moves

    def refuse_rivals(what: str) -> None:
        if what == "rivals" and is_for_anyone:
            raise between_players(rules)

    def notice(what: str) -> None:
        refuse_rivals(what)
        if what == "call":
            raise _CallMatters

    def work(most: limits.Limits) -> Steps[Solved]:
        if players == 2 and (why_not := too_large_for_two(rules, most)):
            raise why_not
        try:
            return (
                yield from solve_positions(lambda: Positions(plan, narrow, notice), most, start)
            )
        except _CallMatters:
            pass
        return (
            yield from solve_positions(lambda: Positions(plan, None, refuse_rivals), most, start)
        )

    key = rules, players, start, is_for_anyone
    solved = yield from remembered(key, plan, quick, work)
    game: HouseGame = solved.extras.setdefault("game", HouseGame(rules, solved))
    return game


def _is_even(rules: Rules, call: Call) -> bool:
    """Is this call as likely to match as any other?"""
    return rules.p_heads == 0.5 or call not in CALLS


def too_large_for_two(rules: Rules, most: limits.Limits) -> limits.Unsolvable | None:
    """Each pair of sheets has a turn for each player."""
    throws = (rules.coins + 1) * (rules.coins + 2) * (rules.coins + 3) // 6
    moves_in_a_turn = 2 * throws * rules.reflips + 5 * rules.coins
    room = isqrt(most.moves // (2 * moves_in_a_turn))
    if count_sheets(rules) <= room:
        return None
    try:  # a rule may leave few of the sheets in reach
        alone = Positions(rules._plan(1))
        finish(alone.explore(most._replace(moves=2 * room * moves_in_a_turn, runs=3_000)))
    except FlipkitError:
        fault = (
            f"these goals make {sheets_in_words(rules)}, and with house rules a duel stops at "
            f"about {room:,}"
        )
        return limits.refusal(fault, "Use fewer boxes", limits.TooLarge)
    return None


def between_players(rules: Rules) -> limits.Unsolvable:
    titles = listed(rule.title for rule in rules.house)
    return limits.refusal(
        f"with {titles}, one player's game depends on the others', so it can't be solved alone",
        "For two players and a short sheet, use flipseven.duel(rules)",
        limits.BetweenPlayers,
    )


class HouseGame:
    """Finds a real game's positions in a solved one. If that is for one, it serves for any seat."""

    def __init__(self, rules: Rules, solved: Solved) -> None:
        self.rules, self.solved = rules, solved
        self.positions: Positions = solved.listing
        self.play, self.places = solved.play, self.positions.plan.places

    @property
    def is_own(self) -> bool:
        """Does each player's game depend on their own sheet and counters alone?"""
        return "others" not in self.positions.noticed

    @property
    def lists_one_call(self) -> bool:
        return "call" not in self.positions.noticed

    # Finding a position.

    def node(self, pause: Pause) -> int:
        return found(self.find(*self.moment(pause)))

    def moment(self, pause: Pause) -> tuple[Values, Answers]:
        """A pause's position and answers, for as many players as were solved."""
        if pause.plan.players == self.places.players:
            return pause.position, pause.answers
        if self.places.players == 2:
            raise FlipkitError(
                f"a duel is for two players, and this game has {pause.plan.players}. "
                "Use flipseven.solve(rules) instead."
            )
        if self.is_dealing(pause):
            return self.dealt(pause)[-1]
        return tuple(self._alone(pause, pause.position[PLAYER])), pause.answers

    def is_dealing(self, pause: Pause) -> bool:
        """Are the rules that act before the game still asking?"""
        return bool(pause.position[self.places.shared["_phase"]] == "deal")

    def dealt(self, pause: Pause) -> list[tuple[Values, Answers]]:
        """Before the game: where each seat that has been asked anything has got to."""
        start = Pause.reach(self.rules._plan(1), tuple(self._alone(pause, 0)))
        seats = [start]
        for answer in pause.answers:
            seats[-1] = seats[-1].after(answer)
            seats += [] if self.is_dealing(seats[-1]) else [start]
        return [(each.position, each.answers) for each in seats]

    def waiting(self, pause: Pause, seat: int) -> tuple[int | None, bool]:
        """The node at which another seat's next turn begins, and whether it sits one out first."""
        row, skips = self._alone(pause, seat), self.places.each["_skips"]
        for name, value in between_turns(self.rules).items():
            row[self.places.shared[name]] = value
        sits_out, row[skips], row[NEXT] = row[skips], False, None
        return self.find(tuple(row)), sits_out

    def _alone(self, pause: Pause, seat: int) -> list[Any]:
        if not self.is_own:
            raise between_players(self.rules)
        places, values = pause.plan.places, pause.position
        row = [*values[: len(places.shared)], *(values[at + seat] for at in places.each.values())]
        row[PLAYER], row[NEXT] = 0, None if row[NEXT] is None else 0
        return row

    def find(self, position: Values, answers: Answers = ()) -> int | None:
        if self.lists_one_call:
            position, answers = self.with_call(position, answers, 0)
        return self.positions.find(position, answers)

    def with_call(self, position: Values, answers: Answers, nth: int) -> tuple[Values, Answers]:
        """The same moment after another call that was just as good."""
        at = self.places.shared
        first = answers[0] if answers else None
        side = first.side if isinstance(first, Call) else position[at["_call"]]
        if side is None or not _is_even(self.rules, Call(side)):
            return position, answers
        call = CALLS[nth] if Call(side) in CALLS else Call(str(nth + 1))
        if isinstance(first, Call):
            return position, (call, *answers[1:])
        if isinstance(first, Toss) and call in CALLS and call.side != side:
            in_air = position[at["_coins"]] - position[at["_matches"]] - position[at["_misses"]]
            answers = (Toss(in_air - first.heads), *answers[1:])
        return (*position[: at["_call"]], call.side, *position[at["_call"] + 1 :]), answers

    def start_with(self, *sheets: Sheet) -> Values:
        row = list(self.places.start)
        row[self.places.shared["_phase"]] = "begin"
        for seat, sheet in enumerate(sheets):
            for box in self.rules.goals:
                row[self.places.each[f"_needs{box}"] + seat] = sheet[box]
        return tuple(row)

    def needs(self, nodes: Array) -> Array:
        """needs[goal, node] is the boxes that seat 0 has left."""
        places = (self.places.each[f"_needs{box}"] for box in self.rules.goals)
        return np.array([self.positions.column(nodes, place) for place in places])

    def ticks(self, play: Play, node: int, starts: Array) -> Array:
        """From each start to the end of the go: each box's chance of a tick, and then any box's."""
        layers = play.layers
        has_ended = (layers.stop_number[starts] >= 0) & (starts != node)
        ended, going = np.flatnonzero(has_ended), np.flatnonzero(~has_ended)
        hops = finish(layers.follow(play.picks, starts[going].astype(int)))
        needs = self.needs(np.concatenate([[node], starts[ended], layers.stops[hops.stop]]))
        ticked = needs[:, 1:] < needs[:, :1]
        source = np.append(ended, going[hops.source])
        chance = np.append(np.ones(len(ended)), hops.chance)
        rows = (*ticked, ticked.any(axis=0))
        return np.array([np.bincount(source, row * chance, len(starts)) for row in rows]).T

    # Playing.

    def advice(self, position: Any, neutral: bool) -> Advice:
        view: Any = view_of(position)
        check_solved_for(self.rules, view)
        check_decision(view)
        node, question = self.node(view._pause), view.question
        moves, graph = self.positions.moves(node), self.play.graph

        def label(move: Any) -> str:
            if question and question.kind == "box":
                return f"Pick {_wording.a_box(move, neutral)}"
            return label_of(move if question else _wording.doing(move))

        prospects = None
        if not question and graph.players == 1 and self.play.layers.is_by_turns:
            ticks = self.ticks(self.play, node, graph.target[graph.edges(node)])
            prospects = [self._in_words(row[:-1], row[-1], neutral) for row in ticks]
        offered = [(move, moves.index(move) if move in moves else 0) for move in view.moves]
        return self.solved.advice(node, offered, label, prospects)

    def _in_words(self, each: Array, any_box: Array, neutral: bool) -> str:
        if not any_box:
            return "Ticks nothing."
        box = _wording.a_box(list(self.rules.goals)[each.argmax()], neutral)
        often = "for certain" if any_box > 1 - 1e-12 else f"{percent(any_box)} of the time"
        if np.count_nonzero(each) == 1:
            return f"Ticks {box} {often}."
        return f"Ticks a box {often}, most often {box} ({percent(each.max())})."

    @cached_property
    def bot(self) -> HouseBot:
        return HouseBot(self)


class HouseBot:
    def __init__(self, game: HouseGame) -> None:
        self.__name__ = "fewest_turns" if game.play.graph.counts_turns else "plays_to_win"
        self.game = game

    def __call__(self, view: Any, rng: Random | None = None) -> Any:
        game = self.game
        check_solved_for(game.rules, view)
        node = game.find(*game.moment(view._pause))
        if node is None and not any(view.needs):  # it is done, and the round is being played out
            return view.moves[0]
        return game.solved.move(found(node))

    def __reduce__(self) -> tuple[Any, ...]:
        return _bot_for, (self.game.rules, self.game.places.players)

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"


def _bot_for(rules: Rules, players: int) -> HouseBot:
    with suppress(limits.BetweenPlayers):
        return finish(solving_house(rules, players, is_for_anyone=players == 1)).bot
    return finish(solving_house(rules, players)).bot
