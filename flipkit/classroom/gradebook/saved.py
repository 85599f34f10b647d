"""What a teacher has given a gradebook, as a browser or a file keeps it. It holds no marks."""

import base64
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from flipkit.classroom.gradebook.roster import Roster
from flipkit.classroom.gradebook.signatures import Signature, signatures_of, signed_by
from flipkit.course import work as lesson_work
from flipkit.course.marking import Paper
from flipkit.course.work import Work, read_json
from flipkit.errors import FlipkitError
from flipkit.files import MAX_BYTES, decode
from flipkit.typed import Misfit, from_data, to_data
from flipkit.work.hand_ins import read_hand_ins

KIND = "gradebook"
FORMAT = 1
_DAMAGED = "This gradebook is damaged, so it can't be read. Use another copy of it."

Refused = list[tuple[str, str]]
"""Each file's name, with the reason."""


@dataclass
class Saved:
    roster: Roster = field(default_factory=Roster)
    answers: dict[str, str] = field(default_factory=dict)
    """The line that the teacher chose for each signature."""
    uncounted: list[int] = field(default_factory=list)
    """The lessons that are left out of the total."""
    works: dict[str, str] = field(default_factory=dict)
    """Packed hand-ins, by lesson and signature."""

    def to_data(self) -> dict[str, Any]:
        return {"flipkit": KIND, "format": FORMAT, **to_data(self)}

    @classmethod
    def from_data(cls, data: object) -> "Saved":
        match data:
            case {"format": int(version)} if version > FORMAT:
                raise FlipkitError("This gradebook is from a newer flipkit. Update to open it.")
            case {"flipkit": "gradebook", "format": 1, **parts}:
                try:
                    saved: Saved = from_data(cls, parts)
                except Misfit as misfit:
                    raise FlipkitError(_DAMAGED) from misfit
                return saved
        raise FlipkitError(_DAMAGED)


class Marker:
    """Marks the work in a `Saved`, and remembers the result, since marking is slow."""

    def __init__(self) -> None:
        self._papers: dict[str, Paper] = {}

    def read(
        self, saved: Saved, files: Iterable[tuple[str, bytes | FlipkitError]]
    ) -> tuple[list[bool], Refused]:
        """Gives whether each work that was read is new. Of one student's, the latest stands."""
        are_new, refused = [], []
        for name, work in (each for file in files for each in _works_in(saved, *file)):
            try:
                if isinstance(work, FlipkitError):
                    raise work
                are_new.append(self._add(saved, work))
            except FlipkitError as reason:
                refused.append((name, str(reason)))
        return are_new, refused

    def signatures(self, saved: Saved) -> tuple[list[Signature], list[str]]:
        """With the reasons why any work can't be marked here. That work is kept all the same."""
        papers = [self.paper(packed) for packed in saved.works.values()]
        reasons = {str(each) for each in papers if isinstance(each, FlipkitError)}
        return signatures_of(each for each in papers if isinstance(each, Paper)), sorted(reasons)

    def unmarked(self, saved: Saved) -> list[str]:
        return [packed for packed in saved.works.values() if packed not in self._papers]

    def paper(self, packed: str) -> Paper | FlipkitError:
        if packed not in self._papers:
            if isinstance(work := _unpacked(packed), FlipkitError):
                return work
            try:
                self._papers[packed] = Paper(work)
            except FlipkitError as reason:
                return reason
        return self._papers[packed]

    def _add(self, saved: Saved, work: Work) -> bool:
        key, packed = f"{work.lesson}-{signed_by(work)}", _packed(work)
        if isinstance(paper := self.paper(packed), FlipkitError):
            raise paper
        earlier = self.paper(saved.works[key]) if key in saved.works else None
        if not isinstance(earlier, Paper) or work.saved >= earlier.work.saved:
            saved.works[key] = packed
        return earlier is None


def _works_in(
    saved: Saved, name: str, content: bytes | FlipkitError
) -> Iterable[tuple[str, Work | FlipkitError]]:
    """A gradebook's own file also brings its roster and answers, where `saved` has none."""
    if isinstance(content, FlipkitError):
        return [(name, content)]
    if f'"flipkit":"{KIND}"' not in "".join(decode(content[:200]).split()):
        return read_hand_ins(name, content)
    try:
        other = Saved.from_data(read_json(content))
    except FlipkitError as reason:
        return [(name, reason)]
    saved.roster = saved.roster if saved.roster.students else other.roster
    saved.answers = other.answers | saved.answers
    saved.uncounted = sorted({*saved.uncounted, *other.uncounted})
    return ((name, _unpacked(each)) for each in other.works.values())


def _packed(work: Work) -> str:
    """A hand-in without its experiments, which are most of its size and earn no marks."""
    data = to_data(replace(work, states={}, results={}, aside=[]))
    version = 1 if work.was_in_format_1 else lesson_work.FORMAT
    text = json.dumps(
        {"flipkit": lesson_work.KIND, "format": version, **data}, separators=(",", ":")
    )
    return base64.b64encode(zlib.compress(text.encode())).decode()


def _unpacked(packed: str) -> Work | FlipkitError:
    try:
        return Work.from_file(zlib.decompressobj().decompress(base64.b64decode(packed), MAX_BYTES))
    except (ValueError, zlib.error):
        return FlipkitError(_DAMAGED)
    except FlipkitError as reason:
        return reason
