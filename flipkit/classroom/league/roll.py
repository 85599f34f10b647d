"""Who is in a league, kept on a class's noticeboard.

An entry is two notes: its code, and its score. Students' pages read only the scores. The teacher's
pages score every table afresh, and put right any score that says otherwise.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from flipkit.classroom.league.entry import Entry, tidy_name
from flipkit.classroom.league.paper import PaperBoard
from flipkit.classroom.league.scoring import expected_turns
from flipkit.classroom.league.standings import Line, ranked
from flipkit.classroom.rooms import TEACHER, Note, Noticeboard
from flipkit.errors import FlipkitError
from flipkit.playing.loading import check_version
from flipkit.stepping import Steps

VERSION = 1
MOST_FROM_FILES = 200
EVERYONE = "everyone"
_BOT, _SCORE, _HIDDEN, _FINAL = "league-bot", "league-score", "league-hidden", "league-final"


class Checked(NamedTuple):
    """The league as the teacher has it, with nothing hidden."""

    lines: list[Line]
    tables: dict[str, bytes]
    refused: list[tuple[str, str, str]]
    """Each one's key, student and cause."""


def member_key(member: int) -> str:
    return f"member-{member}"


class Roll:
    def __init__(self, board: Noticeboard | PaperBoard) -> None:
        self._board = board
        self._known: dict[str, tuple[Entry, float]] = {}

    def stamp(self) -> object:
        """It differs once anything in the league does."""
        return self._board.stamp(_BOT, _SCORE, _HIDDEN, _FINAL)

    # Entering.

    def enter(self, entry: Entry, member: int = TEACHER) -> bool:
        """In place of that student's earlier entry. Gives False if they are not in the class."""
        key = _file_key(entry) if member == TEACHER else ""
        if key and not self._board.value(_BOT, key) and self._from_files() >= MOST_FROM_FILES:
            raise FlipkitError(f"A league takes {MOST_FROM_FILES} bots from files. Remove some.")
        code = entry.code
        self._known[code] = entry, expected_turns(entry.table)
        self._board.pin(_SCORE, key, _score_note(*self._scored(code)), member)
        return self._board.pin(_BOT, key, {"version": VERSION, "code": code}, member)

    def entry_like(self, entry: Entry, member: int = TEACHER) -> Entry | None:
        """The one that this entry would replace."""
        key = _file_key(entry) if member == TEACHER else ""
        try:
            return Entry.from_code(_code_in(self._board.value(_BOT, key, member)))
        except FlipkitError:
            return None

    def withdraw(self, key: str = "", member: int = TEACHER) -> None:
        for kind in (_BOT, _SCORE):
            self._board.pin(kind, key, None, member)

    def _from_files(self) -> int:
        return sum(note.member == TEACHER for note in self._board.notes(_SCORE))

    # What the class sees.

    def standings(self) -> list[Line]:
        """From the scores alone, so that no table is read."""
        return self.for_the_class(list(_lines(self._board.notes(_SCORE))))

    def for_the_class(self, lines: list[Line]) -> list[Line]:
        hidden = self.hidden()
        shown = ranked(line for line in lines if hidden.get(line.who) != "entry")
        return [
            replace(line, name=f"Bot {number}", student="")
            if line.who in hidden or EVERYONE in hidden
            else line
            for number, line in enumerate(shown, start=1)
        ]

    def hidden(self) -> dict[str, str]:
        """Whose "entry" or "name" is hidden. It stays so, even if they enter again."""
        notes = self._board.notes(_HIDDEN)
        return {n.key: str(n.value.get("what")) for n in notes if isinstance(n.value, dict)}

    # The teacher's part.

    def hide(self, who: str, what: str) -> None:
        if what not in ("entry", "name", ""):
            raise FlipkitError("Choose to hide the entry, its name, or nothing.")
        self._board.pin(_HIDDEN, who, {"version": VERSION, "what": what} if what else None)

    def checking(self) -> Steps[Checked]:
        """Score each table that is new, one to a step."""
        notes, scores = self._board.notes(_BOT), self._board.notes(_SCORE)
        said = {(note.key, note.member): note.value for note in scores}
        true, tables, refused, in_use = [], {}, [], set()
        for note in filter(_is_in_its_place, notes):
            try:
                in_use.add(code := _code_in(note.value))
                entry, turns = self._scored(code)
            except FlipkitError as cause:
                refused.append((_who(note), note.nickname, str(cause)))
                continue
            true.append(note._replace(value=_score_note(entry, turns)))
            tables[_who(note)] = entry.table
            yield
        self._known = {code: self._known[code] for code in in_use & self._known.keys()}
        if notes == self._board.notes(_BOT):  # or else a student has just entered again
            right = {(note.key, note.member): note.value for note in true}
            for key, member in said.keys() | right.keys():
                if said.get((key, member)) != right.get((key, member)):
                    self._board.pin(_SCORE, key, right.get((key, member)), member)
        return Checked(list(_lines(true)), tables, refused)

    def _scored(self, code: str) -> tuple[Entry, float]:
        if code not in self._known:
            entry = Entry.from_code(code)
            self._known[code] = entry, expected_turns(entry.table)
        return self._known[code]

    @property
    def final(self) -> Any:
        """The draw for the final, as data, or None."""
        return self._board.value(_FINAL, "draw")

    @final.setter
    def final(self, draw: object) -> None:
        self._board.pin(_FINAL, "draw", draw)


def _file_key(entry: Entry) -> str:
    return f"file-{entry.author}"


def _who(note: Note) -> str:
    return note.key if note.member == TEACHER else member_key(note.member)


def _code_in(value: Any) -> str:
    value = value if isinstance(value, dict) else {}
    check_version(value.get("version"), VERSION, "bot")
    return str(value.get("code"))


def _score_note(entry: Entry, turns: float) -> dict[str, Any]:
    whose = {"name": entry.name, "student": entry.student, "author": entry.author}
    return {"version": VERSION, "turns": turns, **whose}


def _lines(scores: list[Note]) -> Iterator[Line]:
    """A student who sent a file, and later joined the class and entered, is listed once."""
    whole = [note for note in scores if _is_a_score(note.value) and _is_in_its_place(note)]
    live = {f"file-{note.value['author']}" for note in whole if note.member != TEACHER}
    for note in whole:
        if note.key not in live:
            name, student = note.value["name"], note.nickname or note.value["student"]
            yield Line(_who(note), tidy_name(name), tidy_name(student), note.value["turns"])


def _is_in_its_place(note: Note) -> bool:
    """A member has one entry, under a blank key."""
    return note.member == TEACHER or not note.key


def _is_a_score(value: object) -> bool:
    match value:
        case {"version": 1, "turns": float(turns), "name": _, "student": _, "author": _}:
            return 1 <= turns < 1e9
    return False
