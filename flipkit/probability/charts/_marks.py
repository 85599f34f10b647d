"""How each series looks. Beside its colour it has a hatching, a dash and a shape of its own."""

from flipkit.markup import Markup, join, tag
from flipkit.probability.charts._svg import line, pc

HATCHES = ["", "M-2 2l4-4M0 8l8-8M6 10l4-4", "M3 4h2", "M0 4h8", "M0 0l8 8M8 0l-8 8", "M4 0v8"]
DASHES = ["none", "9 6", "1 6", "12 5 1 5", "4 5", "18 6"]
SHAPES = [
    "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "M-4.5-4.5h9v9h-9z",
    "M0-6l6 10.5h-12z",
    "M0-6.5l6.5 6.5-6.5 6.5-6.5-6.5z",
    "M0 6l6-10.5h-12z",
    "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
]


def colour(series: int) -> str:
    """The class that gives a series its colour."""
    return f"fkc-s{series % 6 + 1}"


def _style(series: int) -> int:
    """After six series the colours come round again, each with a different style."""
    return (series + series // 6) % 6


def bar(series: int, left: float, right: float, top: float, bottom: float) -> Markup:
    box = {"x": pc(left), "y": pc(top), "width": pc(right - left), "height": pc(bottom - top)}
    solid = tag("rect", f"fkc-bar {colour(series)}", **box)
    if not _style(series):
        return solid
    return join([solid, tag("rect", fill=f"url(#fkc-hatch-{_style(series)})", **box)])


def hatch_patterns(drawing: str) -> Markup:
    """The patterns that a drawing's bars refer to."""
    tile = {"width": 8, "height": 8, "patternUnits": "userSpaceOnUse"}
    return join(
        tag("pattern", "", tag("path", "fkc-hatch", d=path), id=f"fkc-hatch-{style}", **tile)
        for style, path in enumerate(HATCHES)
        if f'"url(#fkc-hatch-{style})"' in drawing
    )


def stroke(series: int, path: str) -> Markup:
    dashes = DASHES[_style(series)]
    return tag("polyline", f"fkc-line {colour(series)}", points=path, stroke_dasharray=dashes)


def dot(series: int, x: float, y: float) -> Markup:
    place = f"--x:{pc(x)};--y:{pc(y)}"
    return tag("path", f"fkc-dot {colour(series)}", d=SHAPES[_style(series)], style=place)


def whisker(x: float, top: float, bottom: float, reach: float) -> Markup:
    caps = [line("fkc-whisker", x - reach, y, x + reach, y) for y in (top, bottom)]
    return join([line("fkc-whisker", x, top, x, bottom), *caps])


def key(name: str, *sample: Markup) -> Markup:
    """One entry of a legend."""
    return tag("span", "fkc-key", tag("svg", "", *sample, aria_hidden="true"), name)


def bar_key(name: str, series: int) -> Markup:
    return key(name, bar(series, 15, 85, 0, 100))


def line_key(name: str, series: int, dotted: bool) -> Markup:
    ends = {"x1": 0, "x2": "100%", "y1": "50%", "y2": "50%"}
    sample = tag(
        "line", f"fkc-line {colour(series)}", stroke_dasharray=DASHES[_style(series)], **ends
    )
    return key(name, sample, *([dot(series, 50, 50)] if dotted else []))
