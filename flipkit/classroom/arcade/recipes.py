"""Rules as data that another kernel can make them from. A part made from menus goes as its picks.

A recipe is a stored format: a rules file's values, and perhaps "menus".
"""

from dataclasses import replace
from typing import Any

from flipkit.errors import FlipkitError, page_words
from flipkit.faces import offered
from flipkit.game import Rules
from flipkit.typed import from_data, to_data

Recipe = dict[str, Any]

_MENU_GAME = "menu-game"
_MENU_GAME_TITLE = "Dice Duel"  # a design's own title is kept apart, so that it can be hidden
_NO_CODE = "a student's Python never runs for anyone else"


def recipe_for(rules: Rules) -> Recipe:
    """Refuses rules that would need their designer's own code."""
    from flipkit.classroom.arcade import menu_card, menu_game

    if made := menu_game.menus_of(rules):
        menus = to_data(replace(made, goal=rules._values()["goal"]))
        return {"game": _MENU_GAME, "menus": {"goal": menus["goal"], "moves": menus["moves"]}}
    recipe = rules._to_data(only=rules.changes())
    if picks := [p for card in getattr(rules, "lucky", ()) if (p := menu_card.picks_in(card))]:
        recipe["menus"] = dict(zip(menu_card.MENUS, picks[0], strict=True))
    if part := _own_code_in(rules, recipe):
        raise FlipkitError(
            f"{part} is written in Python, and {_NO_CODE}. "
            "Take it out, or make it from the menus or the gallery."
        )
    if rules_from(recipe)._values() != rules._values():
        raise FlipkitError(f"part of these rules is written in Python, and {_NO_CODE}.")
    return recipe


def rules_from(recipe: Recipe) -> Rules:
    values = dict(recipe)
    menus, game = values.pop("menus", None), values.get("game")
    try:
        if game == _MENU_GAME:
            return _menu_game(menus)
        using: list[Any] = [face.rules for face in offered().values()]
        return Rules._from_data(values, using + ([] if menus is None else [_menu_card(menus)]))
    except FlipkitError as error:
        raise FlipkitError(page_words(error)) from error
    except (TypeError, ValueError, KeyError, AttributeError) as error:
        raise FlipkitError("these rules are damaged. Ask for another copy.") from error


def _own_code_in(rules: Rules, recipe: Recipe) -> str:
    from flipkit.classroom.arcade.menu_card import picks_in

    given = offered().get(rules._name)
    if given is None or type(given.rules) is not rules._standard_class() or rules._own_code():
        return f"the game {rules._own_code() or rules.title}"
    for rule in getattr(rules, "house", ()):
        if not rule._is_from_gallery:
            return f"the house rule {rule.title}"
    for card, stored in zip(getattr(rules, "lucky", ()), recipe.get("lucky", ()), strict=False):
        if stored.get("effect") == "custom" and not picks_in(card):
            return f"the Lucky Card {card.title}"
    return "the rule for which numbers play" if isinstance(recipe.get("beats"), dict) else ""


def _menu_game(menus: Any) -> Rules:
    from flipkit.classroom.arcade.menu_game import Design

    design = from_data(Design, menus | {"title": _MENU_GAME_TITLE}, "the game")
    if len({move.name.lower() for move in design.moves}) < len(design.moves):
        raise FlipkitError("two of this game's moves have the same name. Rename one.")
    rules: Rules = design.game
    return rules


def _menu_card(menus: Any) -> Any:
    from flipkit.classroom.arcade.menu_card import menu_card

    return menu_card(menus | {"title": ""})
