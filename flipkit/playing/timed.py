"""A bot that can neither hang nor end the program: either becomes an error like any other."""

import os
from pathlib import Path
from random import Random
from time import perf_counter
from traceback import walk_tb
from types import FrameType

from flipkit.bots import name_of, place_in_code
from flipkit.endless import Endless, watched
from flipkit.errors import BotError
from flipkit.game import Bot, Move, View

PATIENCE = 5.0  # seconds for one move
_HOME = f"{Path(__file__).parents[1]}{os.sep}"


class Timed:
    """Once a move has taken too long, it fails at once, so that nobody waits for it again."""

    def __init__(self, bot: Bot, name: str = "") -> None:
        self.__name__, self._bot = name or name_of(bot), bot
        self._hang = ""

    @property
    def __code__(self) -> object:
        """So that an illegal move is traced to the bot's own line."""
        return getattr(self._bot, "__code__", None)

    def __call__(self, view: View, rng: Random) -> Move:
        if self._hang:
            raise TimeoutError(self._hang)
        deadline = perf_counter() + PATIENCE
        try:
            return watched(
                lambda: self._bot(view, rng), _is_theirs, lambda *_: perf_counter() > deadline, ""
            )
        except Endless as endless:
            self._hang = (
                f"one move took over {PATIENCE:g} seconds. "
                f"Check that this loop ends: {place_in_code(*endless.place)}"
            )
            raise TimeoutError(self._hang) from None
        except SystemExit as error:
            fault = RuntimeError("it tried to end the program. Return a move instead.")
            raise fault.with_traceback(error.__traceback__) from None
        except TypeError as error:
            if any(_is_theirs(frame) for frame, _ in walk_tb(error.__traceback__)):
                raise
            raise TypeError(f"{error}. A bot takes two arguments: (view, rng).") from None


def cause_of(error: BotError) -> str:
    """What a timed bot did, and where, unless the line that raised it is one of these."""
    is_theirs = error.line and f" of {Path(__file__).name}" not in error.line
    return f"{error.problem}\n  See {error.line}" if is_theirs else error.problem


def _is_theirs(frame: FrameType) -> bool:
    return not frame.f_code.co_filename.startswith(_HOME)
