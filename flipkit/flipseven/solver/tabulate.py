"""Turning a bot into a table, by asking it about every position once.

That is only honest for a bot that decides from its own sheet and coins, so the views and the
random generator that it is given here notice when it uses anything else. An `Interview` needs no
NumPy, so that a whole class can tabulate bots on one laptop.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, overload

from flipkit.bots import bot_chose_badly, bot_raised, name_of
from flipkit.errors import FlipkitError, IllegalMove
from flipkit.flipseven.coins import choices
from flipkit.flipseven.moves import CALLS, Keep, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.state import State
from flipkit.flipseven.view import Sheet, View
from flipkit.flipseven.words import why_not
from flipkit.game import Bot
from flipkit.stepping import Steps, finish

if TYPE_CHECKING:
    from flipkit.flipseven.solver._strategy import Strategy
    from flipkit.flipseven.solver.sheets import Sheets

MAX_POSITIONS = 5_000_000
_SECOND_OPINIONS = 300  # sheets
_QUESTIONS_PER_STEP = 2500


def count_positions(sheets: Sheets) -> int:
    return (sheets.size - 1) * (1 + sheets.rules.reflips * (sheets.rules.coins + 1))


def tabulate(bot: Bot, sheets: Sheets, limit: int = MAX_POSITIONS) -> Strategy:
    """The bot as a table. Raises BotError if it is broken, and FlipkitError if it has no table."""
    return finish(tabulating(bot, sheets, limit))


def tabulating(bot: Bot, sheets: Sheets, limit: int = MAX_POSITIONS) -> Steps[Strategy]:
    import numpy as np

    from flipkit.flipseven.solver._strategy import Strategy, blank_plans
    from flipkit.flipseven.solver.sheets import too_large
    from flipkit.flipseven.solver.turn import Turn

    if isinstance(bot, Strategy) and bot._sheets.rules == sheets.rules:
        return bot
    if count_positions(sheets) > limit:
        raise too_large(
            f"these rules have {count_positions(sheets):,} positions to ask a bot about, and the "
            f"limit is {limit:,}"
        )
    interview, plans = Interview(bot, sheets.rules), blank_plans(sheets)
    needs = [tuple(sheet) for sheet in sheets.by_count(sheets.needs).T.tolist()][1:]
    answers = yield from interview.about(needs)
    rows = np.frombuffer(b"".join(answers), np.uint8).reshape(len(answers), -1).T
    plans.calls[1:] = rows[0]
    plans.picks.reshape(-1, sheets.size)[:, 1:] = rows[1:]
    return Strategy(name_of(bot), sheets, Turn(sheets.rules), plans)


def options(rules: Rules, matches: int) -> dict[Keep | Reflip, int]:
    """Each move after a toss, with its number in `Turn.options`: by coins thrown, then kept."""
    numbers = {}
    for move in choices(matches if rules.reflip_matches else 0, rules.coins - matches):
        hits, misses = (move.matches, move.misses) if isinstance(move, Reflip) else (0, 0)
        with_fewer_coins = sum(rules.coins + 1 - thrown for thrown in range(hits + misses))
        numbers[move] = with_fewer_coins + matches - hits
    return numbers


class NoTable(BaseException):
    """Not an Exception, so that a bot's own `except Exception` can't hide it."""


def no_table(bot: Bot, reason: NoTable) -> FlipkitError:
    return FlipkitError(
        f"the bot {name_of(bot)} {reason}, and exact figures need one that decides from its own "
        "sheet and coins alone. Estimate them with flipkit.simulate(rules, [bot, bot], games=1000)."
    )


def check_bot(bot: object) -> None:
    if not callable(bot):
        raise FlipkitError(f"{bot!r} is not a bot. Give a function of (view, rng).")


class NoLuck(random.Random):
    def random(self) -> NoReturn:
        raise NoTable("uses chance")

    def getrandbits(self, k: int) -> NoReturn:
        raise NoTable("uses chance")


class OwnSheetOnly(Sequence[Sheet]):
    def __init__(self, seat: int, sheet: Sheet) -> None:
        self._seat, self._sheet = seat, sheet

    @overload
    def __getitem__(self, seat: int) -> Sheet: ...
    @overload
    def __getitem__(self, seat: slice) -> NoReturn: ...
    def __getitem__(self, seat: int | slice) -> Sheet:
        return self._sheet if seat == self._seat else self._refuse()

    def _refuse(self, *_: object) -> NoReturn:
        raise NoTable("looks at the other players")

    __len__ = __eq__ = _refuse

    def __hash__(self) -> int:
        return self._refuse()

    def __repr__(self) -> str:
        return f"({self._sheet},)"


class Interview:
    """Asks one bot what it would do."""

    def __init__(self, bot: Bot, rules: Rules) -> None:
        check_bot(bot)
        self.bot, self.rules = bot, rules
        self._rng, self._read_seat = NoLuck(), False
        self._view = self._watched_view()
        self._decisions = list(self._list_decisions())

    def about(self, sheets: Sequence[Sheet]) -> Steps[list[bytes]]:
        """For each sheet, the bot's decisions in the order of `Plans.rows`."""
        try:
            answers = yield from self._plans(sheets, seat=0)
            # A bot may have luck or a memory of its own, or mind where it sits.
            again = random.Random(0).choices(range(len(sheets)), k=_SECOND_OPINIONS)
            repeated = yield from self._plans([sheets[at] for at in again], seat=0)
            if repeated != [answers[at] for at in again]:
                raise NoTable("uses chance or remembers earlier moves")
            for seat in range(1, self.rules.seats[-1]) if self._read_seat else ():
                if (yield from self._plans(sheets, seat)) != answers:
                    raise NoTable("plays differently in different seats")
        except NoTable as reason:
            raise no_table(self.bot, reason) from None
        return answers

    def _plans(self, sheets: Sequence[Sheet], seat: int) -> Steps[list[bytes]]:
        plans: list[bytes] = []
        at_once = _QUESTIONS_PER_STEP // (1 + len(self._decisions))
        for first in range(0, len(sheets), at_once):
            part, luck = sheets[first : first + at_once], random.getstate()
            plans += [self._plan(sheet, seat) for sheet in part]
            if random.getstate() != luck and any(self._draws(s, seat) for s in part):
                raise NoTable("uses chance")
            yield
        return plans

    def _draws(self, needs: Sheet, seat: int) -> bool:
        """Other threads use `random` too, but only the bot does so every time it is asked."""
        for _ in range(4):
            luck = random.getstate()
            self._plan(needs, seat)
            if random.getstate() == luck:
                return False
        return True

    def _plan(self, needs: Sheet, seat: int) -> bytes:
        rules, own, view = self.rules, OwnSheetOnly(seat, needs), self._view
        calling = view(seat, seat, None, 0, 0, 0, needs, own, (), CALLS, rules)
        side = self._ask(calling, _CALL_NUMBERS)
        plan, call = [side], CALLS[side].side
        for matches, misses, left, moves, numbers in self._decisions:
            landed = view(seat, seat, call, matches, misses, left, needs, own, (), moves, rules)
            plan.append(self._ask(landed, numbers))
        return bytes(plan)

    def _ask(self, view: View, numbers: dict[Any, int]) -> int:
        try:
            move = self.bot(view, self._rng)
        except Exception as error:
            raise bot_raised(self.bot, error, _alone(view).view(0)) from error
        try:
            return numbers[move]
        except (KeyError, TypeError):
            state = _alone(view)
            why = IllegalMove(why_not(state, move))
            raise bot_chose_badly(self.bot, move, why, state.view(0)) from None

    def _list_decisions(self) -> Iterator[tuple[int, int, int, tuple[Any, ...], dict[Any, int]]]:
        for left in range(1, self.rules.reflips + 1):
            for matches in range(self.rules.coins + 1):
                numbers = options(self.rules, matches)
                yield matches, self.rules.coins - matches, left, tuple(numbers), numbers

    def _watched_view(self) -> Any:
        """A kind of View that tells this interview when its seat is read."""

        def read(view: View) -> int:
            self._read_seat = True
            return int(view.sheets._seat)  # type: ignore[attr-defined]

        seat = property(read, lambda view, value: None)
        return type("View", (View,), {"__slots__": (), "seat": seat, "player": seat})


_CALL_NUMBERS = {call: side for side, call in enumerate(CALLS)}


def _alone(view: View) -> State:
    """A one-player game in this position."""
    coins = (view.call, view.matches, view.misses, view.reflips_left)
    return State(view.rules, 0, (view.needs,), 0, *coins)
