"""The class page. It finds the right room, and shows that room's widget."""

import re
from contextlib import suppress
from typing import Any

import traitlets

from flipkit.classroom.pace import Pace
from flipkit.classroom.rooms import (
    Room,
    SharedTable,
    TaughtClass,
    database,
    hand_over,
    is_in_use,
    room_with_invite,
    rooms_of,
    use_pass,
)
from flipkit.classroom.rooms.rooms import checked_nickname
from flipkit.course.outline import entry
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom import _table_games
from flipkit_widgets.classroom._coins import Coins
from flipkit_widgets.classroom.joining import Joining
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.kit import Widget, action

_PASTED = "pasted"
_CORNERS = ("arcade", "league")


class ClassPage(Joining):
    """Join a class, open one on the projector, or sit at a table with friends."""

    _module = "page.js"
    _home: Any = traitlets.Dict().tag(sync=True)
    _showing: Any = traitlets.Dict().tag(sync=True)
    _onward = traitlets.Unicode().tag(sync=True)
    """A page to go on to."""

    def __init__(self) -> None:
        self._child: Widget | None = None
        self._invited: Room | None = None
        super().__init__()

    def _opened(self) -> None:
        self._student.be(self._person)
        with self._guard():
            self._follow(**{name: self._query.get(name, "") for name in ("join", "show", "key")})
        if self._child is None:
            self._show_home()
        super()._opened()
        if not self._problem:
            self._remember()

    def _follow(self, join: str, show: str, key: str) -> None:
        """Go where the link says, or else to where this browser last was.

        Only an address leads to the teacher's view, so reloading the wall can never show it.
        """
        wanted = join or self._query.get("class") or ("" if show else self._student.showing)
        room = room_with_invite(database(), wanted) if wanted and is_in_use() else None
        if room is None and (join or self._query.get("class")):
            raise FlipkitError("That link's class or table has gone. Ask for a new link.")
        if room and key:
            self._use_key(use_pass(database(), room, key))
        if show in _CORNERS:
            self._visit(show)
        elif show == "files":
            self._run_the_room()
        elif show == "teacher":
            self._run_the_room(room.invite if room else self._student.joined)
        elif wanted == _PASTED:
            self._pool_codes()
        elif room and room.kind == "table":
            self._found(room)
        elif room and join:
            self._invited = room
            if not TaughtClass.of(database(), self._student.teacher, self._student.showing):
                self._student.showing = ""  # or a reload would go back to last week's table
        elif room:
            self._teach(room.invite)

    def _joined(self) -> None:
        if today := self._today():
            self._onward = today["page"]

    def _looked(self) -> None:
        if self._home and self._home["today"] != self._today():
            self._describe_home()

    def _today(self) -> dict[str, str] | None:
        """The lesson that the teacher has chosen, if this server still has it."""
        with suppress(FlipkitError):
            if (seat := self._student.seat()) and (number := Pace(seat[0]).lesson):
                lesson = entry(number)
                return {"page": lesson.name, "title": lesson.title}
        return None

    def _membership_changed(self) -> None:
        if (
            self._invited
            and self._membership["title"]
            and self._student.joined == self._invited.invite
        ):
            self._invited = None
            self._joined()
        if isinstance(self._child, Coins):
            self._child.follow_student()
        self._describe_home()

    @action
    def _go_home(self) -> None:
        if self._showing.get("view") in ("projector", "table"):
            self._student.showing = ""
        self._remember()
        self._show_home()

    @action
    def _rename(self, nickname: str) -> None:
        self._name_the_person(checked_nickname(nickname) if str(nickname).strip() else "")
        self._person_changed()

    @action
    def _visit(self, corner: str) -> None:
        if corner == "arcade":
            from flipkit_widgets.classroom.arcade import Arcade

            self._show(corner, Arcade(self._student, self._go_home, self._remember), show=corner)
        else:
            from flipkit_widgets.classroom.league import League

            self._show("league", League(self._student, self._go_home), show="league")

    # Tables.

    @action
    def _open_table(
        self, game: str, players: int, level: str, nickname: str, house: Any = (), code: str = ""
    ) -> None:
        rules = _table_games.chosen(game, level, house, str(code))
        self._student.nickname = checked_nickname(nickname)
        if isinstance(self._child, Coins):  # and not the second half of a double click
            table = SharedTable.open(database(), self._student.secret, rules, players, level)
            self._found(table.room)

    def _found(self, room: Room) -> None:
        from flipkit_widgets.classroom._table import Table

        table = Table(SharedTable(database(), room), self._student, self._remember, self._go_home)
        self._enter("table", table, room.invite)

    # Teaching.

    @action
    def _open_class(self, title: str) -> None:
        if isinstance(self._child, Coins):
            self._teach(TaughtClass.open(database(), self._student.teacher, title).room.invite)

    @action
    def _teach(self, invite: str) -> None:
        from flipkit_widgets.classroom.projector import Projector

        wall = Projector(self._own(invite), self._go_home, self._student.teacher)
        self._enter("projector", wall, invite)

    @action
    def _run_the_room(self, invite: str = "") -> None:
        """With no class, it works from files."""
        from flipkit_widgets.classroom.teacher import TeachersView

        taught = self._own(invite) if invite else None
        view = TeachersView(taught, self._go_home, self._student.teacher if taught else "")
        address = {"show": "teacher", "class": invite} if taught else {"show": "files"}
        self._show("teacher", view, **address)

    def _own(self, invite: str) -> TaughtClass:
        if taught := TaughtClass.of(database(), self._student.teacher, invite):
            return taught
        raise FlipkitError("That class was not opened in this browser, or has been deleted.")

    @action
    def _pool_codes(self) -> None:
        from flipkit_widgets.classroom.projector import Projector

        self._enter("projector", Projector(None, self._go_home), _PASTED)

    @action
    def _use_key(self, key: str) -> bool:
        """Carry on teaching from another browser."""
        key = str(key).strip().lower()
        if not re.fullmatch("[0-9a-f]{32}", key) or not rooms_of(database(), "class", key):
            raise FlipkitError("No class has that key. Copy it again, from the class's Manage box.")
        hand_over(database(), self._student.teacher, key)
        self._student.teacher = key
        self._remember()
        self._describe_home()
        return True

    # Showing.

    def _show_home(self) -> None:
        self._show("home", Coins(self._student, self._deliver))
        self._describe_home()

    def _enter(self, view: str, child: Widget, showing: str) -> None:
        self._student.showing = showing
        self._remember()
        self._show(view, child)

    def _show(self, view: str, child: Widget, **address: str) -> None:
        """The page keeps `address` as its query, for a reload."""
        old, self._child = self._child, child
        self._showing = {"view": view, "child": child.model_id, "address": address}
        if old is not None:
            old.close()

    def _describe_home(self) -> None:
        classes: list[Room] = []
        with self._guard():
            classes = rooms_of(database(), "class", self._student.teacher) if is_in_use() else []
        invited = self._invited
        self._home = {
            "reach": reach(),
            "invited": invited and {"title": invited.title, "invite": invited.invite},
            "today": self._today(),
            "classes": [[room.invite, room.title] for room in classes],
            "games": _table_games.menu(),
        }

    def close(self) -> None:
        if child := getattr(self, "_child", None):
            child.close()
        super().close()
