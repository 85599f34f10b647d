"""Invent a Lucky Card, and try it on a table of four."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from flipkit import flipd
from flipkit.classroom.arcade.menu_card import MENUS, NAME, menu_card
from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

_NAMES = ("You", "Ana", "Ben", "Caz")
_HANDS: list[list[int | str]] = [[3, 8, 10, NAME], [1, 5, 6], [2], [0, 4, 4, 7, 9]]
_LONGEST_TITLE = 20


@dataclass(frozen=True)
class Picks:
    title: str = "Banana Skin"
    who: Annotated[str, tuple(MENUS["who"])] = "next"
    what: Annotated[str, tuple(MENUS["what"])] = "pile"
    then: Annotated[str, tuple(MENUS["then"])] = "pass"


@dataclass
class Cards:
    draft: Picks = field(default_factory=Picks)
    kept: Picks | None = None


class CardMaker(Interactive[Cards]):
    _module = "card_maker.js"
    _is_played = False

    def draw(self) -> View:
        card = menu_card(vars(self.state.draft))
        rules = flipd.Rules(lucky=(card,))
        table, target = flipd.position(_HANDS, disc=[9, 6, 2], rules=rules), ""
        if self._is_played:
            table = table.apply(flipd.Lucky(NAME))
            if table.view(0).aiming:
                move = table.moves()[-1]
                assert isinstance(move, flipd.Target)
                table, target = table.apply(move), _NAMES[move.seat]
        return vars(self.state.draft) | {
            "menus": {
                name: [[pick, words] for pick, (words, _) in menu.items()]
                for name, menu in MENUS.items()
            },
            "name": NAME,
            "text": card.text,
            "deck": deck_for_page(rules),
            "isKept": self.state.draft == self.state.kept,
            "isPlayed": self._is_played,
            "disc": table.view(0).disc,
            "seats": [
                {"name": name, "hand": table.view(seat).hand, "note": _note(table, seat)}
                for seat, name in enumerate(_NAMES)
            ],
            "said": f"It is aimed at {target}." if target else "",
        }

    def is_finished(self) -> bool:
        return self.state.kept is not None

    def value(self) -> flipd.LuckyCard | None:
        """The card that is in the student's game, if one is yet."""
        return menu_card(vars(self.state.kept)) if self.state.kept else None

    @action
    def choose(self, menu: str, pick: str) -> None:
        if menu == "title":
            pick = tidy(str(pick))[:_LONGEST_TITLE] or "My Card"
        elif pick not in MENUS.get(menu, {}):
            raise FlipkitError("That isn't on the menu. Choose one of its options.")
        self.state.draft, self._is_played = replace(self.state.draft, **{menu: pick}), False

    @action
    def try_it(self) -> None:
        self._is_played = not self._is_played
        seats = self.draw()["seats"]
        said = (f"{s['name']}: {count_of(len(s['hand']), 'card')} {s['note']}" for s in seats)
        self.announce(". ".join(said))

    @action
    def keep(self) -> None:
        self.state.kept = self.state.draft
        if workshop := self.beside("workshop"):
            workshop.take(menu_card(vars(self.state.kept)))
        self.announce("Your card is in your game.")


def _note(state: flipd.State, seat: int) -> str:
    if seat in state.winners:
        return "wins!"
    if seat in state.view(0).sitting_out or seat in state._table.sat_out:
        return "sits out"
    return "to play" if seat == state.player and not state.winners else ""
