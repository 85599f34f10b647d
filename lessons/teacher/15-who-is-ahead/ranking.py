"""Put some sheets in order, and then see each one's chance to win."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from flipkit import FlipkitError, flipseven
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .sheets import LEO, RULES, Sheet, chance_after_a_toss, for_page

ROUNDS: list[dict[str, Sheet]] = [
    {"Asha": {6: 1, 7: 1}, "Ben": {2: 1, 3: 1, 4: 1}, "Cleo": {7: 1}, "Dev": {3: 1, 4: 1}},
    {"Eli": {3: 3}, "Fay": {2: 4}, "Gus": {3: 1, 7: 1}, "Hana": {5: 1, 6: 1}},
]
_SHEETS = len(ROUNDS[0])


@dataclass
class Order:
    round: Annotated[int, range(len(ROUNDS))] = 0
    picked: list[Annotated[int, range(_SHEETS)]] = field(default_factory=list)
    is_shown: bool = False


class Ranking(Interactive[Order]):
    _module = "ranking.js"

    def draw(self) -> View:
        state = self.state
        return {
            "round": state.round,
            "rounds": len(ROUNDS),
            "sheets": [
                {"name": name, "sheet": for_page(sheet)}
                for name, sheet in ROUNDS[state.round].items()
            ],
            "picked": state.picked,
            "chances": chances(state.round) if state.is_shown else [],
            "boxes": _boxes(),
        }

    def is_finished(self) -> bool:
        return self.state.is_shown and self.state.round == len(ROUNDS) - 1

    @action
    def pick(self, sheet: int, is_picked: bool) -> None:
        sheet = check_whole("the sheet", sheet, 0, _SHEETS - 1)
        picked = self.state.picked
        if self.state.is_shown or is_picked == (sheet in picked):
            return
        if is_picked:
            picked.append(sheet)
        else:
            picked.remove(sheet)

    @action
    def show(self) -> None:
        if len(self.state.picked) < _SHEETS:
            raise FlipkitError("Tap all four sheets first, starting with the best.")
        self.state.is_shown = True
        named = zip(ROUNDS[self.state.round], chances(self.state.round), strict=True)
        self.announce(", ".join(f"{name} {chance:.0%}" for name, chance in named))
        if self.state.round == 0:
            self.share("favourite", list(ROUNDS[0])[self.state.picked[0]])

    @action
    def next_round(self) -> None:
        if self.state.is_shown and not self.is_finished():
            self.state = Order(self.state.round + 1)


@cache
def chances(round_: int) -> list[float]:
    return [chance_after_a_toss(sheet, LEO) for sheet in ROUNDS[round_].values()]


@cache
def _boxes() -> list[View]:
    return [
        {"count": count, "chance": float(flipseven.best_chance(RULES, count))}
        for count in RULES.goals
    ]
