"""Every score sheet that a game can reach, numbered so that NumPy can treat them all at once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from flipkit.errors import FlipkitError
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.view import Sheet
from flipkit.settings import check_whole, whole
from flipkit.solving.limits import TooLarge, Unsolvable
from flipkit.words import count_of

Array = NDArray[Any]
AnySheet = Sequence[int] | Mapping[int, int]

MAX_SHEETS = 1_000_000


def check_rules(rules: object) -> Rules:
    """Rules with no house rules and no code of their own. None stands for the standard game."""
    rules = check_followed(rules)
    if reason := rules._why_not_modelled():
        fault = f"{reason}, and this works out only the usual turn."
        fix = "Use flipseven.solve(rules): its advice and tick_chances follow house rules."
        raise Unsolvable(f"{fault} {fix}", on_page=fault)
    return rules


def check_followed(rules: object) -> Rules:
    """Rules that the solvers can follow, house rules included."""
    rules = check_game(rules)
    if type(rules) is not Rules and (reason := rules._what_a_subclass_changes()):
        raise not_modelled(reason)
    return rules


def not_modelled(reason: str) -> FlipkitError:
    fault = f"{reason}. The solvers can't follow that, so there are no exact odds or advice."
    return Unsolvable(
        f"{fault} Estimate with flipkit.simulate or flipkit.playtest, which play the real game.",
        on_page=f"{fault} A playtest in the Lab can estimate the odds.",
    )


def check_game(rules: object) -> Rules:
    """Any Flip Seven rules, with the standard game standing in for None."""
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        given = getattr(rules, "title", None) if hasattr(rules, "tweak") else None
        given = "the class Rules" if rules is Rules else given or repr(rules)
        raise FlipkitError(f"this needs Flip Seven rules, not {given}. Use flipseven.Rules().")
    return rules


def too_large(fault: str) -> FlipkitError:
    return TooLarge(
        f"{fault}. Use fewer boxes, or estimate with flipkit.simulate.",
        on_page=f"{fault}. Use fewer boxes, or estimate with a playtest in the Lab.",
    )


def count_sheets(rules: Rules) -> int:
    return prod(boxes + 1 for boxes in rules.goals.values())


def sheets_in_words(rules: Rules) -> str:
    size = count_sheets(rules)
    return f"{'over a trillion' if size > 10**12 else f'{size:,}'} different sheets"


def blank_sheet(rules: Rules) -> Sheet:
    return tuple(rules.goals.get(count, 0) for count in range(rules.coins + 1))


def check_sheet(rules: Rules, sheet: AnySheet) -> Sheet:
    """A sheet as `view.needs` has it, given either that way or as {count: boxes left}."""
    blank = blank_sheet(rules)
    if isinstance(sheet, Mapping) and all(whole(count) in range(len(blank)) for count in sheet):
        sheet = [sheet.get(count, 0) for count in range(len(blank))]
    if not isinstance(sheet, Sequence) or len(sheet) != len(blank):
        raise FlipkitError(
            f"{sheet!r} is not a sheet of this game. Give view.needs, or the boxes "
            f"left for each count, such as {{{max(rules.goals)}: 1}}."
        )
    return tuple(
        check_whole(f"the boxes left for {count_of(count, 'match', 'matches')}", left, 0, most)
        for count, (left, most) in enumerate(zip(sheet, blank, strict=True))
    )


def spans(start: int, stop: int, width: int) -> Iterator[slice]:
    """Cut a long run of columns into pieces that fit the processor's cache."""
    return (slice(low, min(low + width, stop)) for low in range(start, stop, width))


class Sheets:
    """Sheets in order of boxes left: number 0 is full, and the last one is blank.

    Sheets with equally many boxes left form a layer. A tick leads from one layer to the one
    before it, so a whole layer can be solved at once.
    """

    def __init__(self, rules: Rules) -> None:
        self.size = count_sheets(check_rules(rules))
        if self.size > MAX_SHEETS:
            size = sheets_in_words(rules)
            raise too_large(f"these goals make {size}, and exact answers stop at {MAX_SHEETS:,}")
        self.rules = rules
        self.counts = list(rules.goals)
        shape = [boxes + 1 for boxes in rules.goals.values()]
        # A sheet's code reads its boxes left as the digits of one number.
        self._places = [prod(shape[goal + 1 :]) for goal in range(len(shape))]
        digits = np.indices(shape, dtype=np.uint8).reshape(len(shape), -1)
        boxes = digits.sum(axis=0, dtype=np.int16)
        self._codes = np.argsort(boxes, kind="stable")
        self._numbers = np.empty_like(self._codes)
        self._numbers[self._codes] = np.arange(self.size)

        self.needs: Array = digits.take(self._codes, axis=1)
        """needs[goal, sheet] is the boxes left for the count `counts[goal]`."""
        self.boxes: Array = boxes[self._codes]
        self.layers = [slice(*ends) for ends in pairwise(np.bincount(boxes).cumsum().tolist())]
        """From one box left up to the blank sheet. The full sheet is in none."""
        self.after = self._neighbours(-1, self.needs > 0)
        """after[goal, sheet] is the sheet after that count: the same one if it ticks nothing."""

    @cached_property
    def before(self) -> Array:
        """The sheet from which each goal leads here: the same one if there is none."""
        return self._neighbours(+1, self.needs < self.needs[:, -1:])

    def _neighbours(self, direction: int, exist: Array) -> Array:
        found = np.empty(exist.shape, np.intp)
        for goal, place in enumerate(self._places):
            found[goal] = self._numbers[self._codes + direction * place * exist[goal]]
        return found

    def number(self, sheet: Sheet) -> int:
        places = zip(self.counts, self._places, strict=True)
        return int(self._numbers[sum(sheet[count] * place for count, place in places)])

    def find(self, sheet: AnySheet) -> int:
        """The number of a sheet that a user gave."""
        return self.number(check_sheet(self.rules, sheet))

    def sheet(self, number: int) -> Sheet:
        return tuple(self.by_count(self.needs[:, number]).tolist())

    def by_count(self, by_goal: Array) -> Array:
        """Spread a row for each goal into a row for each count of matches, with 0 for the rest."""
        spread = np.zeros((self.rules.coins + 1, *by_goal.shape[1:]), by_goal.dtype)
        spread[self.counts] = by_goal
        return spread

    def successors(self, number: int) -> Array:
        """The sheet that each count of matches leads to."""
        found = np.full(self.rules.coins + 1, number)
        found[self.counts] = self.after[:, number]
        return found
