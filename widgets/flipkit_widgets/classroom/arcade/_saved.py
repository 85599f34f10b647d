"""The designs that the lab and the lessons have saved in this browser."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from flipkit.classroom.arcade import menu_game
from flipkit.classroom.arcade.menu_card import menu_card
from flipkit.errors import FlipkitError
from flipkit.faces import offered
from flipkit.game import Rules
from flipkit.typed import from_data
from flipkit_widgets.drafts import Drafting

_LESSON_12_PLAYERS = 4


def saved_designs(saves: dict[str, Any]) -> Iterator[tuple[str, str, Rules, int]]:
    """Where each is from, its name, its rules and its players. `saves` is by storage key."""
    readers = {"lab:True": _of_the_lab, "lesson-12": _of_lesson_12, "lesson-17": _of_lesson_17}
    for key, read in readers.items():
        # A save may be missing, or need a notebook's own code. Its page says what is wrong.
        with suppress(FlipkitError, LookupError, TypeError, ValueError, AttributeError):
            for name, rules, players in read(saves[key]):
                yield key.partition(":")[0].replace("-", " ").capitalize(), name, rules, players


class _Reader(Drafting):
    """An editor that is never shown. Only an editor can read what one has stowed."""

    _module = "parcel.js"


def _of_the_lab(saved: Any) -> Iterator[tuple[str, Rules, int]]:
    """Each game's design, and then its pins."""
    for game, face in offered().items():
        if design := saved["designs"].get(game):
            name, players = str(design["name"]), int(design["players"])
            with closing(_Reader(face.rules, presets=False)) as reader:
                for pin, stowed in enumerate([design["editor"]["rules"], *design["pins"]]):
                    with suppress(FlipkitError):  # it has a card from a notebook
                        title = f"{name or face.rules.title}, pin {pin}" if pin else name
                        yield title, reader._fetch(stowed), players


def _of_lesson_12(saved: Any) -> Iterator[tuple[str, Rules, int]]:
    states = {key: state["data"] for key, state in saved["states"].items()}
    kept = states.get("card", {}).get("kept")
    rules = Rules._from_data(states["workshop"]["rules"], [menu_card(kept)] if kept else [])
    yield str(states.get("publish", {}).get("name", "")), rules, _LESSON_12_PLAYERS


def _of_lesson_17(saved: Any) -> Iterator[tuple[str, Rules, int]]:
    design = from_data(menu_game.Design, saved["states"]["workshop"]["data"]["design"])
    yield design.title, design.game, 2
