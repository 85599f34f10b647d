"""One student's work on one lesson. The browser keeps it, and it is also the hand-in file."""

import json
import time
from dataclasses import dataclass, field, fields
from typing import Any, get_args, get_origin

from flipkit.activities import new_author
from flipkit.errors import FlipkitError
from flipkit.files import check_size, decode
from flipkit.seeds import settle

FORMAT = 1
_KIND = "lesson-work"


@dataclass
class Work:
    """It holds what the student said, not whether it was right: that is worked out afresh."""

    lesson: int
    name: str = ""
    author: str = field(default_factory=new_author)
    seed: int = field(default_factory=lambda: settle(None))
    saved: int = 0
    """When, in Unix seconds."""
    predictions: dict[str, str | int | float] = field(default_factory=dict)
    tries: dict[str, list[str]] = field(default_factory=dict)
    code: dict[str, dict[str, str | bool]] = field(default_factory=dict)
    """The source, and the verdict of the student's own kernel, which nobody else can confirm."""
    writing: dict[str, list[str]] = field(default_factory=dict)
    explored: list[str] = field(default_factory=list)
    states: dict[str, dict[str, Any]] = field(default_factory=dict)
    results: dict[str, str] = field(default_factory=dict)
    """The codes to pool with the class."""

    def to_data(self) -> dict[str, Any]:
        """A copy, as plain JSON data."""
        data = {"flipkit": _KIND, "format": FORMAT, **vars(self), "saved": int(time.time())}
        copy: dict[str, Any] = json.loads(json.dumps(data))
        return copy

    def hand_in(self) -> str:
        return json.dumps({**self.to_data(), "states": {}}, indent=1)

    @classmethod
    def from_data(cls, data: object) -> "Work":
        if not isinstance(data, dict) or data.get("flipkit") != _KIND:
            raise FlipkitError("This is not a hand-in. Students get one at the end of a lesson.")
        version = data.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise FlipkitError(
                f"This work is in format {version}, from a newer flipkit. Update to open it."
            )
        is_whole = all(_is_a(data.get(f.name), f.type) for f in fields(cls))
        if version != FORMAT or not is_whole or not 0 <= data["saved"] < 2**32:
            raise FlipkitError("This work is damaged, so it can't be read. Download it again.")
        return cls(**{f.name: data[f.name] for f in fields(cls)})

    @classmethod
    def from_file(cls, content: bytes) -> "Work":
        check_size(len(content), "The file")
        try:
            # A lone surrogate could be neither shown nor saved.
            text = json.dumps(json.loads(decode(content)), ensure_ascii=False, allow_nan=False)
            return cls.from_data(json.loads(text.encode("utf-8", "replace")))
        except (ValueError, RecursionError):
            was_work = _KIND in decode(content[:400])
            return cls.from_data({"flipkit": _KIND} if was_work else None)


def _is_a(value: object, kind: Any) -> bool:
    if get_origin(kind) is dict:
        return isinstance(value, dict) and all(_is_a(v, get_args(kind)[1]) for v in value.values())
    if get_origin(kind) is list:
        return isinstance(value, list) and all(_is_a(item, get_args(kind)[0]) for item in value)
    return kind is Any or isinstance(value, kind)
