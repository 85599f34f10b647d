"""A strategy is built from menus, scored exactly, and placed on a ladder."""

from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.flipseven.solver.evaluate import evaluate_async
from flipkit.probability.formats import number, rounded
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

from .menus import MENUS, bot_from

_MEDALS = {"Bronze": 60, "Silver": 30, "Gold": 27}  # under this many turns
_TRIES_TO_FINISH = 4


class Workshop(Interactive):
    _module = "workshop.js"

    bench: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._max = flipseven.evaluate(flipseven.bots.reflip_misses).expected_turns
        self._restore({"tries": []})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        self.bench = saved | {
            "menus": [[name, label, list(words.items())] for name, (label, words) in MENUS.items()],
            "perfect": flipseven.solve().expected_turns,
            "max": self._max,
            "medals": list(_MEDALS.items()),
            "toGo": max(0, _TRIES_TO_FINISH - len(saved["tries"])),
        }

    @action
    async def _score(self, choices: dict[str, str]) -> None:
        if any(choices.get(name) not in words for name, (_, words) in MENUS.items()):
            raise FlipkitError("Choose something from every menu.")
        scored = await evaluate_async(bot_from(choices))
        turns = rounded(scored.expected_turns, 2)
        this = {"choices": choices, "turns": turns, "habit": _worst_habit(scored)}
        tries = [each for each in self._state["tries"] if each["choices"] != choices] + [this]
        best = min(each["turns"] for each in tries)
        self._restore({"tries": tries, "best": best})
        self._save(self._state)
        self._share("best", best)
        self._announce(f"{number(turns, 1)} turns on average. {this['habit']}")
        if not self.bench["toGo"]:
            self._finish()


def _worst_habit(scored: flipseven.Evaluation) -> str:
    habit = scored.habits[0]
    does = "keeps them"
    if isinstance(habit.move, flipseven.Reflip):
        misses, matches = habit.move.misses, habit.move.matches
        does = "reflips " + (
            count_of(misses, "miss", "misses") if misses else count_of(matches, "match", "matches")
        )
    return (
        f"With {count_of(habit.matches, 'match', 'matches')} it {does}, even on sheets where "
        f"another move is better. That costs {number(habit.total, 1)} turns a game."
    )
