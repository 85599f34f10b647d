"""Reading coin flips from files and text, as people really save them.

A file becomes sheets of cells (`_text`, `_table`). `_sides` and `_counts` each offer readings,
which only give cells a role (`_reading`). One is chosen (`_sheet`), and `_adding` adds it up.
"""

from flipkit.classroom.flips.flips import Ambiguous, Flips
from flipkit.classroom.flips.read import read_flips

__all__ = ["Ambiguous", "Flips", "read_flips"]
