"""A student's own entries, on whichever shelf is theirs."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flipkit.classroom.arcade.catalogue import Catalogue
from flipkit.classroom.arcade.entries import LONGEST_TITLE, Design, code_of, tag_of
from flipkit.classroom.arcade.recipes import recipe_for, rules_from
from flipkit.classroom.arcade.shelves import ClassShelf, Shelf
from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.game import Rules
from flipkit.typed import from_data
from flipkit_widgets.classroom.arcade._gallery import try_out
from flipkit_widgets.classroom.student import Student

MOST_EACH = 5
_LESSON_12_PLAYERS = 4


def class_shelf(student: Student) -> ClassShelf | None:
    seat = student.seat()
    return ClassShelf(*seat) if seat else None


def makers(student: Student) -> list[int]:
    """The tags on their entries: one for each device that they began on, with this one's first."""
    return [tag_of(secret, "arcade") for secret in student.secrets]


def later_than(earlier: int) -> int:
    return max(earlier + 1, int(time.time()))


async def send(student: Student, shelf: Shelf, rules: Rules, players: int, title: object) -> Design:
    """Sending the same rules again changes only the title."""
    recipe, tags = recipe_for(rules), makers(student)
    usual = f"{student.nickname}'s game" if student.nickname else "My game"
    name = tidy(str(title)[:200])[:LONGEST_TITLE].strip() or usual
    design = Design(tags[0], student.nickname, 0, name, players, 0, recipe)
    code_of(design)  # which refuses one that is too long, before any bot has played it
    minutes = await try_out(rules_from(recipe), players)
    listings = Catalogue(shelf)
    mine = [e.design for key, e in listings.shown.items() if e.design.maker in tags]
    known = listings.entries
    same = next(filter(None, (known.get(replace(design, maker=tag).key) for tag in tags)), None)
    if same is None and len(mine) >= MOST_EACH:
        raise FlipkitError(f"You have {MOST_EACH} games in the arcade. Take one back to make room.")
    earlier = same or design
    design = replace(design, maker=earlier.maker, at=later_than(earlier.at))
    design = replace(design, minutes=max(1, round(minutes)))
    shelf.put(design)
    return design


def saved_designs(saves: dict[str, Any]) -> Iterator[tuple[str, str, Rules, int]]:
    """Where each is from, its name, its rules and its players. `saves` is by storage key."""
    from flipkit_widgets.lab.saved import designs_in

    readers = {"lab": designs_in, "lesson-12": _of_lesson_12, "lesson-17": _of_lesson_17}
    for key, read in readers.items():
        # A save may be missing, or need a notebook's own code. Its page says what is wrong.
        with suppress(FlipkitError, LookupError, TypeError, ValueError, AttributeError):
            for name, rules, players in read(saves[key]):
                yield key.replace("-", " ").capitalize(), name, rules, players


def _of_lesson_12(saved: Any) -> Iterator[tuple[str, Rules, int]]:
    from flipkit.classroom.arcade.menu_card import menu_card

    states = {key: state["data"] for key, state in saved["states"].items()}
    kept = states.get("card", {}).get("kept")
    rules = Rules._from_data(states["workshop"]["rules"], [menu_card(kept)] if kept else [])
    yield str(states.get("publish", {}).get("name", "")), rules, _LESSON_12_PLAYERS


def _of_lesson_17(saved: Any) -> Iterator[tuple[str, Rules, int]]:
    from flipkit.classroom.arcade import menu_game

    design = from_data(menu_game.Design, saved["states"]["workshop"]["data"]["design"])
    yield design.title, design.game, 2
