"""Choosing what to print."""

from collections.abc import Collection

from flipkit.classroom.printing._document import CARDS_ACROSS, PAPERS, Printable
from flipkit.errors import FlipkitError, suggest
from flipkit.faces import face_of
from flipkit.game import Rules
from flipkit.settings import whole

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
    a game's "rules", "deck" or "score", or a lesson's "rubric". `name` is the game's own title.
    """
    paper = one_of("paper", paper, PAPERS)
    card_size = one_of("card size", card_size, CARDS_ACROSS)
    if whole(what) is not None or what == "worksheets":
        from flipkit.classroom.printing.worksheet import lesson_pages

        part = one_of("part of a lesson", part or "worksheet", ("worksheet", "rubric"))
        title, sheets = lesson_pages(whole(what), rubric_only=part == "rubric")
        return Printable(title, paper, tuple(sheets))

    if not isinstance(what, Rules):
        raise FlipkitError(
            f"there is nothing to print for {what!r}. Give a game's rules, such as flipd.Rules(), "
            'a lesson\'s number or "worksheets".'
        )
    face = face_of(what)
    if not (parts := face.pages()):
        raise FlipkitError(f"there is nothing to print for {what.title}. Choose another game.")
    title = " ".join(str(name).split())[:LONGEST_NAME] or what.title
    chosen = list(parts) if part is None else [one_of(f"part of {what.title}", part, parts)]
    pages = [page for each in chosen for page in face.printed(each, title, card_size, neutral)]
    full_title = title if part is None else f"{title}: {parts[chosen[0]].lower()}"
    return Printable(full_title, paper, tuple(pages), face.file("paper.css"))


def one_of(kind: str, given: object, choices: Collection[str]) -> str:
    if (word := str(given).strip().lower()) not in choices:
        raise FlipkitError(f"there is no {kind} called {given!r}. {suggest(given, choices)}")
    return word
