"""The flips that a student puts on trial: typed, from a file, or else made by the computer."""

from typing import Any

import traitlets

from flipkit.words import count_of
from flipkit_widgets.flips import FlipsUpload
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_STAND_INS = 50
_MOST_FOR_ONE_PERSON = 100  # more is the class's file, which must not be pooled thirty times over


class Evidence(Interactive):
    _module = "evidence.js"

    box = traitlets.Unicode().tag(sync=True)
    evidence: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        self._upload = FlipsUpload()
        super().__init__(place, box=self._upload.model_id)
        self._upload.observe(self._was_read, "value")

    def close(self) -> None:
        self._upload.close()
        super().close()

    def _restore(self, saved: Any) -> None:
        self.evidence = saved

    def _was_read(self, change: Any) -> None:
        if flips := change.new:
            with self._guard():
                self._enter({"heads": flips.heads, "flips": flips.flips, "real": True})

    @action
    def _stand_in(self) -> None:
        sides = "".join(self._rng().choices("HT", k=_STAND_INS))
        self._enter({"heads": sides.count("H"), "flips": _STAND_INS, "real": False, "sides": sides})

    def _enter(self, evidence: dict[str, Any]) -> None:
        heads, flips = evidence["heads"], evidence["flips"]
        self.evidence = evidence
        self._save(evidence)
        if evidence["real"] and flips <= _MOST_FOR_ONE_PERSON:
            self._share("flips", {"Heads": heads, "Tails": flips - heads})
        self._announce(f"Your evidence is {count_of(heads, 'head')} in {count_of(flips, 'flip')}.")
        self._finish()
        trial = self._place._session.cards.get("trial")
        if isinstance(trial, Place) and trial._child:  # it is already hearing the old evidence
            trial._child._refresh()
