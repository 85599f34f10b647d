"""Four Mystery cards to turn over, which is all that it takes to learn what plays."""

from typing import Any

import traitlets

from flipkit import flipd
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipd.Rules()
_TOPS = (8, 2, 5, 0)


class Gambles(Interactive):
    _module = "gambles.js"

    deck: Any = traitlets.Dict().tag(sync=True)
    gambles: Any = traitlets.List().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place, deck=deck_for_page(_RULES))
        self._restore({"deal": 0, "turned": []})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        rest = [card for card, n in _RULES.deck.items() for _ in range(n - _TOPS.count(card))]
        cards = self._rng(saved["deal"]).sample(rest, len(_TOPS))
        self.gambles = [
            _turned(top, card) if place in saved["turned"] else {"top": top}
            for place, (top, card) in enumerate(zip(_TOPS, cards, strict=True))
        ]

    @action
    def _turn(self, place: int) -> None:
        place = check_whole("the card", place, 0, len(_TOPS) - 1)
        self._restore({**self._state, "turned": sorted({*self._state["turned"], place})})
        self._save(self._state)
        self._announce("{card} on {top}. {why}".format(**self.gambles[place]))
        if len(self._state["turned"]) == len(_TOPS):
            self._finish()

    @action
    def _deal(self) -> None:
        self._restore({"deal": self._state["deal"] + 1, "turned": []})
        self._save(self._state)
        self._announce("Four new Mystery cards.")


def _turned(top: int, card: int | str) -> dict[str, Any]:
    plays = flipd.position(hands=[[card], [top]], disc=[top]).view(0).plays(card)
    why = "Lucky: plays" if isinstance(card, str) else "Plays" if plays else "Too high"
    return {"top": top, "card": card, "plays": plays, "why": why}
