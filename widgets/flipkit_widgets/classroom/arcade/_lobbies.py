"""Tables that are waiting for players. Each host pins one note, so classmates need no join code."""

from contextlib import suppress
from typing import NamedTuple

from flipkit.classroom.arcade.entries import Design
from flipkit.classroom.arcade.shelves import ClassShelf
from flipkit.classroom.rooms import Noticeboard, Room, SharedTable, database, room_with_invite
from flipkit.errors import FlipkitError
from flipkit.faces import face_of
from flipkit.game import Rules
from flipkit_widgets.classroom.student import Student

_KIND, _VERSION = "arcade-table", 1


class Lobby(NamedTuple):
    design: str
    invite: str
    names: list[str]
    free: int


def waiting(board: Noticeboard) -> list[Lobby]:
    """Those with someone at them, a seat to spare, and no game begun."""
    lobbies = {}
    for note in board.notes(_KIND):
        match note.value:
            case {"version": 1, "design": str(design), "invite": str(invite)}:
                if invite not in lobbies:
                    lobbies[invite] = _lobby(design, invite)
    return [lobby for lobby in lobbies.values() if lobby]


def seat_for(
    shelf: ClassShelf, student: Student, design: Design, rules: Rules, invite: str
) -> Room:
    """Sit the student at that table, or with no invite at any of this design's, or at a new one."""
    invites = [each.invite for each in waiting(shelf.board) if each.design == design.key]
    rooms = (table_for(design, each) for each in invites if invite in ("", each))
    room, db = next(filter(None, rooms), None), database()
    if room is None and invite:
        raise FlipkitError("That table has filled up or started. Open another.")
    if room is None:
        level = face_of(rules).usual_level
        room = SharedTable.open(
            db, student.secret, rules, design.players, level, design.recipe
        ).room
    SharedTable(db, room).sit(student.secret_at(room), student.nickname)
    note = {"version": _VERSION, "design": design.key, "invite": room.invite}
    shelf.board.pin(_KIND, "", note, shelf.member)
    return room


def table_for(design: Design, invite: str) -> Room | None:
    """Only if this very design is played there, since its games will count as the design's."""
    if table := _table(invite):
        now = table.look("")
        if (now.rules, len(now.places)) == (design.recipe, design.players):
            return table.room
    return None


def leave(shelf: ClassShelf, student: Student, invite: str) -> None:
    shelf.board.pin(_KIND, "", None, shelf.member)
    if table := _table(invite):
        table.leave(student.secret_at(table.room))


def _table(invite: str) -> SharedTable | None:
    room = room_with_invite(database(), invite)
    return SharedTable(database(), room) if room and room.kind == "table" else None


def _lobby(design: str, invite: str) -> Lobby | None:
    with suppress(FlipkitError):  # it has just been deleted
        if table := _table(invite):
            now = table.look("")
            here = [place.name for place in now.places if not (place.is_bot or place.has_left)]
            free = sum(place.is_bot for place in now.places)
            if here and free and not now.deal:
                return Lobby(design, invite, here, free)
    return None
