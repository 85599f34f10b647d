"""Pages for paper: worksheets, and the pieces from which a game's face makes its own."""

from flipkit.classroom.printing._cards import card_sheets, card_sizes, number_card
from flipkit.classroom.printing._document import CARDS_ACROSS, Printable, heading, page
from flipkit.classroom.printing._rule_sheet import rule_sheet
from flipkit.classroom.printing.printable import printable

__all__ = [
    "CARDS_ACROSS",
    "Printable",
    "card_sheets",
    "card_sizes",
    "heading",
    "number_card",
    "page",
    "printable",
    "rule_sheet",
]
