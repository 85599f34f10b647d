"""A Lucky Card put together from menus, out of the same pieces as one that is written in code."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from flipkit import flipd
from flipkit.flipd import Turn

NAME = "my-card"
_PICKS: dict[object, tuple[str, ...]] = {}


def _pick_by_cards(turn: Turn, best: Callable[..., int]) -> int:
    count = best(map(turn.cards_left, turn.others))
    return turn.pick_target(seat for seat in turn.others if turn.cards_left(seat) == count)


def _numbers(turn: Turn, seat: int) -> list[int]:
    return [card for card in turn.hand(seat) if isinstance(card, int)]


MENUS: dict[str, dict[str, tuple[str, Callable[..., Any]]]] = {
    "who": {
        "pick": ("A player you pick", lambda turn: turn.pick_target(turn.others)),
        "next": ("The next player", lambda turn: turn.others[0]),
        "fewest": ("The rival with the fewest cards", lambda turn: _pick_by_cards(turn, min)),
        "most": ("The rival with the most cards", lambda turn: _pick_by_cards(turn, max)),
    },
    "what": {
        "skip": ("loses their next turn.", Turn.skip),
        "pile": ("picks up the pile.", Turn.pick_up),
        "give": (
            "takes the highest number in your hand.",
            lambda turn, seat: turn.give(_numbers(turn, turn.player)[-1:], to=seat),
        ),
        "take": (
            "gives you the lowest number in their hand.",
            lambda turn, seat: turn.give(_numbers(turn, seat)[:1], to=turn.player, giver=seat),
        ),
        "swap": ("swaps hands with you.", lambda turn, seat: turn.swap_hands(turn.player, seat)),
    },
    "then": {
        "pass": ("Your turn ends.", lambda turn: None),
        "again": ("You go again.", lambda turn: turn.goes_next(turn.player)),
        "flip": ("Then any pile leaves play.", Turn.flip),
        "reverse": ("Then play changes direction.", Turn.reverse),
    },
}


def menu_card(choices: Mapping[str, str]) -> flipd.LuckyCard:
    effect = _effect(*(choices[menu] for menu in MENUS))
    return flipd.LuckyCard(NAME, effect, count=1, title=choices["title"])


def picks_in(card: flipd.LuckyCard) -> tuple[str, ...]:
    """What was picked from each menu, or nothing if the card came from elsewhere."""
    return _PICKS.get(card.effect, ())


@cache  # the same choices must make equal cards
def _effect(*picks: str) -> Callable[[Turn], None]:
    parts = [menu[pick] for menu, pick in zip(MENUS.values(), picks, strict=True)]
    who, what, then = (does for _, does in parts)

    def effect(turn: Turn) -> None:
        what(turn, who(turn))
        then(turn)

    tie = " You pick, if there is a tie." * (picks[0] in ("fewest", "most"))
    effect.__doc__ = "{} {}{tie} {}".format(*(words for words, _ in parts), tie=tie)
    _PICKS[effect] = picks
    return effect
