"""Running a Lucky Card's function, and saying what is wrong with one that fails."""

import dis
from contextlib import suppress
from random import Random
from types import AsyncGeneratorType, CoroutineType, GeneratorType

from flipkit.bots import line_that_raised, place_in_code
from flipkit.errors import RulesError
from flipkit.flipd._lucky import LuckyCard
from flipkit.flipd._table import Layout
from flipkit.flipd._turn import NeedsTarget, Pick, Turn

_ENDLESS = 5000  # picks: more than one for every card in the largest deck


def run_card(layout: Layout, card: str, blind: bool, pick: Pick) -> Turn:
    """The turn after a card's function has run on a copy, to its end or to an unanswered pick."""
    after = layout.copy()
    after.table.aim = None
    lucky, turn = layout.table.deck.lucky[card], Turn(after, blind, pick)
    try:
        result = lucky.effect(turn)
    except NeedsTarget:
        return turn
    except Exception as error:
        problem = error if isinstance(error, RulesError) else f"{type(error).__name__}: {error}"
        raise _went_wrong(lucky, problem, line_that_raised(error)) from error
    if result is not None:
        _check_it_ran(lucky, result)
    return turn


def check_picking_ends(layout: Layout, card: str, blind: bool, picked: tuple[int, ...]) -> None:
    """Answer a card's further picks at random, so no player has to find that they never end."""
    answers, rng, asked = iter(picked), Random(0), 0

    def pick(choices: tuple[int, ...]) -> int:
        nonlocal asked
        asked += 1
        if asked > _ENDLESS:
            raise _Endless
        return next(answers, rng.choice(choices))

    try:
        with suppress(RulesError):  # any other fault shows if a player really picks that way
            run_card(layout, card, blind, pick)
    except _Endless as endless:
        problem = (
            "It asks for a target again and again, for ever. Call turn.pick_target once, "
            "or in a loop that ends, such as: for _ in range(2): ..."
        )
        lucky = layout.table.deck.lucky[card]
        raise _went_wrong(lucky, problem, line_that_raised(endless)) from None


class _Endless(BaseException):
    """Not an Exception, so that it gets past a card's own `except Exception`."""


def _check_it_ran(lucky: LuckyCard, result: object) -> None:
    """Calling a function that has `yield` or `async` runs none of its lines."""
    if isinstance(result, GeneratorType):
        code = result.gi_code
        steps = dis.get_instructions(code)
        where = next((step.positions for step in steps if step.opname == "YIELD_VALUE"), None)
        line = where and where.lineno
        problem = "Python doesn't run a function that has `yield` in it. Take the word `yield` out."
        if code.co_name == "<genexpr>":
            problem = "Python doesn't run a (... for ...) in round brackets. Write a `for` loop."
    elif isinstance(result, CoroutineType | AsyncGeneratorType):
        code, line = result.cr_code if isinstance(result, CoroutineType) else result.ag_code, None
        problem = (
            "Python doesn't run an `async def`. Use a plain `def`, with no `await` or `yield`."
        )
        if isinstance(result, CoroutineType):
            result.close()  # or Python adds a warning of its own
    else:
        return
    raise _went_wrong(lucky, problem, place_in_code(code.co_filename, line or code.co_firstlineno))


def _went_wrong(lucky: LuckyCard, problem: object, line: str) -> RulesError:
    return RulesError(f"the Lucky Card {lucky.name!r} went wrong. {problem}\n  at {line}")
