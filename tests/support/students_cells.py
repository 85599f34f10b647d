"""Runs the plain Python of a lesson's notebook on the work that a test has done so far."""

from contextlib import redirect_stdout
from io import StringIO

from flipkit.course import load
from flipkit.course.notebook import cells
from flipkit.course.prose import words


def students_cells(number):
    """What they print, with the exercises unsolved."""
    names = {"__name__": "__main__"}
    with redirect_stdout(StringIO()) as printed:
        for cell in cells(load(number)):
            if cell.kind == "code":
                exec(words(cell.source), names)
    return printed.getvalue()
