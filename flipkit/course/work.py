"""One student's work on one lesson. The browser keeps it, and it is also the hand-in file."""

import json
import re
import time
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal

from flipkit.activities import new_author
from flipkit.course.outline import entry
from flipkit.errors import FlipkitError
from flipkit.files import check_size, decode
from flipkit.seeds import derive
from flipkit.typed import Misfit, from_data, to_data

FORMAT = 2
KIND = "lesson-work"
IN_A_NOTEBOOK = "application/vnd.flipkit.lesson-work+json"
"""The type of the output that holds a hand-in, in a saved notebook."""
_PERSONAL = ("name", "author", "saved")  # a browser keeps these once, for all of the student's work
_IF_ANY = ("seeds", "left_out", "practice", "missed")


@dataclass
class Aside:
    """Something that didn't fit the lesson when it was opened. `part` is the field it was in."""

    part: str
    step: str
    value: Any
    may_return: bool = False
    """It was made under other arguments, and fits if they are given again."""

    @property
    def key(self) -> str:
        """The same in every tab that sets the same thing aside."""
        return f"{self.part}/{self.step}/{derive(0, json.dumps(self.value, sort_keys=True)):x}"


@dataclass
class Attempt:
    """One practice question, and what the student did with it."""

    place: Annotated[int, range(1, 10**9)]
    """1 for the first that they were asked in this lesson."""
    lesson: int
    """Whose drill it is. For review, that is an earlier lesson."""
    drill: str
    setting: str
    seed: int
    tag: str
    """Tells whether the drill still makes the same question."""
    tries: list[str] = field(default_factory=list)
    help: Literal["", "start", "answer"] = ""

    @property
    def key(self) -> str:
        """Two devices that each went on to a different question keep both."""
        return f"{self.place}-{self.tag}"


@dataclass
class Work:
    """It holds what the student said, not whether it was right: that is worked out afresh."""

    lesson: int
    name: str = ""
    author: str = field(default_factory=new_author)
    seed: int | None = None
    saved: Annotated[int, range(2**32)] = 0
    """When, in Unix seconds."""
    predictions: dict[str, str | int | float] = field(default_factory=dict)
    tries: dict[str, list[str]] = field(default_factory=dict)
    seeds: dict[str, int] = field(default_factory=dict)
    """For a question with numbers of its own, the seed that drew them when it was first tried."""
    code: dict[str, dict[str, str | bool]] = field(default_factory=dict)
    """The source, and the verdict of the student's own kernel, which nobody else can confirm."""
    writing: dict[str, list[str]] = field(default_factory=dict)
    explored: list[str] = field(default_factory=list)
    states: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each interactive's `data`, the arguments that it was `made` with, and its `seed`."""
    results: dict[str, str] = field(default_factory=dict)
    """The codes to pool with the class."""
    aside: list[Aside] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The steps that this student was not given."""
    practice: dict[str, Attempt] = field(default_factory=dict)
    missed: dict[str, bool] = field(default_factory=dict)
    """Exercises whose first try was wrong. It steers other lessons' review, and is never marked."""

    was_in_format_1 = False  # not a field, as it is never saved

    @property
    def own_seed(self) -> int:
        """Every tab and device agrees on it, with nothing saved."""
        return derive(self.lesson, self.author) if self.seed is None else self.seed

    @property
    def is_blank(self) -> bool:
        parts = self.predictions, self.tries, self.code, self.writing, self.explored, self.states
        return not any((*parts, self.aside, self.practice))

    def found_hard(self) -> set[str]:
        """The keys of exercises that went wrong, as far as can be told with no master to mark."""
        return {*self.missed, *(key for key, tries in self.tries.items() if tries[1:])}

    def to_data(self) -> dict[str, Any]:
        """What a browser saves. Every part is keyed, so that two copies merge step by step."""
        data = {name: part for name, part in to_data(self).items() if name not in _PERSONAL}
        data["explored"] = dict.fromkeys(self.explored, True)
        data["aside"] = {each.key: to_data(each) for each in self.aside}
        data = {name: part for name, part in data.items() if part or name not in _IF_ANY}
        return {"flipkit": KIND, "format": FORMAT, **data}

    def hand_in(self) -> str:
        now = {"seed": self.own_seed, "saved": int(time.time())}
        return json.dumps({"flipkit": KIND, "format": FORMAT, **to_data(self), **now}, indent=1)

    @classmethod
    def from_data(cls, data: object) -> "Work":
        if not isinstance(data, dict) or data.get("flipkit") != KIND:
            raise FlipkitError("This is not a hand-in. Students get one at the end of a lesson.")
        version = data.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise FlipkitError(
                f"This work is in format {version}, from a newer flipkit. Update to open it."
            )
        damaged = FlipkitError("This work is damaged, so it can't be read. Download it again.")
        if version not in (1, FORMAT):
            raise damaged
        optional = {*_PERSONAL, "seed", "aside", *_IF_ANY} - data.keys()
        held = {each.name: data.get(each.name) for each in fields(cls) if each.name not in optional}
        if isinstance(explored := held["explored"], dict):
            held["explored"] = list(explored)
        if isinstance(aside := held.get("aside"), dict):
            held["aside"] = list(aside.values())
        try:
            work: Work = from_data(cls, held)
        except Misfit as misfit:
            raise damaged from misfit
        work.practice = {each.key: each for each in work.practice.values()}
        work.was_in_format_1 = version == 1
        work._swap_words_for_ids()
        work._part_seeds_from_arguments()
        return work

    def _part_seeds_from_arguments(self) -> None:
        """In format 1, a teacher's seed is the last of the arguments that a state was made with."""
        for state in self.states.values():
            if found := re.fullmatch(r"(.*), (-?\d{1,40})\)", str(state.get("made")), re.DOTALL):
                state |= {"made": f"{found[1]}, None)", "seed": int(found[2])}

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
        return cls.from_data(read_json(content))


def read_json(content: bytes) -> Any:
    """A file's data. One that was cut short gives no more than its kind, so it reads as damaged."""
    check_size(len(content), "The file")
    try:
        # A lone surrogate could be neither shown nor saved.
        text = json.dumps(json.loads(decode(content)), ensure_ascii=False, allow_nan=False)
        return json.loads(text.encode("utf-8", "replace"))
    except (ValueError, RecursionError):
        was_work = re.search("(lesson|student)-work", decode(content[:400]))
        return {"flipkit": KIND} if was_work else None
