"""Stands in for a class's noticeboard where there is no class. The teacher's browser keeps it."""

from collections.abc import Callable
from typing import Any

from flipkit.classroom.rooms import TEACHER, Note
from flipkit.playing.loading import check_version

VERSION = 1


class PaperBoard:
    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self._kinds: dict[str, dict[str, Any]] = {}
        self._revision, self._on_change = 0, on_change

    def restore(self, saved: dict[str, Any]) -> None:
        check_version(saved.get("version", VERSION), VERSION, "league")
        self._kinds = {kind: dict(notes) for kind, notes in saved.items() if type(notes) is dict}
        self._revision += 1

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, **{kind: dict(notes) for kind, notes in self._kinds.items()}}

    def pin(self, kind: str, key: str, value: object, member: int = TEACHER) -> bool:
        notes = self._kinds.setdefault(kind, {})
        notes[key] = value
        if value is None:
            del notes[key]
        self._revision += 1
        self._on_change()
        return True

    def notes(self, kind: str) -> list[Note]:
        notes = self._kinds.get(kind, {})
        return [Note(key, TEACHER, "", value, False, 0, 0) for key, value in notes.items()]

    def value(self, kind: str, key: str, member: int = TEACHER) -> Any:
        return self._kinds.get(kind, {}).get(key)

    def stamp(self, *kinds: str) -> int:
        return self._revision
