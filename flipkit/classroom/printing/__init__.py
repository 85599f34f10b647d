"""Pages for paper: worksheets, and the pieces from which a game's face makes its own."""

from flipkit.classroom.printing._document import CARDS_ACROSS, Printable, heading, page
from flipkit.classroom.printing._rule_sheet import rule_sheet
from flipkit.classroom.printing.printable import printable

__all__ = ["CARDS_ACROSS", "Printable", "heading", "page", "printable", "rule_sheet"]
