"""A table on a shared server: who holds each seat, and the moves of the deal in play.

It knows no game's rules. It makes sure that each position gets one move, from the right seat.
"""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from flipkit.classroom.rooms._database import Database
from flipkit.classroom.rooms.rooms import Shared, checked_nickname, open_room
from flipkit.classroom.rooms.secrets import digest
from flipkit.errors import FlipkitError
from flipkit.game import Rules

AWAY_AFTER = 15  # seconds since a seat's page was last heard from
IDLE_AFTER = 90  # seconds of keeping everyone waiting


class Position(NamedTuple):
    deal: int
    moves: int


class Place(NamedTuple):
    name: str
    """Empty if the seat is nobody's."""
    is_bot: bool
    is_mine: bool
    has_left: bool
    """May the others hand this person's seat to a bot?"""


@dataclass(frozen=True)
class Snapshot:
    """The whole table at one moment. `opening` gives away every card, so it stays in the kernel."""

    version: int
    rules: Any
    level: str
    deal: int
    opening: Any
    turn: int | None
    moves: tuple[str, ...]
    places: tuple[Place, ...]

    @property
    def position(self) -> Position:
        return Position(self.deal, len(self.moves))

    @property
    def my_seat(self) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.is_mine), None)


class SharedTable(Shared):
    @classmethod
    def open(
        cls, db: Database, owner: str, rules: Rules, players: int, level: str, recipe: Any = None
    ) -> Self:
        """`recipe` is stored in the rules' place, where their own data would only name a part."""
        rules._check_players(players)
        with db.transaction():
            room = open_room(db, "table", rules.title, owner)
            sql = "INSERT INTO tables (room, rules, level) VALUES (?, ?, ?)"
            db.run(sql, room.invite, json.dumps(recipe or rules._to_data()), level)
            for seat in range(players):
                db.run("INSERT INTO seats (room, seat) VALUES (?, ?)", room.invite, seat)
        return cls(db, room)

    def look(self, secret: str) -> Snapshot:
        with self._db.transaction(writing=False):
            return self._look(secret)

    def sit(self, secret: str, nickname: object) -> None:
        """Take the first free seat, or one's own back from a bot."""
        nickname = checked_nickname(nickname)
        with self._db.transaction():
            table = self._look(secret)
            seat = table.my_seat
            if seat is None:
                if table.turn is not None:  # or a player could look at a bot's hand
                    raise FlipkitError("The game is under way. You can sit down when it ends.")
                free = [n for n, place in enumerate(table.places) if place.is_bot]
                seat = min(free, key=lambda n: bool(table.places[n].name), default=None)
            if seat is None:
                raise FlipkitError("Every seat is taken. You can watch, or open another table.")
            self._set(seat, name=nickname, secret=digest(secret), is_bot=False, seen=time.time())

    def leave(self, secret: str) -> None:
        with self._db.transaction():
            table = self._look(secret)
            if table.my_seat is not None:
                self._give_to_a_bot(table, table.my_seat)

    def replace(self, secret: str, seat: int) -> None:
        """Hand the seat of someone who has left to a bot."""
        with self._db.transaction():
            table = self._seated(secret)
            if seat not in range(len(table.places)) or not table.places[seat].has_left:
                raise FlipkitError("That player is still here, so the seat stays theirs.")
            self._give_to_a_bot(table, seat)

    def still_here(self, secret: str) -> None:
        sql = "UPDATE seats SET seen = ? WHERE room = ? AND secret = ?"
        self._db.run(sql, time.time(), self._id, digest(secret))

    def deal(self, secret: str, at: Position, opening: object, turn: int) -> bool:
        """Begin the next deal. Gives False if someone else just has."""
        with self._db.transaction():
            table = self._seated(secret)
            if table.position != at or table.turn is not None:
                return False
            self._db.run("DELETE FROM moves WHERE room = ?", self._id)
            sql = "UPDATE tables SET deal = deal + 1, opening = ?, turn = ? WHERE room = ?"
            self._db.run(sql, json.dumps(opening), turn, self._id)
            self._changed()
        return True

    def play(
        self, secret: str | None, at: Position, moves: Sequence[str], turn: int | None
    ) -> bool:
        """Add a move and the luck that follows it, and pass the turn on. A bot has no secret.

        Gives False, and changes nothing, if the table has moved on or the turn is another's.
        """
        with self._db.transaction():
            table = self._look(secret or "")
            if table.position != at or table.turn is None:
                return False
            place = table.places[table.turn]
            if not (place.is_bot if secret is None else place.is_mine and not place.is_bot):
                return False
            for number, move in enumerate(moves, at.moves):
                self._db.run("INSERT INTO moves VALUES (?, ?, ?)", self._id, number, move)
            self._db.run("UPDATE tables SET turn = ? WHERE room = ?", turn, self._id)
            self._changed()
        return True

    def _look(self, secret: str) -> Snapshot:
        self._must_exist()
        version, changed, rules, level, deal, opening, turn = self._db.first(
            "SELECT version, changed, rules, level, deal, opening, turn"
            " FROM rooms JOIN tables ON room = invite WHERE invite = ?",
            self._id,
        )
        now, mine, places = time.time(), digest(secret), []
        sql = "SELECT seat, name, secret, is_bot, seen FROM seats WHERE room = ? ORDER BY seat"
        for seat, name, holder, is_bot, seen in self._db.run(sql, self._id):
            is_gone = now - seen > AWAY_AFTER or (seat == turn and now - changed > IDLE_AFTER)
            places.append(Place(name, bool(is_bot), holder == mine, is_gone and not is_bot))
        rows = self._db.run("SELECT move FROM moves WHERE room = ? ORDER BY number", self._id)
        moves = tuple(move for (move,) in rows)
        rules, opening = json.loads(rules), opening and json.loads(opening)
        return Snapshot(version, rules, level, deal, opening, turn, moves, tuple(places))

    def _seated(self, secret: str) -> Snapshot:
        table = self._look(secret)
        if table.my_seat is None:
            raise FlipkitError("Only someone with a seat can do that. Sit down first.")
        return table

    def _give_to_a_bot(self, table: Snapshot, seat: int) -> None:
        """In the middle of a deal the seat stays theirs to take back. Otherwise it is freed."""
        freed = {"name": "", "secret": None} if table.turn is None else {}
        self._set(seat, is_bot=True, **freed)

    def _set(self, seat: int, **columns: object) -> None:
        changes = ", ".join(f"{name} = ?" for name in columns)
        sql = f"UPDATE seats SET {changes} WHERE room = ? AND seat = ?"
        self._db.run(sql, *columns.values(), self._id, seat)
        self._changed()
