"""Sheets of flips that a student fills in: made up, or from real coins."""

import re
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

from . import report
from .detective import FLIPS, ROW, make_flips

_FLIPS = re.compile(f"[HT]{{0,{FLIPS}}}")
Flips = Annotated[str, _FLIPS]


@dataclass
class Sheet:
    flips: Flips = ""
    sealed: bool = False


S = TypeVar("S", bound=Sheet)


class Pad(Interactive[S]):
    _module = "pad.js"

    def draw(self) -> View:
        return {**vars(self.state), "size": FLIPS, "draft": self.draft_key}

    def is_finished(self) -> bool:
        return self.state.sealed

    def value(self) -> str:
        return self.state.flips

    @action
    def write(self, flips: str) -> None:
        if not isinstance(flips, str) or not _FLIPS.fullmatch(flips):
            raise FlipkitError(f"A sheet holds up to {FLIPS} flips, each of them H or T.")
        if not self.state.sealed:
            self.state.flips = flips

    @action
    def seal(self, flips: str) -> None:
        if self.state.sealed:
            return
        with self.changing():  # so that the flips are kept, even if there are too few
            self.write(flips)
        if len(flips) < FLIPS:
            raise FlipkitError(
                f"The sheet has {count_of(len(flips), 'flip')}. Fill in all {FLIPS} first."
            )
        self.state.sealed = True
        self.hand_in()

    def hand_in(self) -> None:
        raise NotImplementedError


class FakeSheet(Pad[Sheet]):
    def hand_in(self) -> None:
        self.share("made-up", self.state.flips)
        self.announce("Your fake is sealed.")


class RealSheet(Pad[Sheet]):
    def draw(self) -> View:
        return {**super().draw(), "hasSpareCoins": True}

    @action
    def flip_row(self, flips: str) -> None:
        """The computer finishes the row. Undoing it and asking again gives the same flips."""
        self.write(flips)
        row_end = len(flips) // ROW * ROW + ROW
        self.write(flips + make_flips(self.rng())[len(flips) : row_end])

    def hand_in(self) -> None:
        self.share("flipped", self.state.flips)
        self.announce("Your real flips are sealed.")


@dataclass
class Forgery(Sheet):
    passes: list[bool] = field(default_factory=list)


class Rematch(Pad[Forgery]):
    """Another fake, which is judged at once, as many times as the student likes."""

    def draw(self) -> View:
        sheets = [report.report("New fake", self.state.flips)] if self.state.sealed else []
        return {**super().draw(), "case": report.case(sheets) if sheets else {}}

    def hand_in(self) -> None:
        sheet = report.report("New fake", self.state.flips)
        self.state.passes.append(not sheet["charges"])
        self.announce(report.verdict(sheet))

    @action
    def again(self) -> None:
        self.state = Forgery(passes=self.state.passes)
