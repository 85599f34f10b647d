"""The flips that a student puts on trial: typed, from a file, or else made by the computer."""

import re
from dataclasses import dataclass
from typing import Annotated

from flipkit.words import count_of
from flipkit_widgets.flips import FlipsUpload
from flipkit_widgets.lessons.interactive import Interactive, Place, View, Whole, action

_STAND_INS = 50
_MOST_FOR_ONE_PERSON = 100  # more is the class's file, which must not be pooled thirty times over


@dataclass
class Flips:
    heads: Whole = 0
    flips: Whole = 0
    real: bool = False
    sides: Annotated[str, re.compile("[HT]*")] | None = None
    taken_back: bool = False

    @property
    def is_pooled(self) -> bool:
        return self.real and self.flips <= _MOST_FOR_ONE_PERSON and not self.taken_back


class Evidence(Interactive[Flips]):
    _module = "evidence.js"

    def __init__(self, place: Place) -> None:
        self.upload = FlipsUpload()
        self.upload.observe(self._was_read, "value")
        super().__init__(place)

    def close(self) -> None:
        self.upload.close()
        super().close()

    def draw(self) -> View:
        # After a reload the box is empty, so it has no Clear to take the flips back with.
        can_take_back = self.state.is_pooled and self.upload.value is None
        return vars(self.state) | {"child": self.upload.model_id, "canTakeBack": can_take_back}

    def is_finished(self) -> bool:
        return self.state.flips > 0

    def value(self) -> dict[str, int | str]:
        """The "sides" are in order, if they are one person's and the order is known."""
        state = self.state
        return {"heads": state.heads, "flips": state.flips, "sides": state.sides or ""}

    @action
    def stand_in(self) -> None:
        sides = "".join(self.rng().choices("HT", k=_STAND_INS))
        self._enter(Flips(sides.count("H"), _STAND_INS, real=False, sides=sides))

    @action
    def take_back(self) -> None:
        """The flips leave the class's results, but stay on trial until others replace them."""
        self.state.taken_back |= self.state.is_pooled
        self.share("flips", None)

    def _was_read(self, _: object) -> None:
        read = self.upload.value
        with self._guard(), self.changing():
            if read:
                sides = "".join(read.sequences) if read.flips <= _MOST_FOR_ONE_PERSON else ""
                self._enter(Flips(read.heads, read.flips, real=True, sides=sides or None))
            else:
                self.take_back()

    def _enter(self, evidence: Flips) -> None:
        self.state, heads, flips = evidence, evidence.heads, evidence.flips
        tally = {"Heads": heads, "Tails": flips - heads}
        self.share("flips", tally if evidence.is_pooled else None)
        self.announce(f"Your evidence is {count_of(heads, 'head')} in {count_of(flips, 'flip')}.")
