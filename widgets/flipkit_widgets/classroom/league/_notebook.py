"""Entering the league from a notebook, with a bot written in Python."""

from typing import Any

import traitlets

from flipkit.bots import name_of
from flipkit.classroom.league.entry import Entry, tidy_name
from flipkit.classroom.league.table import tabulating
from flipkit.errors import BotError
from flipkit.flipseven.solver.tabulate import check_bot
from flipkit.game import Bot
from flipkit.playing.timed import Timed, cause_of
from flipkit.stepping import finish
from flipkit_widgets.classroom.joining import Joining
from flipkit_widgets.classroom.league._league import League
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.kit import Widget


def enter_league(bot: Bot, name: str = "") -> Widget:
    """Enter a Flip Seven bot in your class's league. Put this on a cell's last line.

    The bot is asked about every position here, and only its answers are sent. So it must decide
    from its own sheet and coins alone.
    """
    check_bot(bot)
    try:
        table = finish(tabulating(Timed(bot)))
    except BotError as error:
        cause = f"{error.bot} was not entered, as it {cause_of(error)}"
        error.args = (f"{cause}\nThe position: {error.position}",)
        raise error.with_traceback(None) from None  # the way here would only bury the cause
    return Entering(Entry(table, tidy_name(name) or tidy_name(name_of(bot))))


class Entering(Joining):
    """The student's place in a class, around a League page."""

    _module = "entering.js"
    _inside: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._league: League | None = None
        super().__init__()

    def _opened(self) -> None:
        super()._opened()
        self._league = League(self._student, None, self._entry)
        self._inside = {"child": self._league.model_id, "can_join": reach() != "nobody"}

    def _in_words(self) -> str:
        """A saved notebook keeps these words, so the teacher's desk can find the bot in it."""
        return f"League entry {self._entry.code}"

    def close(self) -> None:
        if league := getattr(self, "_league", None):
            league.close()
        super().close()
