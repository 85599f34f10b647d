"""What a student has thrown on the class page, as a list of acts that is only ever added to.

So two tabs' throws add up, and every result can be worked out afresh from the acts.
"""

import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile
from secrets import token_hex
from typing import Annotated, Any

from flipkit import flipseven
from flipkit.classroom import Flips, Result
from flipkit.classroom.codes.values import TAKEN_BACK
from flipkit.playing.loading import check_version
from flipkit.typed import Whole, from_data, to_data

COINS = flipseven.Rules().coins
_VERSION = 2
_Heads = Annotated[int, range(COINS + 1)]


@dataclass
class Upload:
    heads: Whole = 0
    tails: Whole = 0
    throws: list[tuple[_Heads, Whole]] | None = None
    """How often each number of heads came up, in throws of all the coins."""

    @classmethod
    def of(cls, flips: Flips) -> "Upload":
        throws = Counter(flips.tally if flips.coins == COINS else {})
        for sequence in flips.sequences:
            starts = range(0, len(sequence) - COINS + 1, COINS)
            throws.update(sequence.count("H", start, start + COINS) for start in starts)
        return cls(flips.heads, flips.tails, sorted(throws.items()))

    def tallies(self) -> dict[str, Counter[Any]]:
        """By activity."""
        sides = Counter(Heads=self.heads, Tails=self.tails)
        return {"sides": +sides, "real": +Counter(dict(self.throws or ()))}


@dataclass
class Act:
    """One that does nothing marks a change of the student's id."""

    room: str
    """The class that it is for. The first class to be joined takes those that have none."""
    author: Annotated[str, re.compile("[0-9a-f]{8}")]
    at: Whole
    """Unix milliseconds."""
    flipped: list[Annotated[str, re.compile(f"[HT]{{{COINS}}}")]] | None = None
    real: _Heads | None = None
    undoes: str | None = None
    upload: Upload | None = None
    """It replaces any earlier one. An empty one clears it."""


class Throws:
    """It answers for one class at a time: `room`."""

    def __init__(self, saved: Any = None) -> None:
        saved = saved or {}
        check_version(saved.get("version", 1), _VERSION, "list of throws")
        self.room = ""
        self._all: dict[str, Act] = dict(_from_version_1(saved)) if "throws" in saved else {}
        self._all |= from_data(dict[str, Act], saved.get("acts", {}))

    def to_data(self) -> dict[str, Any]:
        return {"version": _VERSION, "acts": to_data(self._all)}

    def settle(self, author: str) -> bool:
        """Make the acts this class's and this student's. Gives whether any of that was new."""
        loose = [act for act in self._all.values() if self.room and not act.room]
        for act in loose:
            act.room = self.room
        acts = list(self._acts().values())
        is_renamed = bool(acts) and acts[-1].author != author
        if is_renamed:
            self.add(author)
        return is_renamed or bool(loose)

    def add(self, author: str, **what: Any) -> None:
        last = max((act.at for act in self._all.values()), default=0)
        self._all[token_hex(4)] = Act(self.room, author, max(last + 1, _now()), **what)

    def flipped(self) -> list[str]:
        return [faces for act in self._acts().values() for faces in act.flipped or ()]

    def real(self) -> dict[str, int]:
        """The heads in each real throw that stands, by the name of its act."""
        acts = self._acts()
        undone = {act.undoes for act in acts.values()}
        return {
            name: a.real for name, a in acts.items() if a.real is not None and name not in undone
        }

    def upload(self) -> Upload:
        return next((act.upload for act in reversed(self._acts().values()) if act.upload), Upload())

    def results(self, author: str, nickname: str) -> Iterator[Result]:
        """With those that take back what is now empty, or was offered under an earlier id."""
        acts, upload = list(self._acts().values()), self.upload().tallies()
        renamings = [act for act in acts if act == Act(act.room, act.author, act.at)]
        uploads = [act for act in acts if act.upload]
        piles: list[tuple[str, int, list[Act], Counter[Any]]] = [
            ("heads", 0, [a for a in acts if a.flipped], Counter(map(heads_in, self.flipped()))),
            (
                "real",
                0,
                [a for a in acts if a.real is not None or a.undoes],
                Counter(self.real().values()),
            ),
            ("sides", 0, uploads, upload["sides"]),
            ("real", 1, _from_first_throws(uploads), upload["real"]),
        ]
        for activity, attempt, causes, tally in piles:
            if not causes:
                continue
            causes = causes + [act for act in renamings if act.at > causes[0].at]
            # Any further act makes it later, so the fullest result stands whatever the order.
            made = max(act.at for act in causes) // 1000 + len(causes) - 1
            nothing = Result(activity, TAKEN_BACK, None, author=author, attempt=attempt, made=made)
            for earlier in sorted({act.author for act in causes} - {author}):
                yield replace(nothing, author=earlier)
            yield (
                replace(nothing, kind="tally", value=tally, nickname=nickname)
                if +tally
                else nothing
            )

    def _acts(self) -> dict[str, Act]:
        ours = [(name, act) for name, act in self._all.items() if act.room in ("", self.room)]
        return dict(sorted(ours, key=lambda pair: (pair[1].at, pair[0])))


def heads_in(faces: str) -> int:
    return faces.count("H")


def _from_first_throws(uploads: list[Act]) -> list[Act]:
    return list(dropwhile(lambda act: not (act.upload and act.upload.throws), uploads))


def _now() -> int:
    return int(time.time() * 1000)


def _from_version_1(saved: dict[str, Any]) -> Iterator[tuple[str, Act]]:
    """It has the heads of each throw, and the code of each result. Any tab reads it the same."""
    results = {place: Result.from_code(code) for place, code in saved["codes"].items()}

    def act(place: str, step: int = 0, **what: Any) -> tuple[str, Act]:
        result = results[place]
        at = result.made * 1000 + step
        return f"{place}/{at}", Act(saved["class"], result.author, at, **what)

    throws = from_data(dict[str, list[_Heads]], saved["throws"])
    if flipped := [("H" * heads).ljust(COINS, "T") for heads in throws["heads"]]:
        yield act("heads/0", flipped=flipped)
    for step, heads in enumerate(throws["real"]):
        yield act("real/0", step, real=heads)
    if "sides/0" in results:
        sides = Counter(dict(results["sides/0"].value))
        tally = list(results["real/1"].value) if "real/1" in results else []
        yield act("sides/0", upload=Upload(sides["Heads"], sides["Tails"], tally))
