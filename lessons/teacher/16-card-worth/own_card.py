"""A Lucky Card from menus, with a price in extra cards that the student has to get right."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any

from flipkit import FlipkitError, flipd
from flipkit.stepping import Steps
from flipkit.typed import Misfit, from_data
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

from .planting import RULES, deal, played

DEALS = 300
FAIR = range(45, 56)
_NAME, _LONGEST_TITLE, _DEAREST, _TESTS_KEPT, _TO_FINISH = "my-card", 20, 10, 8, 3


def _highest(turn: flipd.Turn) -> list[int]:
    return [card for card in turn.hand() if isinstance(card, int)][-1:]


Effects = dict[str, tuple[str, Callable[[flipd.Turn], object]]]
POWERS: Effects = {
    "pile": ("Your rival picks up the pile.", lambda turn: turn.pick_up(turn.others[0])),
    "draw": ("Your rival draws two cards.", lambda turn: turn.of(turn.others[0]).draw(2)),
    "give": (
        "Give away your highest card.",
        lambda turn: turn.give(_highest(turn), turn.others[0]),
    ),
    "burn": ("Throw away your highest card.", lambda turn: turn.discard(_highest(turn))),
    "swap": ("Swap hands.", lambda turn: turn.swap_hands(turn.player, turn.others[0])),
    "flip": ("Clear the pile away.", lambda turn: turn.flip()),
    "nothing": ("Nothing happens.", lambda turn: None),
}
ENDINGS: Effects = {
    "pass": ("Your turn ends.", lambda turn: None),
    "again": ("You go again.", lambda turn: turn.goes_next(turn.player)),
}


@dataclass
class Design:
    title: str = "My Card"
    power: Annotated[str, POWERS] = "pile"
    ending: Annotated[str, ENDINGS] = "pass"
    price: Annotated[int, range(_DEAREST + 1)] = 0

    @property
    def card(self) -> flipd.LuckyCard:
        return flipd.LuckyCard(_NAME, _effect(self.power, self.ending), count=1, title=self.title)


@cache  # the same choices must make equal cards
def _effect(power: str, ending: str) -> Callable[[flipd.Turn], None]:
    def effect(turn: flipd.Turn) -> None:
        POWERS[power][1](turn)
        ENDINGS[ending][1](turn)

    effect.__doc__ = f"{POWERS[power][0]} {ENDINGS[ending][0]}"
    return effect


@dataclass
class Test:
    design: Design
    wins: Whole
    stalls: Whole

    @property
    def rate(self) -> int:
        return round(100 * self.wins / DEALS)

    @property
    def verdict(self) -> str:
        return "Fair" if self.rate in FAIR else "Too cheap" if self.rate > 50 else "Too dear"


@dataclass
class Bench:
    design: Design = field(default_factory=Design)
    tests: list[Test] = field(default_factory=list)


class OwnCard(Interactive[Bench]):
    _module = "own_card.js"

    def draw(self) -> View:
        design = self.state.design
        return {
            "deck": deck_for_page(RULES.tweak(lucky=[design.card])),
            "name": _NAME,
            "design": design,
            "text": design.card.text,
            "powers": [[name, words] for name, (words, _) in POWERS.items()],
            "endings": [[name, words] for name, (words, _) in ENDINGS.items()],
            "dearest": _DEAREST,
            "fair": [FAIR[0], FAIR[-1]],
            "deals": DEALS,
            "tests": [
                {"text": test.design.card.text, "price": test.design.price, "stalls": test.stalls}
                | {"rate": test.rate, "verdict": test.verdict}
                for test in reversed(self.state.tests)
            ],
            "isRunning": self.is_running,
        }

    def is_finished(self) -> bool:
        tests = self.state.tests
        return len(tests) >= _TO_FINISH or any(test.rate in FAIR for test in tests)

    def value(self) -> flipd.LuckyCard:
        return self.state.design.card

    @action
    def change(self, part: str, to: Any) -> None:
        if part == "title":
            to = " ".join(str(to).split())[:_LONGEST_TITLE] or Design.title
        try:
            self.state.design = from_data(Design, vars(self.state.design) | {part: to})
        except Misfit:
            raise FlipkitError("That isn't on the menu. Choose one of its options.") from None

    @action
    def test(self) -> None:
        if not self.is_running:
            self.run(self._testing(replace(self.state.design)))

    def _testing(self, design: Design) -> Steps[None]:
        rules, test = RULES.tweak(lucky=[design.card]), Test(design, 0, 0)
        for number in range(DEALS):
            game = played(deal(_NAME, self.seed(number), rules, price=design.price))
            test.wins += game.winners == (0,)
            test.stalls += game.stalled
            yield
        self.state.tests = [*self.state.tests, test][-_TESTS_KEPT:]
        self.announce(f"It wins {test.rate}%. {test.verdict}.")
        if test.rate in FAIR:
            self.share("prices", design.price)
