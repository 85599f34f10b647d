"""The teacher's League tab: every entry scored afresh, what to hide, and the wall's controls."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from flipkit.classroom.league import final, scoring
from flipkit.classroom.league.entry import Entry
from flipkit.classroom.league.files import Found, entries_in_file, entries_in_text
from flipkit.classroom.league.paper import PaperBoard
from flipkit.classroom.league.roll import EVERYONE, Roll
from flipkit.classroom.league.standings import Line, ranked
from flipkit.classroom.rooms import TEACHER, TaughtClass
from flipkit.errors import FlipkitError
from flipkit.files import decode
from flipkit.stepping import Steps, finish_async
from flipkit.tables import csv_bytes
from flipkit_widgets.classroom.league._final import Final
from flipkit_widgets.classroom.league._watching import Watching
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.kit import Upload, action

_ON_THE_WALL = {"show": "league"}
_MOST_PROBLEMS = 100


class LeagueDesk(Watching):
    """With no `taught` class, it works from files and codes, and the browser keeps them."""

    _module = "desk.js"

    def __init__(self, taught: TaughtClass | None) -> None:
        self._class = taught
        self._paper = PaperBoard(self._keep_soon)
        self._roll = Roll(taught.board if taught else self._paper)
        self._stage: Final | None = None
        self._is_unsaved = False
        super().__init__(storage_key=None if taught else "teacher-league")

    def _catch_up(self, saved: Any) -> bool:
        self._paper.restore(saved or {})
        return True

    def _keep_soon(self) -> None:
        """At the next refresh, so that seventy files make one save."""
        self._is_unsaved = True

    # Entries from files and codes.

    @action
    async def _add_files(self, files: list[Upload]) -> dict[str, Any]:
        found = (each for file in files for each in entries_in_file(file.name, file.data))
        return await finish_async(self._adding(found))

    @action
    async def _add_codes(self, files: list[Upload]) -> dict[str, Any]:
        """Pasted text, which comes as a file does because it may be long."""
        found = (each for file in files for each in entries_in_text(decode(file.data)))
        return await finish_async(self._adding(found))

    def _adding(self, found: Iterable[Found]) -> Steps[dict[str, Any]]:
        members = {m.student: m.id for m in self._class.members() if m.is_in} if self._class else {}
        added, older, problems = 0, 0, []
        for where, entry in found:
            try:
                if isinstance(entry, FlipkitError):
                    raise entry
                is_added = self._add(entry, members.get(entry.author, TEACHER))
                added, older = added + is_added, older + (not is_added)
            except FlipkitError as cause:
                problems.append([where[-80:], str(cause)])
            yield
        self._refresh()
        refused = {"refused": len(problems), "problems": problems[:_MOST_PROBLEMS]}
        return {"added": added, "older": older, **refused}

    def _add(self, entry: Entry, member: int) -> bool:
        there = self._roll.entry_like(entry, member)
        is_old = there is not None and (there.made > entry.made or there == entry)
        return not is_old and self._roll.enter(entry, member)

    @action
    def _remove(self, who: str) -> None:
        """One that came from a file. A member's is hidden instead, or they would just resend it."""
        self._roll.withdraw(str(who))
        self._refresh()

    @action
    def _hide(self, who: str, what: str) -> None:
        self._roll.hide(str(who), what)
        self._refresh()

    @action
    async def _export(self) -> None:
        lines = self._in_order((await finish_async(self._roll.checking())).lines)
        rows = [(line.place or "hidden", line.student, line.name, line.turns) for line in lines]
        head = ("Place", "Student", "Bot", "Expected turns")
        self._download("league.csv", csv_bytes([head, *rows]), "text/csv")

    # The wall.

    @action
    def _present(self, what: str) -> None:
        """The "standings" or a new "final": on the class's wall, or else here."""
        self._work(lambda: self._presenting(what), "present")

    def _presenting(self, what: str) -> Steps[None]:
        if what == "final":
            yield from final.starting(self._roll)
        else:
            self._roll.final = None
        if self._class:
            self._class.board.pin("setting", "wall", _ON_THE_WALL)
        else:
            self._stage = self._stage or Final(None, self._paper)
        self._refresh()

    @action
    def _stop_presenting(self) -> None:
        self._cancel("present")
        if self._class and self._has_the_wall():
            self._class.board.pin("setting", "wall", None)
        stage, self._stage = self._stage, None
        self._shown = self._shown | {"stage": None}
        if stage:
            stage.close()
        self._refresh()

    def _has_the_wall(self) -> bool:
        return bool(self._class and self._class.board.value("setting", "wall") == _ON_THE_WALL)

    # Showing.

    def _stamp(self) -> object:
        return [self._class and self._class.version(), self._roll.stamp(), self._has_the_wall()]

    def _refreshing(self) -> Steps[None]:
        if self._is_unsaved:
            self._is_unsaved = False
            self._save(self._paper.to_data())
        checked = yield from self._roll.checking()
        best = yield from scoring.solving()
        self._shown = {
            "lines": [asdict(line) for line in self._in_order(checked.lines)],
            "hidden": self._roll.hidden(),
            "everyone": EVERYONE,
            "refused": checked.refused,
            "best": best,
            "is_live": self._class is not None,
            "reach": reach(),
            "wall": self._has_the_wall() and ("final" if self._roll.final else "standings"),
            "stage": self._stage and self._stage.model_id,
        }

    def _in_order(self, lines: list[Line]) -> list[Line]:
        """With the places that the class sees. Hidden entries come last, and have none."""
        out = {who for who, what in self._roll.hidden().items() if what == "entry"}
        placed = ranked(line for line in lines if line.who not in out)
        return placed + [replace(line, place=0) for line in ranked(lines) if line.who in out]

    def close(self) -> None:
        if stage := getattr(self, "_stage", None):
            stage.close()
        super().close()
