"""Lucky Cards and `beats` in files. Code is never stored: a file names it, and loading asks."""

from collections.abc import Sequence
from typing import Any

from flipkit.bots import name_of
from flipkit.errors import RulesError, suggest
from flipkit.flipd._lucky import LuckyCard
from flipkit.flipd.stock import BEATS, CARDS

_STOCK_EFFECTS = {card.effect: name for name, card in CARDS.items()}


def store(name: str, value: Any) -> Any:
    if name == "lucky":
        return [_store_card(card) for card in value]
    if name == "beats":
        return name_of(value) if value in BEATS.values() else {"custom": name_of(value)}
    return value


def fetch(name: str, stored: Any, using: Sequence[Any]) -> Any:
    if name == "lucky" and isinstance(stored, list):
        return [_fetch_card(card, using) for card in stored]
    if name == "beats":
        return _fetch_beats(stored, using)
    return stored


def _store_card(card: LuckyCard) -> dict[str, Any]:
    stored = {"name": card.name, "count": card.count, "points": card.points}
    stock = _STOCK_EFFECTS.get(card.effect)
    if stock != card.name:
        return stored | {"title": card.title, "effect": stock or "custom"}
    return stored if card.title == CARDS[card.name].title else stored | {"title": card.title}


def _fetch_card(stored: Any, using: Sequence[Any]) -> LuckyCard:
    values = {"name": stored} if isinstance(stored, str) else stored
    if not isinstance(values, dict) or not isinstance(values.get("name"), str):
        raise RulesError(f'the Lucky Card {stored!r} has no name. Add name = "free-flip".')
    values = dict(values)
    name = values["name"]
    effect = str(values.pop("effect", name))
    given = {card.name: card for card in using if isinstance(card, LuckyCard)}
    if effect in CARDS:
        card = CARDS[effect]
    elif name in given:
        card = given[name]
    elif effect == "custom":
        raise _missing(f"the custom Lucky Card {name!r}", "your_card")
    else:
        raise RulesError(f"there is no Lucky Card {effect!r}. {suggest(effect, CARDS)}")
    if name == card.name:
        del values["name"]  # which keeps the card's title
    return card.tweak(**values)


def _fetch_beats(stored: Any, using: Sequence[Any]) -> Any:
    if not isinstance(stored, dict):
        if str(stored) not in BEATS:
            raise RulesError(f"beats can't be {stored!r}. {suggest(stored, BEATS)}")
        return BEATS[stored]
    name = stored.get("custom")
    for function in using:
        if callable(function) and name_of(function) == name:
            return function
    raise _missing(f"the custom beats function {name!r}", "your_function")


def _missing(what: str, example: str) -> RulesError:
    fault = f"these rules need {what}, and code is never stored in a file."
    return RulesError(
        f"{fault} Define it in a notebook, and load the file there with using=[{example}].",
        on_page=f"{fault} Open them in the notebook where it was written.",
    )
