"""Who sits at the table: people, flipkit's bots by level, and students' own bots."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from flipkit import FlipkitError
from flipkit.bots import name_of
from flipkit.faces import Face
from flipkit.game import Bot, State

OWN = "own:"
"""Begins the `bot` of a seat that a student's function fills."""

_LONGEST_NAME = 20
_BOT_NAMES = ("Pixel", "Bolt", "Gizmo", "Sprocket", "Nova", "Cog", "Servo", "Zip")
_LEVELS = ("easy", "medium", "hard", "perfect")  # never a person's name, whatever the game


class Seat(NamedTuple):
    name: str
    bot: str | None = None
    """A level, OWN and a function's name, or None for a person."""

    @property
    def tag(self) -> str:
        if self.bot is None:
            return ""
        return "your bot" if self.bot.startswith(OWN) else f"{self.bot} bot"


def seat_list(face: Face, given: object) -> tuple[tuple[Seat, ...], dict[str, Bot]]:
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
                f"or a level: {', '.join(face.levels())}."
            )
        elif item in _LEVELS or item in face.levels():
            seats.append(Seat("", item))
        else:
            seats.append(Seat(item))
    return check_seats(face, seats, own), own


def check_seats(face: Face, seats: Sequence[Any], own: Container[str]) -> tuple[Seat, ...]:
    """(name, bot) pairs as seats, each with a name of its own."""
    face.rules._check_players(len(seats))
    checked: list[Seat] = []
    for number, (typed, bot) in enumerate(seats, 1):
        if bot is not None and bot not in face.levels() and bot not in own:
            raise FlipkitError(_no_such_bot(face, str(bot)))
        taken = [seat.name for seat in checked]
        name = _tidied(str(typed))
        if not name and bot:
            name = next(spare for spare in _BOT_NAMES if spare not in taken)
        checked.append(Seat(_unused(name or f"Player {number}", taken), bot))
    return tuple(checked)


def with_name(seats: tuple[Seat, ...], student: str) -> tuple[Seat, ...]:
    """The first person who has no name takes the student's, unless they have a seat already."""
    name = _tidied(student)
    unnamed = [n for n, seat in enumerate(seats) if seat == Seat(f"Player {n + 1}")]
    if not name or not unnamed or name.casefold() in [seat.name.casefold() for seat in seats]:
        return seats
    return tuple(Seat(name) if n == unnamed[0] else seat for n, seat in enumerate(seats))


def seat_named(seats: Sequence[Seat], student: str) -> int | None:
    """The seat of the person who has the student's name."""
    name = _tidied(student).casefold()
    return next((n for n, s in enumerate(seats) if not s.bot and s.name.casefold() == name), None)


def _tidied(name: str) -> str:
    return " ".join(name.split())[:_LONGEST_NAME]


def _no_such_bot(face: Face, bot: str) -> str:
    if bot.startswith(OWN):
        name = bot.removeprefix(OWN)
        return f"this game needs the bot {name}. Open it on a board with {name} in its seats."
    return f"{face.rules.title} has no {bot!r} bot. Choose from: {', '.join(face.levels())}."


def _unused(name: str, taken: Sequence[str]) -> str:
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(choice for choice in (name, *numbered) if choice not in taken)


def default_seats(face: Face, start: object) -> list[str]:
    """One person, in the seat that is to move, against middling bots."""
    if not isinstance(start, State):
        return ["", *[face.usual_level] * (face.rules._usual_players - 1)]
    return ["" if seat == start.player else face.usual_level for seat in range(start.players)]
