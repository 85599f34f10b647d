"""One student's work on one lesson. The browser keeps it, and it is also the hand-in file."""

import json
import time
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from flipkit.activities import new_author
from flipkit.course.outline import entry
from flipkit.errors import FlipkitError
from flipkit.files import check_size, decode
from flipkit.seeds import settle
from flipkit.typed import Misfit, from_data, to_data

FORMAT = 2
_KIND = "lesson-work"


@dataclass
class Aside:
    """Something that didn't fit the lesson when it was opened. `part` is the field it was in."""

    part: str
    step: str
    value: Any
    may_return: bool = False
    """It was made under other arguments or another seed, and fits if they are given again."""


@dataclass
class Work:
    """It holds what the student said, not whether it was right: that is worked out afresh."""

    lesson: int
    name: str = ""
    author: str = field(default_factory=new_author)
    seed: int = field(default_factory=lambda: settle(None))
    saved: Annotated[int, range(2**32)] = 0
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
    aside: list[Aside] = field(default_factory=list)

    def to_data(self) -> dict[str, Any]:
        """A copy, as plain JSON data."""
        data = {"flipkit": _KIND, "format": FORMAT, **to_data(self), "saved": int(time.time())}
        copy: dict[str, Any] = json.loads(json.dumps(data))
        return copy

    def hand_in(self) -> str:
        aside = [to_data(each) for each in self.aside if each.part != "states"]
        return json.dumps({**self.to_data(), "states": {}, "aside": aside}, indent=1)

    @classmethod
    def from_data(cls, data: object) -> "Work":
        if not isinstance(data, dict) or data.get("flipkit") != _KIND:
            raise FlipkitError("This is not a hand-in. Students get one at the end of a lesson.")
        version = data.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise FlipkitError(
                f"This work is in format {version}, from a newer flipkit. Update to open it."
            )
        damaged = FlipkitError("This work is damaged, so it can't be read. Download it again.")
        if version not in (1, FORMAT):
            raise damaged
        held = {"aside": [], **data}  # which format 1 lacks
        try:
            work: Work = from_data(cls, {each.name: held.get(each.name) for each in fields(cls)})
        except Misfit as misfit:
            raise damaged from misfit
        work._swap_words_for_ids()
        return work

    def _swap_words_for_ids(self) -> None:
        """Format 1 holds an option's words, and a mistake's name."""
        for step, ids in entry(self.lesson).old_wording().items():
            if isinstance(guess := self.predictions.get(step), str):
                self.predictions[step] = ids.get(guess, guess)
            if step in self.tries:
                self.tries[step] = [ids.get(given, given) for given in self.tries[step]]
            if isinstance(mistake := self.code.get(step, {}).get("mistake"), str):
                self.code[step]["mistake"] = ids.get(mistake, mistake)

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
