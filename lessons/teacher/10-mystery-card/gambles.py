"""Four Mystery cards to turn over, which is all that it takes to learn what plays."""

from dataclasses import dataclass, field
from typing import Annotated

from flipkit import flipd
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

_RULES = flipd.Rules()
_TOPS = (8, 2, 5, 0)


@dataclass
class Deal:
    deal: Whole = 0
    turned: list[Annotated[int, range(len(_TOPS))]] = field(default_factory=list)


class Gambles(Interactive[Deal]):
    _module = "gambles.js"

    def draw(self) -> View:
        rest = [card for card, n in _RULES.deck.items() for _ in range(n - _TOPS.count(card))]
        cards = self.rng(self.state.deal).sample(rest, len(_TOPS))
        gambles = [
            _turned(top, card) if place in self.state.turned else {"top": top}
            for place, (top, card) in enumerate(zip(_TOPS, cards, strict=True))
        ]
        return {"deck": deck_for_page(_RULES), "gambles": gambles}

    def is_finished(self) -> bool:
        return len(self.state.turned) == len(_TOPS)

    @action
    def turn(self, place: int) -> None:
        place = check_whole("the card", place, 0, len(_TOPS) - 1)
        self.state.turned = sorted({*self.state.turned, place})
        self.announce("{card} on {top}. {why}".format(**self.draw()["gambles"][place]))

    @action
    def deal(self) -> None:
        self.state = Deal(self.state.deal + 1)
        self.announce("Four new Mystery cards.")


def _turned(top: int, card: int | str) -> View:
    plays = flipd.position(hands=[[card], [top]], disc=[top]).view(0).plays(card)
    why = "Lucky: plays" if isinstance(card, str) else "Plays" if plays else "Too high"
    return {"top": top, "card": card, "plays": plays, "why": why}
