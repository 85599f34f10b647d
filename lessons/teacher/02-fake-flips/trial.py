"""The detective at work: on a student's two sheets, and then on hundreds of honest ones."""

from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive

from . import report
from .detective import CLUES, alarms, make_flips, scores

_LABELS = {"fake": "Your fake", "real": "Your real flips"}
_CROWD = 100
_CROWDS_TO_FINISH = 3


class Trial(Interactive):
    """Both sheets get the same tests, one clue at a time."""

    _module = "trial.js"

    case: Any = traitlets.Dict().tag(sync=True)
    shown = traitlets.Int(0).tag(sync=True)
    """The clues seen so far. One more than all of them is the verdict."""

    def _restore(self, saved: Any) -> None:
        self.shown = saved["shown"]
        self._flips = {key: saved[key] for key in _LABELS}
        sheets = [report.report(_LABELS[key], flips) for key, flips in self._flips.items()]
        self.case = {"sheets": sheets, "clues": report.clues()}

    @action
    def _next(self) -> None:
        if not self.shown:
            self._restore({"shown": 0, **{key: self._sealed(key) for key in _LABELS}})
        self.shown = min(self.shown + 1, len(CLUES) + 1)
        self._save({"shown": self.shown, **self._flips})
        sheets, at = self.case["sheets"], self.shown - 1
        if at == len(CLUES):
            self._announce(" ".join(map(report.verdict, sheets)))
            self._finish()
        else:
            found = (f"{each['label']}: {each['findings'][at]['score']}." for each in sheets)
            self._announce(f"{self.case['clues'][at]['title']}. {' '.join(found)}")

    def _sealed(self, key: str) -> str:
        sheet = self._so_far.get(key)
        if not sheet or not sheet["sealed"]:
            raise FlipkitError("Fill in and seal both of your sheets first.")
        return str(sheet["flips"])


class LineUp(Interactive):
    """A crowd of honest sheets, so that every accusation is a mistake."""

    _module = "line_up.js"

    size = traitlets.Int(_CROWD).tag(sync=True)
    goal = traitlets.Int(_CROWDS_TO_FINISH).tag(sync=True)
    counts: Any = traitlets.List().tag(sync=True)
    """How many were accused in each crowd."""
    accused: Any = traitlets.List().tag(sync=True)
    suspect: Any = traitlets.Dict().tag(sync=True)

    def _restore(self, saved: Any) -> None:
        self.counts = saved["counts"]
        self._gather(len(self.counts) - 1)

    def _gather(self, crowd: int) -> None:
        rng = self._rng(crowd)
        self._sheets = [make_flips(rng) for _ in range(_CROWD)]
        self.accused = [at for at, flips in enumerate(self._sheets) if alarms(scores(flips))]
        self._show(self.accused[0] if self.accused else 0)

    def _show(self, at: int) -> None:
        self.suspect = {"at": at, **report.report(f"Honest sheet {at + 1}", self._sheets[at])}

    @action
    def _send_in(self) -> None:
        self._gather(len(self.counts))
        self.counts = [*self.counts, len(self.accused)]
        self._save({"counts": self.counts})
        self._announce(f"The detective accused {len(self.accused)} of {_CROWD} honest sheets.")
        if len(self.counts) >= _CROWDS_TO_FINISH:
            self._finish()

    @action
    def _inspect(self, at: int) -> None:
        if not self.counts:
            raise FlipkitError("Send in some sheets first.")
        self._show(check_whole("the sheet", at, 0, _CROWD - 1))
        self._announce(report.verdict(self.suspect))
