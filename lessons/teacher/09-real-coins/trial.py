"""A real result, set among the results of a fair coin that repeats the same experiment."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Annotated

from flipkit.settings import check_whole
from flipkit.typed import Length
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .studies import BARTOS, STUDIES, Study, p_value, p_value_text

_CASES = 1 + len(STUDIES)  # the student's own comes first
_REPEATS = 1_000
_SIGNIFICANT = 0.05
_FLIPPED_ONE_BY_ONE = 1_000_000


def fair_heads(flips: int, luck: Random) -> int:
    """Each random bit is one flip. Past a million, the normal curve stands in for them."""
    if flips > _FLIPPED_ONE_BY_ONE:
        return round(luck.gauss(flips / 2, math.sqrt(flips) / 2))
    return luck.getrandbits(flips).bit_count()


@dataclass
class Hearing:
    case: Annotated[int, range(_CASES)] = 0
    repeats: Annotated[list[Annotated[int, range(_REPEATS + 1)]], Length(_CASES)] = field(
        default_factory=lambda: [0] * _CASES
    )


class Trial(Interactive[Hearing]):
    _module = "trial.js"
    reads = ("evidence",)

    def draw(self) -> View:
        cases = self._cases()
        heard = [case for case, n in zip(cases, self.state.repeats, strict=True) if n == _REPEATS]
        return vars(cases[self.state.case]) | {
            "case": self.state.case,
            "names": [case.name for case in cases],
            "results": self._results(),
            "full": _REPEATS,
            "verdicts": {case.name: _verdict(case) for case in heard},
            "toHear": [case.name for case in (cases[0], BARTOS) if case not in heard],
        }

    def is_finished(self) -> bool:
        return not self.view["toHear"]

    @action
    def hear(self, case: int) -> None:
        self.state.case = check_whole("case", case, 0, _CASES - 1)

    @action
    def repeat(self, times: int) -> None:
        repeats, case = self.state.repeats, self.state.case
        repeats[case] = min(_REPEATS, repeats[case] + check_whole("times", times, 1, _REPEATS))
        real = self._cases()[case]
        gap = abs(2 * real.hits - real.flips)
        far = sum(abs(2 * heads - real.flips) >= gap for heads in self._results())
        self.announce(f"At least as far from half: {far} of {count_of(repeats[case], 'repeat')}.")

    def _cases(self) -> list[Study]:
        own = self.so_far.get("evidence") or {"heads": 0, "flips": 1, "real": False}
        story = "Your own evidence." if own["real"] else "The flips that the computer made for you."
        return [Study("Yours", story, "landed heads", own["heads"], own["flips"]), *STUDIES]

    def _results(self) -> list[int]:
        case = self.state.case
        return _repeated(self._cases()[case].flips, self.state.repeats[case], self.seed(case))


@lru_cache(maxsize=1)
def _repeated(flips: int, times: int, seed: int) -> list[int]:
    luck = Random(seed)
    return [fair_heads(flips, luck) for _ in range(times)]


def _verdict(case: Study) -> View:
    p = p_value(case.hits, case.flips)
    return {"p": p_value_text(p), "significant": p < _SIGNIFICANT}
