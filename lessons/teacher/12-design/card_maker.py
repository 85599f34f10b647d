"""Invent a Lucky Card, and try it on a table of four."""

from typing import Any

import traitlets

from flipkit import flipd
from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.restoring import Interactive, Place

from .menu_card import MENUS, NAME, menu_card
from .workshop import workshop_of

_NAMES = ("You", "Ana", "Ben", "Caz")
_HANDS: list[list[int | str]] = [[3, 8, 10, NAME], [1, 5, 6], [2], [0, 4, 4, 7, 9]]
_LONGEST_TITLE = 20
_FIRST = {"title": "Banana Skin", "who": "next", "what": "pile", "then": "pass"}


class CardMaker(Interactive):
    _module = "card_maker.js"

    menus: Any = traitlets.Dict().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        menus = {
            name: [[pick, words] for pick, (words, _) in menu.items()]
            for name, menu in MENUS.items()
        }
        super().__init__(place, menus=menus)
        self._restore({"draft": _FIRST, "kept": None})

    def _restore(self, saved: Any) -> None:
        self._state = saved
        self._show(is_played=False)

    def _show(self, is_played: bool) -> None:
        draft = self._state["draft"]
        card = menu_card(draft)
        rules = flipd.Rules(lucky=(card,))
        state, target = flipd.position(_HANDS, disc=[9, 6, 2], rules=rules), ""
        if is_played:
            state = state.apply(flipd.Lucky(NAME))
            if state.view(0).aiming:
                move = state.moves()[-1]
                assert isinstance(move, flipd.Target)
                state, target = state.apply(move), _NAMES[move.seat]
        table = state.view(0)
        self.view = {
            **draft,
            "name": NAME,
            "text": card.text,
            "deck": deck_for_page(rules),
            "isKept": draft == self._state["kept"],
            "isPlayed": is_played,
            "disc": table.disc,
            "seats": [
                {"name": name, "hand": state.view(seat).hand, "note": _note(state, seat)}
                for seat, name in enumerate(_NAMES)
            ],
            "said": f"It is aimed at {target}." if target else "",
        }

    @action
    def _choose(self, menu: str, pick: str) -> None:
        if menu == "title":
            pick = tidy(str(pick))[:_LONGEST_TITLE] or "My Card"
        elif pick not in MENUS.get(menu, {}):
            raise FlipkitError("That isn't on the menu. Choose one of its options.")
        self._restore({**self._state, "draft": {**self._state["draft"], menu: pick}})
        self._save(self._state)

    @action
    def _try_it(self) -> None:
        self._show(not self.view["isPlayed"])
        seats = (
            f"{s['name']}: {count_of(len(s['hand']), 'card')} {s['note']}"
            for s in self.view["seats"]
        )
        self._announce(". ".join(seats))

    @action
    def _keep(self) -> None:
        self._state = {**self._state, "kept": self._state["draft"]}
        self._show(self.view["isPlayed"])
        self._save(self._state)
        if workshop := workshop_of(self._place):
            workshop._take_the_new_card()
        self._announce("Your card is in your game.")
        self._finish()


def _note(state: flipd.State, seat: int) -> str:
    if seat in state.winners:
        return "wins!"
    if seat in state.view(0).sitting_out or seat in state._table.sat_out:
        return "sits out"
    return "to play" if seat == state.player and not state.winners else ""
