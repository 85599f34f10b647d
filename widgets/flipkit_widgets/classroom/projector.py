"""The wall: the class's results as they arrive. What is hidden is never sent to it."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

import traitlets

from flipkit.activities import new_author
from flipkit.classroom import Pool, Result
from flipkit.classroom.codes.checks import check_in, forms_by_activity
from flipkit.classroom.rooms import PastedClass, TaughtClass
from flipkit.classroom.wall import KINDS, Wall, quotes
from flipkit.course.before_after import report
from flipkit.errors import FlipkitError
from flipkit.tables import csv_bytes, xlsx_bytes
from flipkit_widgets.classroom._piles import Piles, entry_id, people, pile_id
from flipkit_widgets.classroom._throws import Upload as Flipped
from flipkit_widgets.classroom.server import invitation, reach
from flipkit_widgets.classroom.teaching import Teaching
from flipkit_widgets.kit import Upload, Widget, action

_LOOK_EVERY = 0.15  # seconds
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SHEET = "The teacher's sheet"


class Projector(Teaching):
    """With no `taught` class, it pools pasted codes and the browser keeps them.

    With no `on_leave`, it is a tab of the teacher's view, and steers the wall from there.
    """

    _module = "projector.js"
    _shown: Any = traitlets.Dict().tag(sync=True)
    _chart = traitlets.Unicode().tag(sync=True)
    _flips_box = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, taught: TaughtClass | None, on_leave: Callable[[], None] | None, key: str = ""
    ) -> None:
        self._on_leave, self._wall = on_leave, Wall(taught.board if taught else None)
        self._piles, self._check_keys = Piles(), forms_by_activity()
        self._seen: object = None
        self._final: Widget | None = None
        self._box: Any = None
        name = f"projector-{taught.room.code if taught else 'pasted'}"
        super().__init__(taught, key, storage_key=name)

    def _restore(self, saved: Any) -> None:
        if isinstance(self._class, PastedClass):  # the first release kept a list, as "codes"
            self._class = PastedClass([*saved.get("codes", ()), *saved.get("pasted", {}).items()])
        self._wall.restore(saved.get("settings", {}))

    def _catch_up(self, saved: Any) -> bool:
        self._restore(saved or {})
        self._show()
        return True

    def _opened(self) -> None:
        with self._guard():
            self._show()
        if self._taught:
            self._spawn(self._watch())

    async def _watch(self) -> None:
        while not self._shown.get("is_gone"):
            await asyncio.sleep(_LOOK_EVERY)
            with self.hold_sync(), self._guard():
                if self._stamp() != self._seen:
                    self._show()

    def _stamp(self) -> object:
        return self._class.version(), self._taught and self._taught.board.stamp(*KINDS)

    @action
    def _invitation(self, page: str) -> dict[str, Any] | None:
        return invitation(self._class.room, page) if self._class.room else None

    @action
    def _set(self, names: object = None, pile: object = None, reveal: object = None) -> None:
        """A reveal names its pile, so that it can't fall on one that the teacher hasn't seen."""
        if names is not None:
            self._wall.set("names", bool(names))
        if pile is not None:
            self._wall.set("pile", str(pile)[:600])
        if reveal is not None:
            self._wall.reveal(
                str((self._shown.get("pile") or "") if pile is None else pile), str(reveal)
            )
        self._changed()

    @action
    def _show_charts(self) -> None:
        self._wall.show_charts()
        self._show()

    @action
    def _upload(self, files: list[Upload]) -> bool:
        """Gives whether every code was read."""
        reports = [self._class.read(file.data) for file in files]
        problems = [
            [each.where, each.text if self._wall.shows_names else "", each.reason]
            for found in reports
            for each in found.problems
        ]
        summary = " ".join(found.summary for found in reports)
        self._emit("found", {"summary": summary, "problems": problems[:20]})
        self._changed()
        return not problems

    @action
    def _new_flips_box(self) -> None:
        from flipkit_widgets.flips import FlipsUpload

        old, self._box = self._box, FlipsUpload()
        self._flips_box = self._box.model_id
        if old:
            old.close()

    @action
    def _add_flips(self) -> bool:
        """The teacher's own sheet goes into the same charts as a student's."""
        if self._box is None or self._box.value is None:
            raise FlipkitError("Choose a file of flips first, and answer any question about it.")
        author = new_author()
        results = [
            Result(activity, "tally", tally, author=author, nickname=_SHEET)
            for activity, tally in Flipped.of(self._box.value).tallies().items()
            if tally
        ]
        there = {(r.activity, r.value) for r, _ in self._class.entries() if r.nickname == _SHEET}
        if all((result.activity, result.value) in there for result in results):
            raise FlipkitError("That sheet is on the wall already. Manage can remove it.")
        self._class.read("\n".join(result.code for result in results))
        self._wall.set("pile", pile_id(results[-1]))
        self._wall.show_charts()
        self._new_flips_box()
        self._changed()
        return True

    @action
    def _remove(self, entry: str) -> None:
        for result, _ in self._class.entries():
            if entry_id(result) == entry:
                self._class.remove(result.key)
        self._announce("Removed.")
        self._changed()

    @action
    def _export(self, kind: str) -> None:
        pool = Pool(entry.result for entry in self._class.entries())
        tables = pool.tables(names=self._wall.shows_names)
        name = re.sub(r"\W+", "-", self._title).strip("-") or "class"
        if kind == "xlsx":
            self._download(f"{name}.xlsx", xlsx_bytes(tables), _XLSX)
        else:
            self._download(f"{name}.csv", csv_bytes(tables["Results"]), "text/csv")

    @action
    def _check(self) -> dict[str, Any] | None:
        """Sent only when the teacher asks for it, since it names what the lessons will show."""
        return report.for_a_page(check_in(entry.result for entry in self._class.entries()))

    @action
    def _delete(self) -> None:
        self._class.delete()
        self._save(None)

    @action
    def _leave(self) -> None:
        if self._on_leave:
            self._on_leave()

    @property
    def _title(self) -> str:
        return self._class.room.title if self._class.room else "Pooled results"

    def _changed(self) -> None:
        if isinstance(self._class, PastedClass):
            self._save({"settings": self._wall.settings, "pasted": self._class.to_data()})
        self._show()

    def _show(self) -> None:
        self._seen, wall = self._stamp(), self._wall
        wall.look()
        names, entries = wall.shows_names, self._class.entries()
        piles = self._piles.update(entries)
        pile = piles.get(str(wall.settings.get("pile"))) or next(iter(piles.values()), None)
        reveal = wall.revealed(pile.id, pile.is_prediction) if pile else wall.revealed("", False)
        self._shown = {
            "names": names,
            "reveal": reveal,
            "title": self._title,
            "invite": self._taught and self._taught.room.invite,
            "is_shared": self._taught is not None,
            "is_remote": self._on_leave is None,
            "is_gone": self._class.version() is None,
            "pile": pile and pile.id,
            "piles": [[each.id, each.group.title, each.count] for each in piles.values()],
            "entries": pile.rows(names, values=reveal != "nothing") if pile else [],
            "people": people(self._class.members(with_set_aside=True), entries, pile, names),
            "has_check": any(entry.result.activity in self._check_keys for entry in entries),
            "keeps_copies": self._taught is not None and reach() == "lan",
            **self._guest(),
        }
        self._chart = ""  # and so it stays if a result can't be drawn, which can then be removed
        if pile and reveal != "nothing":
            self._chart = self._piles.chart(pile, with_exact=reveal == "exact")

    def _guest(self) -> dict[str, Any]:
        """What is on the wall in place of the charts."""
        guest = self._wall.guest
        if self._taught and guest.get("show") == "league":
            if self._final is None and self._on_leave:
                from flipkit_widgets.classroom.league import Final

                self._final = Final(self._taught)
            return {"guest": "league", "final": self._final and self._final.model_id}
        if self._final:
            self._final.close()
            self._final = None
        chosen = self._taught and guest.get("place") and quotes(self._taught.board, guest["place"])
        return {"guest": "writing", "quotes": chosen} if chosen else {}

    def close(self) -> None:
        for child in (getattr(self, "_final", None), getattr(self, "_box", None)):
            if child:
                child.close()
        super().close()
