"""Pages for paper: worksheets, and all that it takes to play a design at a table."""

from flipkit.classroom.printing._document import Printable
from flipkit.classroom.printing.printable import printable

__all__ = ["Printable", "printable"]
