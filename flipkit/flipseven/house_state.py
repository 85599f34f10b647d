"""A game of Flip Seven that has house rules: the usual State and View, read from a `Pause`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any

from flipkit.errors import IllegalMove, RulesError
from flipkit.flipseven import words
from flipkit.flipseven._invariants import WHATEVER_THE_HOUSE
from flipkit.flipseven._judging import by_rule_of_thumb, prospects
from flipkit.flipseven.moves import Call, Keep, Reflip
from flipkit.flipseven.state import State
from flipkit.flipseven.view import View
from flipkit.game import Bot
from flipkit.seeds import draw
from flipkit.turns.ahead import best_move
from flipkit.turns.pause import Pause, Telling, replay_of
from flipkit.turns.question import Question
from flipkit.turns.secrets import with_secrets_guessed
from flipkit.turns.step import PLAYER


@dataclass(frozen=True, slots=True)
class HouseView(View):
    _pause: Pause = field(repr=False, kw_only=True)

    @property
    def question(self) -> Question | None:
        return self._pause.asked_of(self.seat)

    @property
    def counters(self) -> dict[str, Any]:
        return self._pause.plan.places.counters(self._pause.shown)

    def imagine(self, rng: Random) -> State:
        known = pause = self._pause
        if _has_secrets(known):
            pause = replay_of(
                known.plan,
                lambda: with_secrets_guessed(known.plan, known.position, self.seat, rng),
                known.answers,
                lambda guess: 1 + (_as_known_to(self.seat, guess).shown == known.shown),
                rng,
            )
        return HouseState.at(pause, rng.getrandbits(48))

    def _with_house_rules(self, bot: Bot, rng: Random) -> Any:
        """The move of a bot that knows only the standard game, if allowed. Else, look ahead."""
        if not self.question:
            # It can't judge dice, more or fewer coins or reflips, or a sheet that is full.
            is_usual = self.call is None or (
                self.call in ("heads", "tails")
                and self.matches + self.misses == self.rules.coins
                and self.reflips_left <= self.rules.reflips
            )
            move = (bot if is_usual and any(self.needs) else by_rule_of_thumb)(self, rng)
            if move in self.moves:
                return move
            if self.call is None:
                return self.moves[0]  # one face of a die is as good as another
        return best_move(self, self.moves)


@dataclass(frozen=True, slots=True)
class HouseState(State):
    _pause: Pause = field(repr=False, kw_only=True)

    @classmethod
    def at(cls, pause: Pause, seed: int, tosses: int = 0) -> HouseState:
        plan, values = pause.plan, pause.shown
        places, rules = plan.places, plan.rules
        none = (0,) * plan.players
        by_box = [
            places.by_seat(values, f"_needs{box}") if box in rules.goals else none
            for box in range(rules.coins + 1)
        ]
        return cls(
            rules,
            seed,
            sheets=tuple(zip(*by_box, strict=True)),
            player=pause.question.seat if pause.question else values[PLAYER],
            call=values[places.shared["_call"]],
            matches=values[places.shared["_matches"]],
            misses=values[places.shared["_misses"]],
            reflips_left=values[places.shared["_reflips"]],
            winners=pause.winners,
            _tosses=tosses,
            _pause=pause,
        )

    @property
    def in_air(self) -> int:
        return self._coins - self.matches - self.misses if self.call else 0

    @property
    def _coins(self) -> int:
        return int(self._pause.shown[self._pause.plan.places.shared["_coins"]])

    @property
    def _sides(self) -> int:
        return int(self._pause.shown[self._pause.plan.places.shared["_sides"]])

    def moves(self) -> tuple[Any, ...]:
        return self._pause.moves

    def chances(self) -> Mapping[Any, Fraction]:
        return self._pause.chances

    def toss(self) -> State:
        if not self.chances():
            raise IllegalMove("nothing is in the air. Make one of state.moves() first.")
        return self.apply(draw(self.chances(), self._seed, self._tosses))

    def apply(self, move: Any) -> HouseState:
        if move not in self.moves():
            raise IllegalMove(self._why_not(move))
        return self.at(self._pause.after(move), self._seed, self._tosses + bool(self.chances()))

    def view(self, seat: int) -> View:
        usual = State.view(self, seat)
        parts = {name: getattr(usual, name) for name in View.__dataclass_fields__}
        return HouseView(**parts, _pause=_as_known_to(usual.seat, self._pause))

    def describe(
        self, move: Any, names: Sequence[str] | None = None, *, neutral: bool = False
    ) -> str:
        return self._pause.describe(move, self._names(names), neutral)

    def choices(self) -> int:
        moves = self.moves()
        is_fair = self._sides > 2 or self.rules.p_heads == 0.5
        return 1 if moves and isinstance(moves[0], Call) and is_fair else len(moves)

    def ends_turn(self, after: Any) -> bool:
        return bool(after._pause.turns_ended)

    @property
    def _paused(self) -> Pause:
        return self._pause

    @property
    def _is_lost(self) -> bool:
        return not (self._pause.question or self.winners)

    def _habit(self) -> Any:
        return None if self._pause.asked_of(self.player) else State._habit(self)

    def _prospects(self) -> list[float]:
        skips = self._pause.plan.places.by_seat(self._pause.shown, "_skips")
        return prospects(self, self._pause.shown[PLAYER], skips)

    def _default(self) -> tuple[Any, str] | None:
        return self._pause.default()

    def _opening(self, names: Sequence[str] | None = None) -> str:
        plan, telling = self._pause.plan, Telling(self._names(names))
        Pause.reach(plan, plan.places.start, (), telling)
        return " ".join(telling.log)

    def _why_not(self, move: Any) -> str:
        pause = self._pause
        if pause.asked_of(self.player) or self._sides > 2 or self.winners:
            return pause.why_not(move)
        is_usual = isinstance(move, Call | Keep | Reflip) and move in State.moves(self)
        step: Any = pause.plan.kind(pause.plan, pause.position)
        return (is_usual and step.tried(move).refusal) or words.why_not(self, move)

    def _invariants(self) -> Mapping[str, Callable[[Any, Any, Any], bool]]:
        return WHATEVER_THE_HOUSE

    def _setup(self) -> None:
        if self != self.rules.start(self.players, self._seed):
            raise RulesError("a game with house rules can start only from rules.start().")


def _has_secrets(pause: Pause) -> bool:
    is_secret = pause.plan.places.secret or pause.keepers.count(None) < len(pause.keepers)
    return bool(is_secret and pause.question and pause.plan.players > 1)


def _as_known_to(seat: int, pause: Pause) -> Pause:
    if not _has_secrets(pause):
        return pause
    position, shown = pause.masked(pause.position, seat), pause.masked(pause.shown, seat)
    return replace(pause, position=position, shown=shown, answers=pause.answers_for(seat), steps=())
