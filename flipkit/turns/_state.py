"""The states and views of a game that was written as one function."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any

from flipkit import game, markup
from flipkit.errors import suggest
from flipkit.settings import check_whole
from flipkit.turns._deck import dealt_afresh, redacted
from flipkit.turns.cells import Values
from flipkit.turns.pause import Pause, Telling, replay_of, won_in
from flipkit.turns.question import Question
from flipkit.turns.secrets import NO_LEAKS, keeps_secrets, with_secrets_guessed
from flipkit.turns.step import PLAYER, Plan


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """What one seat may know. Its own counters and the table's are here by name: `view.score`."""

    seat: int
    player: int
    moves: tuple[Any, ...]
    question: Question | None = field(compare=False)
    _plan: Plan = field(compare=False)
    _shown: Values
    _began: Values
    _answers: tuple[Any, ...]
    _laid: tuple[Any, ...] = ()

    @property
    def rules(self) -> Any:
        return self._plan.rules

    @property
    def winners(self) -> tuple[int, ...]:
        return won_in(self._shown, self._plan.players)

    @property
    def counters(self) -> dict[str, Any]:
        """Each counter: the table's value, or a tuple with one for each seat."""
        return self._plan.places.counters(self._shown)

    @property
    def hand(self) -> tuple[Any, ...]:
        return self._hands[self.seat]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self._hands))

    @property
    def deck_size(self) -> int:
        place = self._plan.places.shared.get("_deck")
        hidden = sum(hand.count(None) for hand in self._hands)
        return 0 if place is None else len(self._shown[place]) - hidden

    def imagine(self, rng: Random) -> State:
        """A state that this seat can't tell from the real one: hidden cards are guessed."""

        def likeness(pause: Pause) -> int:
            view = State(pause).view(self.seat)
            return (view.moves == self.moves) + (view == self)

        def guess() -> Values:
            began = with_secrets_guessed(self._plan, self._began, self.seat, rng)
            return dealt_afresh(self._plan.places, began, self._laid, rng)

        return State(replay_of(self._plan, guess, self._answers, likeness, rng))

    def _without_rivals(self) -> View:
        """In a plain race, a turn is the same however the others stand. A bot can remember it."""
        places = self._plan.places
        if self._plan.scripts["turn"][0].reads_rivals or "_hand" in places.each:
            return self
        shown, began = list(self._shown), list(self._began)
        for name, first in places.each.items():
            for place in range(first, first + places.players):
                if name[0] != "_" and place - first not in (self.seat, self.player):
                    shown[place] = began[place] = places.start[place]
        return replace(self, _shown=tuple(shown), _began=tuple(began))

    @property
    def _hands(self) -> tuple[tuple[Any, ...], ...]:
        places = self._plan.places
        return (
            places.by_seat(self._shown, "_hand")
            if "_hand" in places.each
            else ((),) * places.players
        )

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_":
            raise AttributeError(name)
        places = self._plan.places
        if name in places.each or name in places.shared:
            return self._shown[places.shared.get(name) or places.each[name] + self.seat]
        raise AttributeError(f"a view has no {name!r}. {suggest(name, dir(self))}")

    def __dir__(self) -> list[str]:
        return [*(name for name in dir(View) if name[0] != "_"), *self.counters]

    def __repr__(self) -> str:
        parts = {"seat": self.seat, **self.counters, **({"hand": self.hand} if self.hand else {})}
        return f"View({', '.join(f'{name}={value!r}' for name, value in parts.items())})"

    def _repr_html_(self) -> str:
        places = self._plan.places
        counters = self.counters
        each = [name for name in counters if name in places.each]
        table = "".join(f" {name}: {counters[name]}." for name in counters if name not in each)
        rows = [
            [f"Player {s + 1}", *(counters[name][s] for name in each)]
            for s in range(places.players)
        ]
        return markup.table(f"Player {self.player + 1}'s turn.{table}", ["Player", *each], rows)


@dataclass(frozen=True, slots=True, repr=False)
class State(game.State):
    _pause: Pause

    @property
    def rules(self) -> Any:
        return self._pause.plan.rules

    @property
    def players(self) -> int:
        return self._pause.plan.players

    @property
    def player(self) -> int:
        pause = self._pause
        return pause.question.seat if pause.question else int(pause.shown[PLAYER])

    @property
    def winners(self) -> tuple[int, ...]:
        return self._pause.winners

    def moves(self) -> tuple[Any, ...]:
        return self._pause.moves

    def chances(self) -> Mapping[Any, Fraction]:
        return self._pause.chances

    def apply(self, move: Any) -> State:
        return State(self._pause.after(move))

    def view(self, seat: int) -> View:
        pause = self._pause
        seat, places = check_whole("the seat", seat, 0, self.players - 1), pause.plan.places
        question = pause.asked_of(seat)
        moves = question.moves if question and seat == self.player else ()
        shown = redacted(places, pause.masked(pause.shown, seat), seat)
        began = redacted(places, pause.masked(pause.position, seat), seat)
        told = (
            pause.answers_for(seat),
            tuple((pause.keepers[n], pause.answers[n]) for n in pause.laid),
        )
        return View(seat, self.player, moves, question, pause.plan, shown, began, *told)

    def describe(self, move: Any, names: Sequence[str] | None = None) -> str:
        return self._pause.describe(move, self._names(names))

    def standing(self) -> Sequence[float]:
        each, places = self.rules._function._each, self._pause.plan.places
        is_scored = each and each[0][0] not in places.secret
        scores = places.by_seat(self._pause.shown, each[0][0]) if is_scored else ()
        if not all(isinstance(score, int | float) for score in scores):
            return ()
        return [-score for score in scores] if self.rules._lowest_leads else scores

    def ends_turn(self, after: State) -> bool:
        return bool(after._pause.turns_ended)

    @property
    def _paused(self) -> Pause:
        return self._pause

    @property
    def _is_dealing(self) -> bool:
        undealt = self._pause.plan.places.shared.get("_undealt")
        return bool(undealt and self._pause.shown[undealt])

    def _shown_to(self, seat: int) -> object:
        """The cards that this seat has seen, by way of those that it hasn't."""
        view = self.view(seat)
        return view.hand, view._shown[self._pause.plan.places.shared["_deck"]]

    def _invariants(self) -> Mapping[str, Callable[[Any, Any, Any], bool]]:
        return {NO_LEAKS: _keeps_secrets} if self.rules._deck else {}

    def _opening(self, names: Sequence[str] | None = None) -> str:
        plan, telling = self._pause.plan, Telling(self._names(names))
        Pause.reach(plan, plan.places.start, (), telling)
        return " ".join(telling.log)

    def __repr__(self) -> str:
        counters = self._pause.plan.places.counters(self._pause.shown)
        parts = (f"{name}={value!r}" for name, value in {"player": self.player, **counters}.items())
        return f"State({', '.join(parts)})"

    def _repr_html_(self) -> str:
        return self.view(self.player)._repr_html_()


def _keeps_secrets(before: State, move: Any, after: State) -> bool:
    return after._is_dealing or keeps_secrets(before, move, after)  # the deal is flipkit's own work
