"""The teacher's page: the class's results as they arrive. What is hidden is never sent to it."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

import traitlets

from flipkit.classroom import Pool
from flipkit.classroom.codes.checks import check_in, forms_by_activity
from flipkit.classroom.rooms import PastedClass, TaughtClass, copy_in, database
from flipkit.course.before_after import report
from flipkit.errors import FlipkitError
from flipkit.tables import csv_bytes, xlsx_bytes
from flipkit_widgets.classroom import keeping
from flipkit_widgets.classroom._piles import Piles, entry_id, people
from flipkit_widgets.classroom.server import invitation, reach
from flipkit_widgets.kit import Upload, Widget, action

_LOOK_EVERY = 0.15  # seconds
_REVEALS = ("nothing", "class", "exact")
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Projector(Widget):
    """With no `taught` class, it pools pasted codes and the browser keeps them."""

    _module = "projector.js"
    _shown: Any = traitlets.Dict().tag(sync=True)
    _chart = traitlets.Unicode().tag(sync=True)

    def __init__(self, taught: TaughtClass | None, on_leave: Callable[[], None], key: str = ""):
        self._class: TaughtClass | PastedClass = taught or PastedClass()
        self._on_leave, self._teachers_key = on_leave, key
        self._settings: dict[str, Any] = {"names": True, "reveal": "exact", "pile": ""}
        self._piles, self._check_keys = Piles(), forms_by_activity()
        self._version: int | None = None
        super().__init__(storage_key=f"projector-{taught.room.code if taught else 'pasted'}")

    def _restore(self, saved: Any) -> None:
        if isinstance(self._class, PastedClass):  # the first release kept a list, as "codes"
            self._class = PastedClass([*saved.get("codes", ()), *saved.get("pasted", {}).items()])
        self._change(**saved.get("settings", {}))

    def _catch_up(self, saved: Any) -> bool:
        self._restore(saved or {})
        self._show()
        return True

    def _opened(self) -> None:
        with self._guard():
            self._show()
        if self._class.room:
            self._spawn(self._watch())

    async def _watch(self) -> None:
        while self._version is not None:
            await asyncio.sleep(_LOOK_EVERY)
            with self.hold_sync(), self._guard():
                if self._class.version() != self._version:
                    self._show()

    @action
    def _invitation(self, page: str) -> dict[str, Any] | None:
        return invitation(self._class.room, page) if self._class.room else None

    @action
    def _set(self, **settings: Any) -> None:
        self._change(**settings)
        self._changed()

    def _change(self, **settings: Any) -> None:
        now = self._settings | settings
        if now["reveal"] not in _REVEALS:
            raise FlipkitError(f"Choose what to reveal from: {', '.join(_REVEALS)}.")
        self._settings = {"names": bool(now["names"]), "reveal": now["reveal"], "pile": now["pile"]}

    @action
    def _upload(self, files: list[Upload]) -> bool:
        reports = [self._class.read(file.data) for file in files]
        problems = [f"{each.where}: {each.reason}" for found in reports for each in found.problems]
        summary = " ".join(found.summary for found in reports)
        self._emit("found", {"summary": summary, "problems": problems[:20]})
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
    def _erase(self, student: int | str) -> None:
        """A member's number, or the id of someone whose codes were pasted."""
        if isinstance(student, str):
            self._class.remove_author(student)
        elif isinstance(self._class, TaughtClass):
            keeping.erase(self._class, int(student))
        self._announce("Erased.")
        self._changed()

    @action
    def _personal_code(self, member: int) -> str:
        """Sent only when the teacher asks for it, since the page may be on the wall."""
        room = self._class.room
        if room and (copy := copy_in(database(), room, int(member))):
            return copy.code
        raise FlipkitError(
            "This class has no copy of that student's work, so they have no code. "
            "They may have joined another class since."
        )

    @action
    def _export(self, kind: str) -> None:
        pool = Pool(entry.result for entry in self._class.entries())
        tables = pool.tables(names=self._settings["names"])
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
    def _key(self) -> str:
        """For the clipboard. It is never drawn, since the page may be on the wall."""
        return self._teachers_key

    @action
    def _delete(self) -> None:
        self._class.delete()
        self._save(None)

    @action
    def _leave(self) -> None:
        self._on_leave()

    @property
    def _title(self) -> str:
        return self._class.room.title if self._class.room else "Pooled results"

    def _changed(self) -> None:
        pasted = self._class.to_data() if isinstance(self._class, PastedClass) else {}
        self._save({"settings": self._settings, "pasted": pasted})
        self._show()

    def _show(self) -> None:
        self._version = self._class.version()
        names, reveal = self._settings["names"], self._settings["reveal"]
        entries = self._class.entries()
        piles = self._piles.update(entries)
        pile = piles.get(str(self._settings["pile"])) or next(iter(piles.values()), None)
        self._shown = {
            **self._settings,
            "title": self._title,
            "is_shared": self._class.room is not None,
            "is_gone": self._version is None,
            "pile": pile and pile.id,
            "piles": [[each.id, each.group.title, each.count] for each in piles.values()],
            "entries": pile.rows(names, values=reveal != "nothing") if pile else [],
            "people": people(self._class.members(), entries, pile, names),
            "has_check": any(entry.result.activity in self._check_keys for entry in entries),
            "keeps_copies": self._class.room is not None and reach() == "lan",
        }
        self._chart = ""  # and so it stays if a result can't be drawn, which can then be removed
        if pile and reveal != "nothing":
            self._chart = self._piles.chart(pile, with_exact=reveal == "exact")
