"""Sheets of flips that a student fills in: made up, or from real coins."""

import re
from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive

from . import report
from .detective import FLIPS, ROW, make_flips


class _Sheet(Interactive):
    _module = "pad.js"

    size = traitlets.Int(FLIPS).tag(sync=True)
    flips = traitlets.Unicode().tag(sync=True)
    sealed = traitlets.Bool(False).tag(sync=True)

    def _restore(self, saved: Any) -> None:
        self.flips, self.sealed = saved["flips"], saved["sealed"]

    def _state(self) -> dict[str, Any]:
        return {"flips": self.flips, "sealed": self.sealed}

    @action
    def _write(self, flips: str) -> None:
        if not isinstance(flips, str) or not re.fullmatch(f"[HT]{{0,{FLIPS}}}", flips):
            raise FlipkitError(f"A sheet holds up to {FLIPS} flips, each of them H or T.")
        if not self.sealed:
            self.flips = flips
            self._save(self._state())

    @action
    def _seal(self, flips: str) -> None:
        if self.sealed:
            return
        self._write(flips)
        if len(flips) < FLIPS:
            raise FlipkitError(
                f"The sheet has {count_of(len(flips), 'flip')}. Fill in all {FLIPS} first."
            )
        self.sealed = True
        self._handed_in()
        self._save(self._state())
        self._finish()

    def _handed_in(self) -> None:
        raise NotImplementedError


class FakeSheet(_Sheet):
    def _handed_in(self) -> None:
        self._share("made-up", self.flips)
        self._announce("Your fake is sealed.")


class RealSheet(_Sheet):
    has_spare_coins = traitlets.Bool(True).tag(sync=True)

    @action
    def _flip_row(self, flips: str) -> str:
        """The computer finishes the row. Undoing it and asking again gives the same flips."""
        self._write(flips)
        row_end = len(flips) // ROW * ROW + ROW
        self._write(flips + make_flips(self._rng())[len(flips) : row_end])
        return self.flips

    def _handed_in(self) -> None:
        self._share("flipped", self.flips)
        self._announce("Your real flips are sealed.")


class Rematch(_Sheet):
    """Another fake, which is judged at once, as many times as the student likes."""

    case: Any = traitlets.Dict().tag(sync=True)
    passes: Any = traitlets.List().tag(sync=True)

    def _restore(self, saved: Any) -> None:
        super()._restore(saved)
        self.passes = saved["passes"]
        self._judge()

    def _state(self) -> dict[str, Any]:
        return {**super()._state(), "passes": self.passes}

    def _judge(self) -> None:
        sheets = [report.report("New fake", self.flips)] if self.sealed else []
        self.case = {"sheets": sheets, "clues": report.clues()} if sheets else {}

    def _handed_in(self) -> None:
        self._judge()
        (sheet,) = self.case["sheets"]
        self.passes = [*self.passes, not sheet["charges"]]
        self._announce(report.verdict(sheet))

    @action
    def _again(self) -> None:
        self._restore({"flips": "", "sealed": False, "passes": self.passes})
        self._save(self._state())
