"""The errors that flipkit raises. Each message names the cause and the fix."""

from collections.abc import Iterable
from difflib import get_close_matches

__all__ = ["BotError", "FlipkitError", "IllegalMove", "RulesError"]
__dir__ = __all__.copy  # what Tab offers


class FlipkitError(Exception):
    """A mistake in what flipkit was given.

    Its text is for someone who writes code. `on_page` says the same to someone who has only a
    page's controls, where that takes other words.
    """

    _on_page = ""

    def __init__(self, *text: object, on_page: str = "") -> None:
        super().__init__(*text)
        self._on_page = on_page


class RulesError(FlipkitError):
    """Rules, or a position, that no game can be played with."""


class IllegalMove(FlipkitError):
    """A move that the rules don't allow here."""


class BotError(FlipkitError):
    """A bot raised an error, or chose an illegal move. A field that isn't known is "" or None."""

    bot: str = ""
    """The bot's name."""
    problem: str = ""
    """What it did, such as "raised KeyError: 7"."""
    line: str = ""
    """Where in the student's code, with that line's text."""
    position: str = ""
    """The view that it was given, written out. This shows its hand."""
    seed: int | None = None
    """The seed with which the game goes the same way again."""


def page_words(error: BaseException) -> str:
    """An error for a page with no code: labels for Python's names, and no bot's hand or seed."""
    return (error._on_page if isinstance(error, FlipkitError) else "") or str(error)


def suggest(word: object, choices: Iterable[str]) -> str:
    """The sentence that follows an unknown name: the nearest right one, or else all of them."""
    choices = list(choices)
    nearest = get_close_matches(str(word).lower(), choices, n=1)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(choices)}."
