"""A class with no shared server: only pasted codes, kept wherever the caller likes."""

from collections.abc import Iterable

from flipkit.classroom.codes import Found, Result, find_results
from flipkit.classroom.codes.pool import Fate
from flipkit.classroom.codes.result import Key
from flipkit.classroom.rooms._entries import Entry, Member, decoded, fate_of, stays_out


class PastedClass:
    """It answers to the same names as a TaughtClass, so one projector page shows either."""

    room = None

    def __init__(self, saved: Iterable[tuple[str, bool]] = ()) -> None:
        self._kept: dict[Key, tuple[str, bool]] = {}
        self._version = 1
        for code, removed in saved:  # two tabs may each have kept a code with the same key
            result = decoded(code)
            if self._add(result) != "outdated" and removed:
                self.remove(result.key)

    def to_data(self) -> dict[str, bool]:
        """Each code, and whether it is left out."""
        return dict(self._kept.values())

    def version(self) -> int | None:
        return self._version

    def members(self, *, with_set_aside: bool = False) -> list[Member]:
        return []

    def entries(self) -> list[Entry]:
        return [Entry(decoded(code)) for code, removed in self._kept.values() if not removed]

    def read(self, source: str | bytes) -> Found:
        return Found.adding(self._add, *find_results(source))

    def remove(self, key: Key) -> None:
        if key in self._kept:
            self._kept[key] = (self._kept[key][0], True)
            self._version += 1

    def remove_author(self, author: str) -> None:
        kept = self._kept.items()
        self._kept = {key: each for key, each in kept if decoded(each[0]).author != author}
        self._version += 1

    def delete(self) -> None:
        self._kept.clear()
        self._version += 1

    def _add(self, result: Result) -> Fate:
        earlier, removed = self._kept.get(result.key, ("", False))
        fate = fate_of(result, earlier)
        if fate != "outdated":
            self._kept[result.key] = (result.code, stays_out(fate, removed))
            self._version += 1
        return fate
