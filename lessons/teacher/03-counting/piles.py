"""Throws sorted by their number of heads: a few real ones, and then every possible one."""

from dataclasses import dataclass, field
from itertools import product
from math import comb
from typing import Annotated

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, percent
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, Place, View, action
from flipkit_widgets.lessons.parts.count_tally import CountTally

RULES = flipseven.Rules()
_NAMES = {matches: flipseven.box_name(matches) for matches in RULES.goals}
_BY_HAND = 3


def every_outcome(coins: int) -> list[str]:
    return ["".join(sides) for sides in product("TH", repeat=coins)]


class FirstFlips(CountTally):
    odds = Distribution.binomial(RULES.coins)
    names = _NAMES


@dataclass
class Sorting:
    placed: Annotated[int, range(2**RULES.coins + 1)] = 0
    chosen: list[Annotated[int, range(RULES.coins + 1)]] = field(default_factory=list)


class Piles(Interactive[Sorting]):
    """The student sorts a few outcomes by hand, and the rest then sort themselves."""

    _module = "piles.js"
    reply = ""  # to the latest try at sorting one

    def __init__(self, place: Place, coins: int = RULES.coins) -> None:
        super().__init__(place)
        self.coins = check_whole("coins", coins, 2, RULES.coins)
        self.outcomes = self.rng().sample(every_outcome(self.coins), 2**self.coins)

    def draw(self) -> View:
        sorting = {**vars(self.state), "outcomes": self.outcomes, "byHand": _BY_HAND}
        return {**sorting, "message": self.message()}

    def is_finished(self) -> bool:
        return bool(self.state.chosen)

    @action
    def pile(self, heads: int) -> None:
        """While sorting, the next outcome goes here. Afterwards, this pile is counted or not."""
        heads = check_whole("the pile", heads, 0, self.coins)
        if self.state.placed == len(self.outcomes):
            self.state.chosen = sorted(set(self.state.chosen) ^ {heads})
            self.reply = ""
        elif self.outcomes[self.state.placed].count("H") == heads:
            self.state.placed += 1
            self.reply = f"Yes: {count_of(heads, 'head')}."
        else:
            self.reply = f"Not pile {heads}. Count the coins that show H."
        if message := self.message():
            self.announce(message)

    @action
    def sort(self) -> None:
        if self.state.placed < _BY_HAND:
            raise FlipkitError(f"Sort {_BY_HAND} by hand first.")
        self.state.placed, self.reply = len(self.outcomes), ""
        self.announce("All sorted. Choose a pile to see its chance.")

    @action
    def mix(self) -> None:
        self.state, self.reply = Sorting(placed=_BY_HAND), ""

    def message(self) -> str:
        chosen, total = self.state.chosen, len(self.outcomes)
        if not chosen:
            return self.reply
        ways = [comb(self.coins, heads) for heads in chosen]
        name = " or ".join(map(str, chosen)) + (" head" if chosen == [1] else " heads")
        if len(ways) == 1 and self.coins == RULES.coins and chosen[0] in _NAMES:
            name += f", a {_NAMES[chosen[0]]}"
        added = " + ".join(map(str, ways)) + " = " if len(ways) > 1 else ""
        return f"{name}: {added}{sum(ways)} of the {total} ways, or {percent(sum(ways) / total)}."
