"""The gradebook's page. The teacher's browser keeps what it is given, and nothing keeps marks."""

import asyncio
import copy
import json
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TYPE_CHECKING, Any

import traitlets

from flipkit.classroom.gradebook import sheets
from flipkit.classroom.gradebook.book import Book
from flipkit.classroom.gradebook.live import LiveClass
from flipkit.classroom.gradebook.matching import likely
from flipkit.classroom.gradebook.roster import Roster, read_roster
from flipkit.classroom.gradebook.saved import Marker, Refused, Saved
from flipkit.course.before_after import report
from flipkit.course.outline import entry
from flipkit.errors import FlipkitError
from flipkit.files import file_name
from flipkit.stepping import finish_async
from flipkit.tables import csv_bytes, xlsx_bytes
from flipkit.words import count_of
from flipkit_widgets.gradebook import _views
from flipkit_widgets.kit import Upload, Widget, action

if TYPE_CHECKING:
    from flipkit.classroom.rooms import TaughtClass

MOST_KEPT = 1_500_000
"""Characters, of the five million that a browser keeps for all of a site's classes and students."""
_LOOK_EVERY = 1.0  # seconds
_MOST_UNDONE = 20
_MARKED_AT_ONCE = 10
_ROSTERS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_GONE = "That student is no longer in the gradebook. Choose again."


