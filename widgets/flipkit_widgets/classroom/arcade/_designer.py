"""A student's own entries, on whichever shelf is theirs."""

import time
from dataclasses import replace

from flipkit.classroom.arcade.catalogue import Catalogue
from flipkit.classroom.arcade.entries import LONGEST_TITLE, Design, code_of, tag_of
from flipkit.classroom.arcade.recipes import recipe_for, rules_from
from flipkit.classroom.arcade.shelves import ClassShelf, Shelf
from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.game import Rules
from flipkit_widgets.classroom.arcade._gallery import try_out
from flipkit_widgets.classroom.student import Student

MOST_EACH = 5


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
