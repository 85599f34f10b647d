"""What bots of every game share: the random bot, and plain reports of a bot's mistakes."""

from __future__ import annotations

import linecache
import re
import traceback
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from flipkit.errors import BotError, IllegalMove

if TYPE_CHECKING:
    from flipkit.game import Bot, Move, View

_HOME = Path(__file__).parent


def random_bot(view: View, rng: Random) -> Move:
    """Choose any legal move, each as likely as the next."""
    moves = view.moves
    move: Move = moves[int(rng.random() * len(moves))]  # as rng.choice, in a third of the time
    return move


LUCKLESS: list[Bot] = []
"""Stock bots that never use their generator, so that `play` need not take time to seed one."""


class KeptLegal:
    """A bot that knows only the standard game, kept to the moves that a variant allows."""

    def __init__(self, bot: Bot) -> None:
        self.__name__, self._bot = name_of(bot), bot

    def __call__(self, view: View, rng: Random) -> Move:
        if settle := getattr(view, "_with_house_rules", None):
            return settle(self._bot, rng)  # type: ignore[no-any-return]
        move = self._bot(view, rng)
        return move if move in view.moves else random_bot(view, rng)


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


def line_that_raised(error: BaseException) -> str:
    """The student's own line, rather than the line in a library that it called."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if _HOME not in Path(frame.filename).parents]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    frame = (own or frames)[-1]
    return place_in_code(frame.filename, frame.lineno or 0)


def bot_raised(bot: object, error: Exception, view: object, seed: int | None = None) -> BotError:
    never_ran = error.__traceback__ is not None and error.__traceback__.tb_next is None
    if never_ran and isinstance(error, TypeError):
        problem = f"can't be called: {error}\n  A bot takes two arguments: def my_bot(view, rng)."
        return _bot_error(bot, problem, view, seed)
    problem = f"raised {type(error).__name__}: {error}"
    return _bot_error(bot, problem, view, seed, line_that_raised(error))


def bot_chose_badly(
    bot: Any, move: object, why: IllegalMove, view: object, seed: int | None = None
) -> BotError:
    problem = f"returned {move!r}, which can't be played: {why}"
    if move is None:
        problem = "returned nothing. End each path through it with `return` and one of view.moves."
    code = getattr(bot, "__code__", None)
    line = place_in_code(code.co_filename, code.co_firstlineno) if code else ""
    return _bot_error(bot, problem, view, seed, line, at="defined at")


def _bot_error(
    bot: object, problem: str, view: object, seed: int | None, line: str = "", at: str = "at"
) -> BotError:
    what = f"the bot {name_of(bot)} {problem}" + (f"\n  {at} {line}" if line else "")
    again = "" if seed is None else f"\nTo see it again, play with seed={seed}."
    error = BotError(f"{what}\nThe position: {view!r}{again}", on_page=what)
    error.bot, error.problem, error.line = name_of(bot), problem, line
    error.position, error.seed = repr(view), seed
    return error


def place_in_code(filename: str, line: int) -> str:
    in_cell = re.search(r"ipykernel_|^<", filename)
    where = f"line {line} of {'its cell' if in_cell else Path(filename).name}"
    source = linecache.getline(filename, line).strip()
    return f"{where}: {source}" if source else where
