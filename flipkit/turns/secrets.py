"""The promise that no rule gives away a hidden card, for `check_rules`.

A seat imagines other deals that it can't tell from the real one, and the same move is made in each.
Unless different cards are shown, it must see and hear the same in all of them.
"""

from contextlib import suppress
from random import Random
from typing import Any

from flipkit.errors import FlipkitError

NO_LEAKS = "no rule gives away a hidden card"
HOW_TO_MEND = (
    "What happens next depends on cards that not everyone has seen. Let the rule go by what is on "
    "the table, or show the hand first with turn.show_hand()."
)
_TWINS = 2


def keeps_secrets(before: Any, move: Any, after: Any) -> bool:
    if after.winners:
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
    if twin_after.winners or twin_after._shown_to(seat) != after._shown_to(seat):
        return False
    if after.rules._is_one_function and _is_a_fair_tell(after._paused, twin_after._paused):
        return False
    return _heard(before, move, after, seat) != _heard(twin, same, twin_after, seat)


def _is_a_fair_tell(one: Any, other: Any) -> bool:
    """In a card game, your own hand may steer your own turn: with nothing to play, you draw."""
    courses = {(pause.question.seat, pause.question.kind) for pause in (one, other)}
    steps = [*one.steps, *other.steps]
    is_meant = any(step.owned_up for step in steps)
    return is_meant or (len(courses) > 1 and not any(step.pried for step in steps))


def _heard(before: Any, move: Any, after: Any, seat: int) -> tuple[object, ...]:
    view = after.view(seat)
    asked = view.question
    seen = (view.player, view.moves, view.counters) if after.rules._is_one_function else view
    return seen, asked and (*asked[:5], dict(asked.chances)), before.describe(move)
