"""Sheets of cards to cut out."""

from collections.abc import Sequence

from flipkit.classroom.printing._document import CARDS_ACROSS, page
from flipkit.markup import Markup, tag
from flipkit.words import count_of


def card_sizes(cards: int) -> dict[str, str]:
    """Each size's label, with the paper that a deck of this many takes."""
    sheets = {size: -(-cards // across**2) for size, across in CARDS_ACROSS.items()}
    return {size: f"{size.title()} ({count_of(n, 'sheet')})" for size, n in sheets.items()}


def card_sheets(cards: Sequence[Markup], title: str, card_size: str) -> list[Markup]:
    """Blank cards fill the last sheet."""
    across = CARDS_ACROSS[card_size]
    total, each = len(cards), across * across
    cards = [*cards, *[tag("div", "card spare", "Spare: invent a card")] * (-total % each)]
    sheets = [cards[first : first + each] for first in range(0, len(cards), each)]

    def sheet(number: int, faces: Sequence[Markup]) -> Markup:
        place = f"{title} · {count_of(total, 'card')} · sheet {number} of {len(sheets)}"
        note = tag("div", "running", tag("span", "", place), "Cut along the dashed lines")
        return page("deck", note, tag("div", "cards", *faces, style=f"--across: {across}"))

    return [sheet(number, faces) for number, faces in enumerate(sheets, 1)]


def number_card(number: object, note: str = "") -> Markup:
    digits = set(str(number))
    turns_over = digits <= set("0689") and digits & set("69")  # a 6 upside down is a 9
    figure = tag("u" if turns_over else "span", "", number)
    return tag(
        "div",
        "card",
        tag("b", "corner", figure),
        tag("div", "ring long" if len(str(number)) > 2 else "ring", figure),
        tag("small", "worth", note) if note else "",
        tag("b", "corner foot", figure),
        data_card=number,
    )