class Gradebook(Widget):
    """With no `taught` class, it works from files alone."""

    _module = "gradebook.js"
    _term: Any = traitlets.Dict().tag(sync=True)
    _report: Any = traitlets.Dict().tag(sync=True)
    _news: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, taught: "TaughtClass | None" = None) -> None:
        self._live = LiveClass(taught) if taught else None
        self._title = taught.room.title if taught else ""
        self._saved, self._marker = Saved(), Marker()
        self._earlier: list[Saved] = []
        self._kept_works: dict[str, str] = {}
        self._chosen: int | None = None
        self._is_loading = bool(taught)
        super().__init__(storage_key=f"teacher-gradebook{f'-{taught.room.code}' if taught else ''}")
        self._show()

    def _catch_up(self, saved: Any) -> bool:
        unkept = self._saved.works.items() - self._kept_works.items()
        self._saved = Saved() if saved is None else Saved.from_data(saved)
        self._kept_works = dict(self._saved.works)
        self._saved.works |= {} if saved is None else dict(unkept)
        self._earlier, self._news = [], {}
        if len(unmarked := self._marker.unmarked(self._saved)) > _MARKED_AT_ONCE:
            self._term = self._term | {"isLoading": True}
            self._spawn(self._mark(unmarked), "marking")
        else:
            self._show()
        return True

    async def _mark(self, works: list[str]) -> None:
        """A term takes some seconds, and the rest of the page must not wait for it."""
        await finish_async(self._marker.paper(each) for each in works)
        self._show()

    def _opened(self) -> None:
        if self._live:
            self._spawn(self._watch(self._live))

    async def _watch(self, live: LiveClass) -> None:
        while True:
            began = perf_counter()
            with self._guard():
                if await finish_async(live.catch_up()) or self._is_loading:
                    self._is_loading = False
                    self._show()
            # This kernel may also be pacing the class, so a long look earns a long rest.
            await asyncio.sleep(min(max(_LOOK_EVERY, 3 * (perf_counter() - began)), 10))

    @action
    def _add(self, files: list[Upload]) -> None:
        """Whatever was dropped, of which a spreadsheet is taken for the roster."""
        rosters = [file for file in files if file.name.lower().endswith(_ROSTERS)]
        works = [(file.name, file.data) for file in files if file not in rosters]
        with self._changing() as saved:
            are_new, refused = self._marker.read(saved, works)
            said = [f"Read {count_of(len(are_new), 'hand-in')}."] if works else []
            if repeats := are_new.count(False):
                said.append(f"{count_of(repeats, 'repeat')}: each student's latest file counts.")
            self._chosen = None if are_new else self._chosen
            if rosters:
                said.append(self._read_roster(rosters[0], refused))
            refused += [(each.name, "A gradebook has one roster.") for each in rosters[1:]]
            self._tell(" ".join(said).strip(), refused)

    @action
    def _add_roster(self, files: list[Upload] | None = None, text: str = "") -> bool:
        file = files[0] if files else Upload("The names", str(text).encode(errors="replace"))
        refused: Refused = []
        with self._changing():
            self._tell(self._read_roster(file, refused), refused)
        return not refused

    def _read_roster(self, file: Upload, refused: Refused) -> str:
        try:
            self._saved.roster = read_roster(file.data)
        except FlipkitError as reason:
            refused.append((file.name, f"This can't be the roster: {reason}"))
            return ""
        return f"The roster has {count_of(len(self._saved.roster.students), 'student')}."

    @action
    def _remove_roster(self) -> None:
        with self._changing() as saved:
            saved.roster = Roster()
            self._tell("Removed the roster.")

    @action
    def _match(self, signature: str, to: str | None) -> None:
        """`to` is a line's key, the signature's own for nobody else's, or None to ask afresh."""
        names = {each.key: each.name for line in self._book.lines for each in line.signatures}
        lines = {line.key: self._book.called(line) for line in self._book.lines}
        if signature not in names or to not in (None, signature, *lines):
            raise FlipkitError(_GONE)
        with self._changing() as saved:
            if to is None:
                saved.answers.pop(signature, None)
                self._tell(f"Forgot your answer about “{names[signature]}”.")
            else:
                saved.answers[signature] = to
                whose = "has a row of their own" if to == signature else f"is {lines[to]}"
                self._tell(f"“{names[signature]}” {whose}.")

    @action
    def _match_likely(self, pairs: dict[str, str]) -> None:
        """Only those that the teacher saw, since a student may have joined meanwhile."""
        now = {line.key: other.key for line, other in likely(self._book.lines).items()}
        if agreed := {key: to for key, to in now.items() if pairs.get(key) == to}:
            with self._changing() as saved:
                saved.answers |= agreed
                self._tell(f"Matched {count_of(len(agreed), 'name')}.")

    @action
    def _remove(self, signature: str) -> None:
        """The files that one student signed."""
        with self._changing() as saved:
            gone = [key for key in saved.works if key.endswith(f"-{signature}")]
            saved.works = {key: work for key, work in saved.works.items() if key not in gone}
            if gone:
                self._tell(f"Removed {count_of(len(gone), 'hand-in')}.")

    @action
    def _count(self, lesson: int, is_counted: bool) -> None:
        number = entry(lesson).number
        with self._changing() as saved:
            others = set(saved.uncounted) - {number}
            saved.uncounted = sorted(others if is_counted else {*others, number})
            self._tell(f"“{entry(number).title}” is {'in' if is_counted else 'out of'} the total.")

    @action
    def _clear(self) -> None:
        with self._changing():
            self._saved = Saved()
            self._tell("Cleared the files and the roster from this browser.")

    @action
    def _undo(self) -> None:
        if self._earlier:
            self._saved = self._earlier.pop()
            self._tell("Undone.")
            self._keep()

    @action
    def _choose(self, lesson: int) -> None:
        self._chosen = entry(lesson).number
        self._report = _views.report_on(self._book, self._chosen)

    @action
    def _export(self, form: str) -> None:
        book, name = self._book, file_name(f"gradebook {self._title}", "")
        match form:
            case "xlsx":
                is_shown = not any(column.is_hidden for column in book.columns)
                self._download(f"{name}.xlsx", xlsx_bytes(sheets.workbook(book, is_shown)), _XLSX)
            case "csv":
                self._download(f"{name}.csv", csv_bytes(sheets.term_table(book)), "text/csv")
            case "canvas":
                self._download(f"{name}-canvas.csv", sheets.canvas_csv(book), "text/csv")
            case "copy":
                data = json.dumps(self._saved.to_data())
                self._download(f"{name}.json", data, "application/json")
            case _:
                raise FlipkitError("Choose xlsx, csv, canvas or copy.")

    @action
    def _save_check(self, by_student: bool) -> None:
        report.must_be_fit_for_a_page(check := self._book.check)
        name, table = (
            ("scores", report.student_table) if by_student else ("class", report.class_table)
        )
        self._download(f"check-{name}.csv", csv_bytes(table(check)), "text/csv")

    @action
    def _save_marks(self, lesson: int) -> None:
        table = self._book.markbook().table(lesson)
        self._download(f"marks-{entry(lesson).name}.csv", csv_bytes(table), "text/csv")

    def _tell(self, said: str, refused: Refused | None = None) -> None:
        self._news = {"said": said, "refused": [list(each) for each in refused or ()]}

    @contextmanager
    def _changing(self) -> Iterator[Saved]:
        before = copy.deepcopy(self._saved)
        try:
            yield self._saved
        except Exception:
            self._saved = before
            raise
        if self._saved != before:
            self._earlier = [*self._earlier, before][-_MOST_UNDONE:]
            self._keep()

    def _keep(self) -> None:
        """The browser keeps as much of the work as fits, and the page says if that isn't all."""
        data, room = self._saved.to_data(), MOST_KEPT
        data["works"] = self._kept_works = {
            key: work
            for key, work in self._saved.works.items()
            if (room := room - len(work) - 150) > 0
        }
        self._save(None if self._saved == Saved() else data)
        self._show()

    def _show(self) -> None:
        saved = self._saved
        signatures, problems = self._marker.signatures(saved)
        signatures += self._live.signatures if self._live else []
        # Under --lan a student can open a class of their own, so its check is no safer.
        fewest = report.FEWEST_ON_A_PAGE
        self._book = Book(signatures, saved.roster, saved.answers, saved.uncounted, fewest)
        with self.hold_sync():
            self._report = _views.report_on(self._book, self._chosen)
            self._chosen = self._report.get("lesson")
            self._term = _views.term(self._book, saved.answers) | {
                "isLive": bool(self._live),
                "isLoading": self._is_loading,
                "home": self._keeping["home"],
                "isEmpty": saved == Saved(),
                "canUndo": bool(self._earlier),
                "unkept": len(saved.works.items() - self._kept_works.items()),
                "problems": problems,
            }
