"""Turns an exception into a sentence for the page."""

import re
import traceback

from flipkit.errors import FlipkitError, page_words
from flipkit.typed import Misfit

# The names that IPython and `exec` give to code that was typed rather than imported.
_TYPED_CODE = re.compile(r"^<(?!frozen)|ipykernel_\d+")


def explain(error: BaseException) -> str:
    """The error in plain words, with the line of the student's own code if it came from there."""
    stack = traceback.extract_tb(error.__traceback__)
    # A dataclass's __init__ is made by `exec` too, but nobody typed it.
    frames = [frame for frame in stack if (frame.filename, frame.name) != ("<string>", "__init__")]
    typed = [frame for frame in frames if _TYPED_CODE.search(frame.filename)]
    if isinstance(error, FlipkitError):
        return str(error) if typed else page_words(error)
    message = f"Something went wrong. {type(error).__name__}: {error}"
    if not typed:
        return message
    where = f"{message}\nIn {typed[-1].name}, line {typed[-1].lineno}"
    return f"{where}: {typed[-1].line}" if typed[-1].line else where


def why_it_does_not_fit(error: Exception) -> str:
    """For a save that won't open. Which key or type was wrong would mean nothing to a student."""
    if isinstance(error, FlipkitError) and not isinstance(error, Misfit):
        return f"What was saved here can't be opened: {page_words(error)}"
    return "What was saved here doesn't fit this version of the page."
