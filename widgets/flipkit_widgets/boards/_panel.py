"""What the toolbar and dialogs need to know about a game."""

from collections.abc import Iterable
from typing import Any

from flipkit_widgets.boards.game import Game
from flipkit_widgets.boards.seats import OWN, levels_of


def panel(game: Game, own_bots: Iterable[str]) -> dict[str, Any]:
    rules = game.record.rules
    bots = levels_of(rules) | dict.fromkeys(own_bots, "Your own function.")
    is_all_real = game.real_coins and len(game.people) == len(game.seats)
    return {
        "title": rules.title,
        "is_variant": bool(rules.changes() or rules._why_not_modelled()),
        "seats": [list(seat) for seat in game.seats],
        "seat_range": [rules.seats[0], rules.seats[-1]],
        "bots": [[key, key.removeprefix(OWN), about] for key, about in bots.items()],
        "can_take_back": is_all_real and bool(game.record.moves),
        "is_unfinished": game.is_unfinished,
        "scores": game.scores(),
        "ending": game.ending(),
        "has_next_deal": game.has_next_deal,
    }
