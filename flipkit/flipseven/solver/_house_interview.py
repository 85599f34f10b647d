"""Asking a bot about every position of a game that has house rules. Compare `tabulate`."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from flipkit.bots import bot_chose_badly, bot_raised
from flipkit.errors import IllegalMove
from flipkit.flipseven.house_state import HouseState
from flipkit.flipseven.moves import Call
from flipkit.flipseven.solver._house import HouseBot, HouseGame
from flipkit.flipseven.solver.sheets import Array
from flipkit.flipseven.solver.tabulate import NoLuck, NoTable, OwnSheetOnly, check_bot, no_table
from flipkit.game import Bot
from flipkit.solving import limits
from flipkit.solving.best import Play
from flipkit.stepping import Steps
from flipkit.turns.pause import Pause
from flipkit.turns.step import NEXT, PLAYER

_CALLS = 32  # more than the faces of any die
_AT_ONCE = 300  # questions
_SECOND_OPINIONS = 300


class HouseInterview:
    """Only one of two equal calls was listed, so the bot's own is carried along with each node."""

    def __init__(self, bot: Bot, game: HouseGame) -> None:
        check_bot(bot)
        self._bot, self._game, self._rng = bot, game, NoLuck()
        self._picks = game.play.picks.copy()
        self.calls = np.full(game.play.graph.size, -1, np.int8)
        """For each node that the bot was asked about, which call it had made."""

    def playing(self) -> Steps[Play]:
        game = self._game
        if isinstance(self._bot, HouseBot) and self._bot.game.solved is game.solved:
            return game.play
        try:
            yield from self._ask_everywhere()
            self._ask_again()
        except NoTable as reason:
            raise no_table(self._bot, reason) from None
        play = Play(game.play.layers, self._picks)
        yield from play.evaluate()
        cut = play.layers.stop_number[game.positions.cut]
        if cut.size and play.chain.visits[cut].sum() > 1e-9:
            raise limits.endless_counter(game.positions.widest)
        return play

    def pauses(self, nodes: Array, calls: Array) -> Iterator[Pause]:
        game = self._game
        for pause, call in zip(game.positions.pauses(nodes), calls.tolist(), strict=True):
            if call > 0:
                position, answers = game.with_call(pause.position, pause.answers, call)
                shown, _ = game.with_call(pause.shown, (), call)
                yield replace(pause, position=position, answers=answers, shown=shown)
            else:
                yield pause

    def _ask_everywhere(self) -> Steps[None]:
        graph, stops = self._game.play.graph, self._game.play.layers.stops
        keys = stops[self._are_before_the_call(stops)] * _CALLS  # a node, and a call
        met = np.zeros(graph.size, int)  # a bit for each call
        while keys.size:
            nodes, calls = np.divmod(keys, _CALLS)
            np.bitwise_or.at(met, nodes, 1 << calls)
            asked = np.flatnonzero(graph.owner[nodes] == 0)
            for first in range(0, len(asked), _AT_ONCE):
                some = asked[first : first + _AT_ONCE]
                calls[some] = self._ask_about(nodes[some], calls[some])
                yield
            edges, counts = graph.taken(nodes, self._picks)
            nodes, calls = graph.target[edges].astype(int), np.repeat(calls, counts)
            if calls.any():
                calls[self._are_before_the_call(nodes)] = 0
            keys = np.unique((nodes * _CALLS + calls)[met[nodes] >> calls & 1 == 0])

    def _are_before_the_call(self, nodes: Array) -> Array:
        positions = self._game.positions
        calls = positions.column(nodes, self._game.places.shared["_call"])
        before: Array = positions.begin_a_step(nodes) & ~calls.astype(bool)
        return before

    def _ask_about(self, nodes: Array, calls: Array) -> list[int]:
        """Note the bot's picks. Gives which call it has made, after each."""
        made, luck = calls.tolist(), random.getstate()
        pauses = list(self.pauses(nodes, calls))
        for nth, (node, pause) in enumerate(zip(nodes.tolist(), pauses, strict=True)):
            move = self._ask(pause)
            pick = pause.moves.index(move)
            if isinstance(move, Call) and move not in self._game.positions.moves(node):
                made[nth], pick = pick, 0
            if self.calls[node] >= 0 and self._picks[node] != pick:
                raise NoTable("plays differently after calls that come to the same thing")
            self._picks[node], self.calls[node] = pick, calls[nth]
        if random.getstate() != luck and any(map(self._draws, pauses)):
            raise NoTable("uses chance")
        return made  # type: ignore[no-any-return]

    def _draws(self, pause: Pause) -> bool:
        """Other threads use `random` too, but only the bot does so every time it is asked."""
        for _ in range(4):
            luck = random.getstate()
            self._ask(pause)
            if random.getstate() == luck:
                return False
        return True

    def _ask_again(self) -> None:
        """A bot may have a memory of its own, or mind where it sits, or read others' counters."""
        asked = np.flatnonzero(self.calls >= 0)
        nodes = np.random.default_rng(0).permutation(asked)[:_SECOND_OPINIONS]
        pauses = list(self.pauses(nodes, self.calls[nodes]))
        for node, pause, other in zip(nodes.tolist(), pauses, reversed(pauses), strict=True):
            move = self._ask(pause)
            if move in self._game.positions.moves(node) and move != pause.moves[self._picks[node]]:
                raise NoTable("uses chance or remembers earlier moves")
            has_seats = self._game.is_own and not self._game.is_dealing(pause)
            if has_seats and self._ask(self._in_second_seat(pause, other), 1) != move:
                raise NoTable("plays differently in different seats, or looks at the other players")

    def _in_second_seat(self, pause: Pause, other: Pause) -> Pause:
        places = self._game.places
        row = list(pause.position[: len(places.shared)])
        row[PLAYER], row[NEXT] = 1, None if row[NEXT] is None else 1
        row += [each.position[at] for at in places.each.values() for each in (other, pause)]
        plan = self._game.rules._plan(2)
        return Pause.reach(plan, tuple(row), pause.answers, None, pause.keepers)

    def _ask(self, pause: Pause, seat: int = 0) -> Any:
        state = HouseState.at(pause, 0)
        view = state.view(seat)
        object.__setattr__(view, "sheets", OwnSheetOnly(seat, view.needs))
        try:
            move = self._bot(view, self._rng)
        except Exception as error:
            if not (default := state._default()):
                raise bot_raised(self._bot, error, state.view(seat)) from error
            return default[0]
        if move in pause.moves:
            return pause.moves[pause.moves.index(move)]
        if default := state._default():
            return default[0]
        raise bot_chose_badly(self._bot, move, IllegalMove(state._why_not(move)), state.view(seat))
