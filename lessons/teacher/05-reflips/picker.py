"""One reflip: with real coins, and as a tree that grows as coins are picked up."""

from fractions import Fraction
from itertools import product
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.flipseven import Keep, Reflip
from flipkit.probability import percent
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.count_tally import CountTally
from flipkit_widgets.lessons.restoring import Interactive, Place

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
    def __init__(self, place: Place) -> None:
        odds = flipseven.reflip_outcomes(RULES, 4, Reflip(misses=3))
        names = {matches: "✓ a box" if matches in (4, 5) else "✗ nothing" for matches in odds}
        super().__init__(place, odds, names, goal=16)


class Picker(Interactive):
    _module = "picker.js"

    table: Any = traitlets.Dict().tag(sync=True)
    result: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._state: dict[str, Any] = {"solved": [], "throws": 0}
        self._restore({**self._state, **self._laid_out(0)})

    def _restore(self, saved: Any) -> None:
        self._state, self.result = saved, {}
        sides, picked, needs = saved["sides"], saved["picked"], saved["needs"]
        matches, move = sides.count("H"), self._chosen()
        outcomes = flipseven.reflip_outcomes(RULES, matches, move)
        chance, paths = _chance(matches, move, needs), 2 ** len(picked)
        self.table = {
            **saved,
            "puzzles": len(_PUZZLES),
            "kept": min(outcomes),
            "boxes": [
                {"ways": int(outcomes[count] * paths), "isOnSheet": count in RULES.goals}
                for count in range(RULES.coins + 1)
            ],
            "goal": " or ".join(f"a {flipseven.box_name(count)} ({count})" for count in needs),
            "winning": int(chance * paths),
            "chance": str(chance),
            "percent": percent(chance),
        }

    def _chosen(self) -> Keep | Reflip:
        picked = [self._state["sides"][at] for at in self._state["picked"]]
        return _move(picked.count("H"), picked.count("T"))

    def _laid_out(self, puzzle: int) -> dict[str, Any]:
        if puzzle == _FREE_PLAY:
            rng = self._rng("deal", self._state["throws"])
            sides, needs = "".join(rng.choices("HT", k=RULES.coins)), self._state["needs"]
        else:
            sides, needs, _ = _PUZZLES[puzzle]
        return {"puzzle": puzzle, "sides": sides, "needs": needs, "picked": []}

    def _change(self, **changes: Any) -> None:
        self._restore({**self._state, **changes})
        self._save(self._state)

    @action
    def _lay_out(self, puzzle: int) -> None:
        puzzle = check_whole("the puzzle", puzzle, 0, _FREE_PLAY)
        self._change(**self._laid_out(puzzle), throws=self._state["throws"] + 1)
        heads = count_of(self._state["sides"].count("H"), "head")
        self._announce(f"{heads}. You need {self.table['goal']}.")

    @action
    def _pick(self, index: int) -> None:
        index = check_whole("the coin", index, 0, RULES.coins - 1)
        self._change(picked=sorted(set(self._state["picked"]) ^ {index}))
        self._announce(f"The chance of ticking a box is {self.table['chance']}.")

    @action
    def _need(self, count: int) -> None:
        if self._state["puzzle"] != _FREE_PLAY or count not in RULES.goals:
            raise FlipkitError("In free play, you can choose any box that is on the sheet.")
        self._change(needs=sorted(set(self._state["needs"]) ^ {count}) or [count])
        self._announce(f"The chance of ticking a box is {self.table['chance']}.")

    @action
    def _throw(self) -> None:
        """The choice is judged by its chances, however the coins then land."""
        state = self._state
        matches, puzzle = state["sides"].count("H"), state["puzzle"]
        is_best = _chance(matches, self._chosen(), state["needs"]) == _best(matches, state["needs"])
        path = "".join(self._rng(state["throws"]).choices("HT", k=len(state["picked"])))
        solved = {*state["solved"], puzzle} if is_best and puzzle != _FREE_PLAY else state["solved"]
        self._change(throws=state["throws"] + 1, solved=sorted(solved))
        count = self.table["kept"] + path.count("H")
        words = self._judgement(is_best, count)
        self.result = {"path": path, "count": count, "isBest": is_best, "words": words}
        self._announce(words)
        if len(solved) == len(_PUZZLES):
            self._finish()

    def _judgement(self, is_best: bool, count: int) -> str:
        puzzle, ticks = self._state["puzzle"], count in self._state["needs"]
        ending = f"You end on {count}, which ticks {'a box' if ticks else 'nothing'}."
        if is_best:
            luck = "" if ticks else "That was bad luck, not a bad choice. "
            return f"{ending} {luck}No choice beats your {self.table['chance']}."
        nudge = _PUZZLES[puzzle][2] if puzzle != _FREE_PLAY else ""
        better = "Lucky! But there" if ticks else "There"
        return f"{ending} {better} is a choice with a better chance. {nudge}"
