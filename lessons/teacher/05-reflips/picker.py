"""One reflip: with real coins, and as a tree that grows as coins are picked up."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import Annotated

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.flipseven import Keep, Reflip
from flipkit.probability import percent
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action
from flipkit_widgets.lessons.parts.count_tally import CountTally

RULES = flipseven.Rules()

# The coins as they lie (the call is heads), the boxes left, and a nudge for a poor choice.
_PUZZLES = (
    ("HHTHHTH", [7], "Which coins have to change? Leave the others alone."),
    ("THHTTHT", [4], "You need just one more. Does throwing more coins help?"),
    ("HHTHHHT", [2], "You have too many. You are allowed to pick up heads, even all of them."),
    ("HTHHTHT", [2, 3, 6], "Going up isn't the only way. Which boxes are side by side?"),
)
_FREE_PLAY = len(_PUZZLES)


def _move(matches: int, misses: int) -> Keep | Reflip:
    return Reflip(matches, misses) if matches or misses else Keep()


def _chance(matches: int, move: Keep | Reflip, needs: list[int]) -> Fraction:
    return Fraction(flipseven.reflip_outcomes(RULES, matches, move).chance(set(needs)))


def _best(matches: int, needs: list[int]) -> Fraction:
    picks = product(range(matches + 1), range(RULES.coins - matches + 1))
    return max(_chance(matches, _move(*pick), needs) for pick in picks)


class RileysReflip(CountTally):
    odds = flipseven.reflip_outcomes(RULES, 4, Reflip(misses=3))
    names = dict.fromkeys(odds, "✗ nothing") | dict.fromkeys((4, 5), "✓ a box")


@dataclass
class Table:
    solved: list[Annotated[int, range(len(_PUZZLES))]] = field(default_factory=list)
    throws: Whole = 0
    puzzle: Annotated[int, range(_FREE_PLAY + 1)] = 0
    sides: Annotated[str, re.compile("[HT]" * RULES.coins)] = _PUZZLES[0][0]
    needs: list[Annotated[int, tuple(RULES.goals)]] = field(default_factory=_PUZZLES[0][1].copy)
    picked: list[Annotated[int, range(RULES.coins)]] = field(default_factory=list)

    @property
    def matches(self) -> int:
        return self.sides.count("H")

    @property
    def move(self) -> Keep | Reflip:
        picked = [self.sides[at] for at in self.picked]
        return _move(picked.count("H"), picked.count("T"))

    @property
    def kept(self) -> int:
        return self.matches - [self.sides[at] for at in self.picked].count("H")

    @property
    def goal(self) -> str:
        return " or ".join(f"a {flipseven.box_name(count)} ({count})" for count in self.needs)

    def chance(self) -> Fraction:
        return _chance(self.matches, self.move, self.needs)


class Picker(Interactive[Table]):
    _module = "picker.js"
    result: View | None = None  # of the latest throw, until the coins are touched

    def draw(self) -> View:
        table = self.state
        outcomes = flipseven.reflip_outcomes(RULES, table.matches, table.move)
        chance, paths = Fraction(outcomes.chance(set(table.needs))), 2 ** len(table.picked)
        return {
            **vars(table),
            "puzzles": len(_PUZZLES),
            "kept": table.kept,
            "boxes": [
                {"ways": int(outcomes[count] * paths), "isOnSheet": count in RULES.goals}
                for count in range(RULES.coins + 1)
            ],
            "goal": table.goal,
            "winning": int(chance * paths),
            "chance": str(chance),
            "percent": percent(chance),
            "result": self.result or {},
        }

    def is_finished(self) -> bool:
        return len(self.state.solved) == len(_PUZZLES)

    @action
    def lay_out(self, puzzle: int) -> None:
        table = self.state
        table.puzzle = check_whole("the puzzle", puzzle, 0, _FREE_PLAY)
        if table.puzzle == _FREE_PLAY:
            table.sides = "".join(self.rng("deal", table.throws).choices("HT", k=RULES.coins))
        else:
            table.sides, table.needs, _ = _PUZZLES[table.puzzle]
        table.picked, self.result = [], None
        table.throws += 1
        self.announce(f"{count_of(table.matches, 'head')}. You need {table.goal}.")

    @action
    def pick(self, index: int) -> None:
        index = check_whole("the coin", index, 0, RULES.coins - 1)
        self.state.picked, self.result = sorted(set(self.state.picked) ^ {index}), None
        self.announce(f"The chance of ticking a box is {self.state.chance()}.")

    @action
    def need(self, count: int) -> None:
        if self.state.puzzle != _FREE_PLAY or count not in RULES.goals:
            raise FlipkitError("In free play, you can choose any box that is on the sheet.")
        self.state.needs, self.result = sorted(set(self.state.needs) ^ {count}) or [count], None
        self.announce(f"The chance of ticking a box is {self.state.chance()}.")

    @action
    def throw(self) -> None:
        """The choice is judged by its chances, however the coins then land."""
        table = self.state
        is_best = table.chance() == _best(table.matches, table.needs)
        if is_best and table.puzzle != _FREE_PLAY:
            table.solved = sorted({*table.solved, table.puzzle})
        path = "".join(self.rng(table.throws).choices("HT", k=len(table.picked)))
        table.throws += 1
        count = table.kept + path.count("H")
        words = _judgement(table, is_best, count)
        self.result = {"path": path, "count": count, "isBest": is_best, "words": words}
        self.announce(words)


def _judgement(table: Table, is_best: bool, count: int) -> str:
    ticks = count in table.needs
    ending = f"You end on {count}, which ticks {'a box' if ticks else 'nothing'}."
    if is_best:
        luck = "" if ticks else "That was bad luck, not a bad choice. "
        return f"{ending} {luck}No choice beats your {table.chance()}."
    nudge = _PUZZLES[table.puzzle][2] if table.puzzle != _FREE_PLAY else ""
    better = "Lucky! But there" if ticks else "There"
    return f"{ending} {better} is a choice with a better chance. {nudge}"
