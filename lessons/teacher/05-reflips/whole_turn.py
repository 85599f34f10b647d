"""A whole turn as an area: as wide as a first flip is likely, and as high as its reflip's hopes."""

from fractions import Fraction
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.flipseven import Keep, Reflip
from flipkit.probability import percent
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipseven.Rules()
_FIRST_FLIPS = 2**_RULES.coins


def _doing(move: Keep | Reflip) -> str:
    if isinstance(move, Keep):
        return "keep them"
    coins = [(move.matches, "match", "matches"), (move.misses, "miss", "misses")]
    return "reflip " + " and ".join(count_of(*each) for each in coins if each[0])


class WholeTurn(Interactive):
    _module = "whole_turn.js"

    turn: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"aim": _RULES.coins, "opened": []})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        aim, opened = saved["aim"], saved["opened"]
        branches, total = [], Fraction(0)
        for branch in flipseven.turn_tree(_RULES, aim=aim).branches:
            move = branch.move or Keep()
            then = Fraction(flipseven.reflip_outcomes(_RULES, branch.matches, move)[aim])
            both = branch.chance * then
            total += both * (branch.matches in opened)
            branches.append(
                {
                    "width": float(branch.chance),
                    "height": float(then),
                    "move": _doing(move),
                    "first": f"{branch.chance * _FIRST_FLIPS}/{_FIRST_FLIPS}",
                    "then": str(then),
                    "both": str(both),
                    "percent": percent(both),
                }
            )
        self.turn = {
            **saved,
            "name": flipseven.box_name(aim),
            "aims": [[count, flipseven.box_name(count)] for count in _RULES.goals],
            "branches": branches,
            "total": str(total),
            "percent": percent(total),
        }

    @action
    def _open(self, matches: int) -> None:
        """The latest branch to be opened comes last."""
        matches = check_whole("the first flip", matches, 0, _RULES.coins)
        opened = [*(each for each in self._state["opened"] if each != matches), matches]
        self._change(opened=opened)
        branch = self.turn["branches"][matches]
        self._announce(f"{branch['first']} times {branch['then']} is {branch['both']}.")
        if len(opened) == len(self.turn["branches"]):
            self._finish()

    @action
    def _aim(self, count: int) -> None:
        if count not in _RULES.goals:
            raise FlipkitError("Choose a box that is on the sheet.")
        self._change(aim=count)
        self._announce(f"A {self.turn['name']}: {self.turn['percent']}.")

    def _change(self, **changes: Any) -> None:
        self._restore({**self._state, **changes})
        self._save(self._state)
