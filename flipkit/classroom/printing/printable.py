"""Choosing what to print."""

from collections.abc import Collection

from flipkit import flipd, flipseven
from flipkit.classroom.printing import _flipseven
from flipkit.classroom.printing import flipd as _flipd
from flipkit.classroom.printing._document import PAPERS, Printable
from flipkit.errors import FlipkitError, suggest
from flipkit.game import Rules
from flipkit.settings import whole

PARTS = {
    "flip-seven": {"rules": "Rule sheet", "score": "Score sheet"},
    "flipd": {"rules": "Rule sheet", "deck": "Deck and Disc", "score": "Score sheet"},
}
LONGEST_NAME = 80


def printable(
    what: Rules | int | str,
    part: str | None = None,
    *,
    paper: str = "a4",
    name: str = "",
    card_size: str = "medium",
    neutral: bool = False,
) -> Printable:
    """Pages to print, on "a4" or "letter" paper.

    `what` is a game's rules, a lesson's number, or "worksheets" for every lesson's. `part` picks
    a game's "rules", "deck" or "score", or lesson 12's "rubric". `name` is the game's own title.
    """
    paper = _one_of("paper", paper, PAPERS)
    card_size = _one_of("card size", card_size, _flipd.CARDS_ACROSS)
    if whole(what) is not None or what == "worksheets":
        from flipkit.classroom.printing._worksheet import lesson_pages

        part = _one_of("part of a lesson", part or "worksheet", ("worksheet", "rubric"))
        title, sheets = lesson_pages(whole(what), rubric_only=part == "rubric")
        return Printable(title, paper, tuple(sheets))

    if not isinstance(what, flipd.Rules | flipseven.Rules):
        raise FlipkitError(
            f"there is nothing to print for {what!r}. Give flipd.Rules(), flipseven.Rules(), "
            'a lesson\'s number or "worksheets".',
            on_page="only Flip Seven and FLIP'D can be printed. Open a design for one of those.",
        )
    title = " ".join(str(name).split())[:LONGEST_NAME] or what.title
    parts = parts_of(what)
    chosen = list(parts) if part is None else [_one_of(f"part of {what.title}", part, parts)]
    if isinstance(what, flipd.Rules):
        pages = [page for each in chosen for page in _flipd.pages(what, each, title, card_size)]
    else:
        pages = [_flipseven.page_for(what, each, title, neutral) for each in chosen]
    full_title = title if part is None else f"{title}: {parts[chosen[0]].lower()}"
    return Printable(full_title, paper, tuple(pages))


def parts_of(rules: Rules) -> dict[str, str]:
    """What can be printed. A subclass has the parts of the game that it is built on."""
    return PARTS["flipd" if isinstance(rules, flipd.Rules) else "flip-seven"]


def _one_of(kind: str, given: object, choices: Collection[str]) -> str:
    if (word := str(given).strip().lower()) not in choices:
        raise FlipkitError(f"there is no {kind} called {given!r}. {suggest(given, choices)}")
    return word
