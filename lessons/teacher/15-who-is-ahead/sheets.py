"""Part-filled sheets, and the exact chance that one beats another."""

from flipkit import flipseven
from flipkit_widgets.lessons.interactive import View

RULES = flipseven.Rules()

Sheet = dict[int, int]
"""The boxes left, by their count of matches."""
MIA: Sheet = {7: 1}
LEO: Sheet = {2: 1, 3: 1, 4: 1, 5: 1}


def duel_for(mine: Sheet, theirs: Sheet) -> "flipseven.Duel":
    """Ticked boxes make no difference, so only these are solved, which is far quicker."""
    boxes = {count: max(mine.get(count, 0), theirs.get(count, 0)) for count in mine | theirs}
    return flipseven.duel(RULES.tweak(goals=boxes), progress=False)


def chance(mine: Sheet, theirs: Sheet) -> float:
    """My chance to win when it is my turn."""
    return duel_for(mine, theirs).chance(mine, opponent=theirs)


def chance_after_a_toss(mine: Sheet, theirs: Sheet) -> float:
    return (chance(mine, theirs) + 1 - chance(theirs, mine)) / 2


def for_page(sheet: Sheet) -> list[View]:
    return [
        {"count": count, "name": flipseven.box_name(count), "boxes": boxes}
        for count, boxes in sheet.items()
    ]
