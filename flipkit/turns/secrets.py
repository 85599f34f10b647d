"""Guessing at secret counters, and `check_rules`' promise that no rule gives away a hidden card.

A seat imagines other deals that it can't tell from the real one, and the same move is made in each.
Unless different cards are shown, it must see and hear the same in all of them.
"""

from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.turns._worth import any_move
from flipkit.turns.cells import Values
from flipkit.turns.step import Plan

NO_LEAKS = "no rule gives away a hidden card"
HOW_TO_MEND = (
    "What happens next depends on cards that not everyone has seen. Let the rule go by what is on "
    "the table, or show the hand first with turn.show_hand(). If everyone is meant to learn that "
    "much, call turn.reveal() after looking."
)
_TWINS = 2
_TRIAL_GAMES, _TRIAL_MOVES = 8, 40


def with_secrets_guessed(plan: Plan, values: Values, seat: int, rng: Random) -> Values:
    """The reverse of `Places.masked`."""
    hidden = plan.places.hidden_from(seat)
    return tuple(
        rng.choice(_usual_secrets(plan)[hidden[place]]) if place in hidden else value
        for place, value in enumerate(values)
    )


@lru_cache(maxsize=8)
def _usual_secrets(plan: Plan) -> dict[str, list[Any]]:
    """What each secret counter holds in trial games, which tell nothing of the real one."""
    places, rng = plan.places, Random(0)
    held = {name: [places.start[places.each[name]]] for name in places.secret}
    for seed in range(_TRIAL_GAMES):
        with suppress(FlipkitError):
            state = plan.rules.start(plan.players, seed)
            for _ in range(_TRIAL_MOVES):
                if not state._is_over:
                    state = state.apply(any_move(state, rng))
                    for name in held:
                        held[name] += places.by_seat(state._paused.values, name)
    return held


def keeps_secrets(before: Any, move: Any, after: Any) -> bool:
    if after._is_over or any(step.owned_up for step in after._paused.steps):
        return True
    rng = Random(repr((move, before.view(0))))
    seats = {before.player, rng.randrange(before.players)}
    return not any(_leaks(before, move, after, seat, rng) for seat in seats for _ in range(_TWINS))


def _leaks(before: Any, move: Any, after: Any, seat: int, rng: Random) -> bool:
    view, twin = before.view(seat), None
    with suppress(FlipkitError):  # no imagined deal may fit
        twin = view.imagine(rng)
    if twin is None or twin.view(seat) != view:
        return False
    asked = before._paused.question
    is_unheard = asked.is_secret and (asked.seat != seat or asked.is_blind)
    same = rng.choice(twin.moves()) if is_unheard and move not in twin.moves() else move
    if same not in twin.moves():
        return False
    twin_after = twin.apply(same)
    if twin_after._is_over or any(step.owned_up for step in twin_after._paused.steps):
        return False
    if twin_after._shown_to(seat) != after._shown_to(seat):
        return False
    if after.rules._is_one_function and _is_a_fair_tell(after._paused, twin_after._paused):
        return False
    return _heard(before, move, after, seat) != _heard(twin, same, twin_after, seat)


def _is_a_fair_tell(one: Any, other: Any) -> bool:
    """In a card game, your own hand may steer your own turn: with nothing to play, you draw."""
    courses = {(pause.question.seat, pause.question.kind) for pause in (one, other)}
    return len(courses) > 1 and not any(step.pried for step in (*one.steps, *other.steps))


def _heard(before: Any, move: Any, after: Any, seat: int) -> tuple[object, ...]:
    view = after.view(seat)
    asked = view.question
    seen = (view.player, view.moves, view.counters) if after.rules._is_one_function else view
    return seen, asked and (*asked[:5], dict(asked.chances)), before.describe(move)
