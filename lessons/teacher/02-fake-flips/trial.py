"""The detective at work: on a student's two sheets, and then on hundreds of honest ones."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Annotated

from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .detective import CLUES, alarms, make_flips, scores
from .report import case, clues, report, verdict
from .sheets import Flips

_VERDICT = len(CLUES) + 1
_CROWD = 100


@dataclass
class Hearing:
    shown: Annotated[int, range(_VERDICT + 1)] = 0  # each clue in turn, and then the verdict
    fake: Flips = ""
    real: Flips = ""


class Trial(Interactive[Hearing]):
    """Both sheets get the same tests, one clue at a time."""

    _module = "trial.js"

    def sheets(self) -> list[View]:
        return [report("Your fake", self.state.fake), report("Your real flips", self.state.real)]

    def draw(self) -> View:
        return {"shown": self.state.shown, "case": case(self.sheets()) if self.state.shown else {}}

    def is_finished(self) -> bool:
        return self.state.shown == _VERDICT

    @action
    def next(self) -> None:
        if not self.state.shown:
            self.state = Hearing(fake=self.sealed("fake"), real=self.sealed("real"))
        self.state.shown = min(self.state.shown + 1, _VERDICT)
        if self.is_finished():
            self.announce(" ".join(map(verdict, self.sheets())))
        else:
            at = self.state.shown - 1
            found = (f"{each['label']}: {each['findings'][at]['score']}." for each in self.sheets())
            self.announce(f"{clues()[at]['title']}. {' '.join(found)}")

    def sealed(self, key: str) -> str:
        sheet = self.so_far.get(key)
        if not sheet or not sheet["sealed"]:
            raise FlipkitError("Fill in and seal both of your sheets first.")
        return str(sheet["flips"])


@lru_cache(maxsize=1)
def honest_crowd(seed: int) -> tuple[list[str], list[int]]:
    """A crowd of a fair coin's sheets, and which of them are accused."""
    rng = Random(seed)
    sheets = [make_flips(rng) for _ in range(_CROWD)]
    return sheets, [at for at, flips in enumerate(sheets) if alarms(scores(flips))]


@dataclass
class Accusations:
    counts: list[Annotated[int, range(_CROWD + 1)]] = field(default_factory=list)  # for each crowd


class LineUp(Interactive[Accusations]):
    """A crowd of honest sheets, so that every accusation is a mistake."""

    _module = "line_up.js"
    goal = 3
    picked: int | None = None

    def draw(self) -> View:
        view = {"size": _CROWD, "goal": self.goal, "counts": self.state.counts}
        if not self.state.counts:
            return {**view, "accused": [], "suspect": {}}
        sheets, accused = honest_crowd(self.seed(len(self.state.counts) - 1))
        at = min(accused, default=0) if self.picked is None else self.picked
        suspect = {"at": at, **report(f"Honest sheet {at + 1}", sheets[at])}
        return {**view, "accused": accused, "suspect": suspect}

    def is_finished(self) -> bool:
        return len(self.state.counts) >= self.goal

    def value(self) -> list[int]:
        """How many were accused in each crowd."""
        return self.state.counts

    @action
    def send_in(self) -> None:
        _, accused = honest_crowd(self.seed(len(self.state.counts)))
        self.state.counts.append(len(accused))
        self.picked = None
        self.announce(f"The detective accused {len(accused)} of {_CROWD} honest sheets.")

    @action
    def inspect(self, at: int) -> None:
        if not self.state.counts:
            raise FlipkitError("Send in some sheets first.")
        self.picked = check_whole("the sheet", at, 0, _CROWD - 1)
        self.announce(verdict(self.draw()["suspect"]))
