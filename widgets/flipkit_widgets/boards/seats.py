"""Who sits at the table: people, flipkit's bots by level, and students' own bots."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from flipkit import FlipkitError, flipd, flipseven, random_bot
from flipkit.bots import name_of
from flipkit.game import Bot, Rules, State

OWN = "own:"
"""Begins the `bot` of a seat that a student's function fills."""

_LONGEST_NAME = 20
_BOT_NAMES = ("Pixel", "Bolt", "Gizmo", "Sprocket", "Nova", "Cog", "Servo", "Zip")
_FLIP_SEVEN_LEVELS = {
    "easy": "Keeps any tick, or reflips a few coins and hopes.",
    "medium": "Goes for whichever box is likeliest.",
    "hard": "Plans ahead, to fill its sheet in the fewest turns.",
    "perfect": "Plays to win. With more than two players, or a huge sheet, it plays as hard.",
}
_UNSOLVED = "Goes for the rare boxes first. The best play for these rules is not known."
_FLIPD_LEVELS = {
    "easy": "Plays any card that it may.",
    "medium": "Plays every copy of its highest number that fits.",
    "hard": "Remembers the cards, and plans ahead.",
}


class Seat(NamedTuple):
    name: str
    bot: str | None = None
    """A level, OWN and a function's name, or None for a person."""

    @property
    def tag(self) -> str:
        if self.bot is None:
            return ""
        return "your bot" if self.bot.startswith(OWN) else f"{self.bot} bot"


def levels_of(rules: Rules) -> dict[str, str]:
    """Each level and what it is like."""
    if isinstance(rules, flipd.Rules):
        return _FLIPD_LEVELS
    if rules._why_not_modelled():
        return _FLIP_SEVEN_LEVELS | dict.fromkeys(("hard", "perfect"), _UNSOLVED)
    return _FLIP_SEVEN_LEVELS


async def level_bot(rules: Rules, players: int, level: str) -> Bot:
    """The bot for a level. Only the perfect one may need a while to get ready."""
    if not isinstance(rules, flipseven.Rules):
        bots: dict[str, Bot] = {"medium": flipd.bots.greedy, "hard": flipd.bots.expert}
        return bots.get(level, random_bot)
    from flipkit.flipseven.solver.duel import can_duel, duel_async  # loads NumPy

    duel = None
    if level == "perfect" and can_duel(rules, players):
        duel = await duel_async(rules)
    return flipseven.opponents(rules, players, duel=duel)[level].bot


def seat_list(rules: Rules, given: object) -> tuple[tuple[Seat, ...], dict[str, Bot]]:
    """The seats that a notebook line such as ["Ada", my_bot, "hard"] means, and its own bots."""
    if not isinstance(given, list | tuple):
        raise FlipkitError(f'seats is {given!r}. Give a list, such as ["Ada", "hard"].')
    own: dict[str, Bot] = {}
    seats = []
    for item in given:
        if callable(item):
            name = _unused(name_of(item).strip("<>"), [key.removeprefix(OWN) for key in own])
            own[OWN + name] = item
            seats.append(Seat(name, OWN + name))
        elif not isinstance(item, str):
            raise FlipkitError(
                f"{item!r} can't take a seat. Give a name, a bot function (uncalled), "
                f"or a level: {', '.join(levels_of(rules))}."
            )
        elif item in _FLIP_SEVEN_LEVELS:
            seats.append(Seat("", item))
        else:
            seats.append(Seat(item))
    return check_seats(rules, seats, own), own


def check_seats(rules: Rules, seats: Sequence[Any], own: Container[str]) -> tuple[Seat, ...]:
    """(name, bot) pairs as seats, each with a name of its own."""
    rules._check_players(len(seats))
    checked: list[Seat] = []
    for number, (typed, bot) in enumerate(seats, 1):
        if bot is not None and bot not in levels_of(rules) and bot not in own:
            raise FlipkitError(_no_such_bot(rules, str(bot)))
        taken = [seat.name for seat in checked]
        name = " ".join(str(typed).split())[:_LONGEST_NAME]
        if not name and bot:
            name = next(spare for spare in _BOT_NAMES if spare not in taken)
        checked.append(Seat(_unused(name or f"Player {number}", taken), bot))
    return tuple(checked)


def _no_such_bot(rules: Rules, bot: str) -> str:
    if bot.startswith(OWN):
        name = bot.removeprefix(OWN)
        return f"this game needs the bot {name}. Open it on a board with {name} in its seats."
    return f"{rules.title} has no {bot!r} bot. Choose from: {', '.join(levels_of(rules))}."


def _unused(name: str, taken: Sequence[str]) -> str:
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(choice for choice in (name, *numbered) if choice not in taken)


def default_seats(start: object) -> list[str]:
    """One person, in the seat that is to move, against medium bots."""
    if not isinstance(start, State):
        return ["", "medium"]
    return ["" if seat == start.player else "medium" for seat in range(start.players)]
