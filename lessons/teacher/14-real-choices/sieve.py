"""Every way to pick up some of seven coins, boiled down to the few that best play uses."""

from dataclasses import dataclass, field
from typing import Annotated

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

from .best import RULES, Pick, best_pick, ever_best, every_sheet

MATCHES = 4
MISSES = RULES.coins - MATCHES
_TO_FIND = 4
_LOOSE, _STACKED, _SIFTED = range(3)


def _blank_sheet() -> list[int]:
    return [RULES.goals.get(count, 0) for count in range(RULES.coins + 1)]


def in_words(pick: Pick) -> str:
    matches, misses = pick
    parts = [count_of(matches, "head"), count_of(misses, "tail")]
    chosen = [part for part, size in zip(parts, pick, strict=True) if size]
    return f"reflip {' and '.join(chosen)}" if chosen else "keep them all"


@dataclass
class Sifting:
    stage: Annotated[int, range(3)] = _LOOSE
    needs: list[Whole] = field(default_factory=_blank_sheet)
    found: list[tuple[Whole, Whole]] = field(default_factory=list)


class Sieve(Interactive[Sifting]):
    _module = "sieve.js"

    def draw(self) -> View:
        stage, needs = self.state.stage, self.state.needs
        return {
            "size": [MATCHES, MISSES],
            "isStacked": stage > _LOOSE,
            "isSifted": stage == _SIFTED,
            "rows": [[n, flipseven.box_name(n), all_, needs[n]] for n, all_ in RULES.goals.items()],
            "best": self._best(),
            "found": sorted(ever_best(MATCHES)) if stage == _SIFTED else self.state.found,
            "toFind": _TO_FIND,
            "message": self._message(),
        }

    def is_finished(self) -> bool:
        return self.state.stage == _SIFTED

    @action
    def stack(self) -> None:
        self.state.stage = max(self.state.stage, _STACKED)
        self._look()

    @action
    def set_row(self, count: int, left: int) -> None:
        count = check_whole("the row", count, min(RULES.goals), max(RULES.goals))
        self.state.needs[count] = check_whole("the boxes left", left, 0, RULES.goals[count])
        self._look()

    @action
    def sift(self) -> None:
        if len(self.state.found) < _TO_FIND:
            raise FlipkitError(f"Find {_TO_FIND} different best moves first.")
        self.state.stage = _SIFTED
        self.announce(self._message())

    def _best(self) -> Pick | None:
        needs = self.state.needs
        return best_pick(needs, MATCHES) if self.state.stage > _LOOSE and any(needs) else None

    def _look(self) -> None:
        if (best := self._best()) and best not in self.state.found:
            self.state.found.append(best)
        self.announce(self._message())

    def _message(self) -> str:
        if self.state.stage == _LOOSE:
            return "Gold dots are the coins that you pick up. But one tail is as good as another…"
        best = self._best()
        now = f"On this sheet: {in_words(best)}." if best else "A full sheet has won! Untick a box."
        if self.state.stage == _STACKED:
            return now
        return (
            f"{now} These {len(ever_best(MATCHES))} moves do for all {len(every_sheet()):,} sheets."
        )
