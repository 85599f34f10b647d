"""A strategy is built from menus, scored exactly, and placed on a ladder."""

from dataclasses import dataclass, field
from functools import cache

from flipkit import flipseven
from flipkit.classroom.league.menus import MENUS, bot_from
from flipkit.errors import FlipkitError
from flipkit.flipseven.solver.sheets import Sheets
from flipkit.flipseven.solver.tabulate import tabulating
from flipkit.probability.formats import number, rounded
from flipkit.stepping import Steps
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

_MEDALS = {"Bronze": 60, "Silver": 30, "Gold": 27}  # under this many turns
_TRIES_TO_FINISH = 4


@dataclass
class Try:
    choices: dict[str, str]
    turns: float
    habit: str


@dataclass
class Bench:
    tries: list[Try] = field(default_factory=list)
    best: float | None = None


class Workshop(Interactive[Bench]):
    _module = "workshop.js"

    def draw(self) -> View:
        return vars(self.state) | {
            "menus": [[name, label, list(words.items())] for name, (label, words) in MENUS.items()],
            "perfect": flipseven.solve().expected_turns,
            "max": _turns_for_max(),
            "medals": list(_MEDALS.items()),
            "toGo": max(0, _TRIES_TO_FINISH - len(self.state.tries)),
            "isScoring": self.is_running,
        }

    def is_finished(self) -> bool:
        return len(self.state.tries) >= _TRIES_TO_FINISH

    def value(self) -> list[dict[str, str | float]]:
        """Each strategy that was tried: its choice from each menu, and its "turns"."""
        return [{**each.choices, "turns": each.turns} for each in self.state.tries]

    @action
    def score(self, choices: dict[str, str]) -> None:
        if any(choices.get(name) not in words for name, (_, words) in MENUS.items()):
            raise FlipkitError("Choose something from every menu.")
        self.run(self._scoring(choices))

    def _scoring(self, choices: dict[str, str]) -> Steps[None]:
        bot = bot_from(choices)
        scored = flipseven.Evaluation(bot, (yield from tabulating(bot, Sheets(flipseven.Rules()))))
        this = Try(choices, rounded(scored.expected_turns, 2), _worst_habit(scored))
        tries = [each for each in self.state.tries if each.choices != choices] + [this]
        self.state = Bench(tries, best=min(each.turns for each in tries))
        self.share("best", self.state.best)
        self.announce(f"{number(this.turns, 1)} turns on average. {this.habit}")


@cache
def _turns_for_max() -> float:
    return flipseven.evaluate(flipseven.bots.reflip_misses).expected_turns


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
