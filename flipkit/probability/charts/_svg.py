"""Pieces of SVG, placed by percentages."""

from collections.abc import Iterable

from flipkit.markup import Markup, tag


def pc(position: float) -> str:
    """A position from 0 to 100, as a CSS percentage."""
    return f"{round(position, 2):g}%"


def line(classes: str, x1: float, y1: float, x2: float, y2: float) -> Markup:
    return tag("line", classes, x1=pc(x1), y1=pc(y1), x2=pc(x2), y2=pc(y2))


def text(classes: str, words: str, x: float, y: float, dx: float = 0, dy: float = 0) -> Markup:
    """Words at a position, nudged by dx and dy ems."""
    return tag("text", classes, words, x=pc(x), y=pc(y), dx=f"{dx:g}em", dy=f"{dy:g}em")


def points(positions: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{round(x, 2):g},{round(y, 2):g}" for x, y in positions)
