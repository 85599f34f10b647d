"""A real result, set among the results of a fair coin that repeats the same experiment."""

import math
from random import Random
from typing import Any

import traitlets

from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

from .studies import BARTOS, STUDIES, Study, p_value, p_value_text

_REPEATS = 1_000
_SIGNIFICANT = 0.05
_FLIPPED_ONE_BY_ONE = 1_000_000


def fair_heads(flips: int, luck: Random) -> int:
    """Each random bit is one flip. Past a million, the normal curve stands in for them."""
    if flips > _FLIPPED_ONE_BY_ONE:
        return round(luck.gauss(flips / 2, math.sqrt(flips) / 2))
    return luck.getrandbits(flips).bit_count()


class Trial(Interactive):
    _module = "trial.js"

    trial: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"case": 0, "repeats": [0] * (1 + len(STUDIES))})

    def _cases(self) -> list[Study]:
        """The student may have brought new evidence since the last look."""
        own = self._so_far.get("evidence") or {"heads": 0, "flips": 1, "real": False}
        story = "Your own evidence." if own["real"] else "The flips that the computer made for you."
        return [Study("Yours", story, "landed heads", own["heads"], own["flips"]), *STUDIES]

    def _restore(self, saved: Any) -> None:
        self._state, cases = saved, self._cases()
        case, luck = cases[saved["case"]], self._rng(saved["case"])
        results = [fair_heads(case.flips, luck) for _ in range(saved["repeats"][saved["case"]])]
        heard = {c.name: c for c, n in zip(cases, saved["repeats"], strict=True) if n == _REPEATS}
        self.trial = vars(case) | {
            "case": saved["case"],
            "names": [each.name for each in cases],
            "results": results,
            "full": _REPEATS,
            "verdicts": {name: _verdict(each) for name, each in heard.items()},
            "toHear": [name for name in (cases[0].name, BARTOS.name) if name not in heard],
        }

    def _refresh(self) -> None:
        self._restore(self._state)

    @action
    def _hear(self, case: int) -> None:
        self._change(case=check_whole("case", case, 0, len(STUDIES)))

    @action
    def _repeat(self, times: int) -> None:
        repeats, case = list(self._state["repeats"]), self._state["case"]
        repeats[case] = min(_REPEATS, repeats[case] + check_whole("times", times, 1, _REPEATS))
        self._change(repeats=repeats)
        hits, flips = self.trial["hits"], self.trial["flips"]
        far = sum(abs(2 * each - flips) >= abs(2 * hits - flips) for each in self.trial["results"])
        self._announce(f"At least as far from half: {far} of {count_of(repeats[case], 'repeat')}.")

    def _change(self, **changes: Any) -> None:
        self._restore(self._state | changes)
        self._save(self._state)
        if not self.trial["toHear"]:
            self._finish()


def _verdict(case: Study) -> dict[str, Any]:
    p = p_value(case.hits, case.flips)
    return {"p": p_value_text(p), "significant": p < _SIGNIFICANT}
