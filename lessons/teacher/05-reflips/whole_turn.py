"""A whole turn as an area: as wide as a first flip is likely, and as high as its reflip's hopes."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Annotated

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.flipseven import Keep, Reflip
from flipkit.probability import percent
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

_RULES = flipseven.Rules()
_FIRST_FLIPS = 2**_RULES.coins


def _doing(move: Keep | Reflip) -> str:
    if isinstance(move, Keep):
        return "keep them"
    coins = [(move.matches, "match", "matches"), (move.misses, "miss", "misses")]
    return "reflip " + " and ".join(count_of(*each) for each in coins if each[0])


@cache
def _branches(aim: int) -> list[tuple[Fraction, View]]:
    """For each first flip: the chance that it happens and then succeeds, and how it is drawn."""
    branches = []
    for branch in flipseven.turn_tree(_RULES, aim=aim).branches:
        move = branch.move or Keep()
        then = Fraction(flipseven.reflip_outcomes(_RULES, branch.matches, move)[aim])
        both = branch.chance * then
        strip = {
            "width": float(branch.chance),
            "height": float(then),
            "move": _doing(move),
            "first": f"{branch.chance * _FIRST_FLIPS}/{_FIRST_FLIPS}",
            "then": str(then),
            "both": str(both),
            "percent": percent(both),
        }
        branches.append((both, strip))
    return branches


@dataclass
class Turn:
    aim: Annotated[int, tuple(_RULES.goals)] = _RULES.coins
    opened: list[Annotated[int, range(_RULES.coins + 1)]] = field(default_factory=list)

    def total(self) -> Fraction:
        return Fraction(sum(_branches(self.aim)[matches][0] for matches in self.opened))


class WholeTurn(Interactive[Turn]):
    _module = "whole_turn.js"

    def draw(self) -> View:
        return {
            **vars(self.state),
            "name": flipseven.box_name(self.state.aim),
            "aims": [[count, flipseven.box_name(count)] for count in _RULES.goals],
            "branches": [strip for _, strip in _branches(self.state.aim)],
            "total": str(self.state.total()),
            "percent": percent(self.state.total()),
        }

    def is_finished(self) -> bool:
        return len(self.state.opened) == _RULES.coins + 1

    @action
    def open_branch(self, matches: int) -> None:
        """The latest branch to be opened comes last."""
        matches = check_whole("the first flip", matches, 0, _RULES.coins)
        self.state.opened = [*(each for each in self.state.opened if each != matches), matches]
        _, strip = _branches(self.state.aim)[matches]
        self.announce(f"{strip['first']} times {strip['then']} is {strip['both']}.")

    @action
    def aim(self, count: int) -> None:
        if count not in _RULES.goals:
            raise FlipkitError("Choose a box that is on the sheet.")
        self.state.aim = count
        self.announce(f"A {flipseven.box_name(count)}: {percent(self.state.total())}.")
