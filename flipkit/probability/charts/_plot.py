"""The frame that marks are drawn in: axes, their labels, and guide lines."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, pairwise
from math import ceil, floor, inf, log10

from flipkit.markup import Markup, join, tag
from flipkit.probability.charts._scales import Scale
from flipkit.probability.charts._svg import line, text
from flipkit.probability.formats import Format, number, percent

# How many characters fit across a plot on a phone and on a laptop. See chart.css.
ROOM = {"narrow": 38, "wide": 58}
LETTER = 0.62  # the width of a character, in ems
Guides = Mapping[str, float] | None


def frame(
    *layers: Markup, height: float, left: float, top: float = 1.5, bottom: float = 1.6
) -> Markup:
    """A box for marks, with margins in ems for the labels around it."""
    style = f"height:{height:g}em;margin:{top:g}em 1.3em {bottom:g}em {left:.3g}em"
    return tag("div", "fkc-plot", *layers, style=style)


def layer(*marks: Markup) -> Markup:
    """Marks placed by percentages, which keep their shape."""
    return tag("svg", "", *marks)


def stretched(*paths: Markup) -> Markup:
    """Paths on a 100 by 100 grid, which stretch with the plot and are cut off at its edges."""
    return tag("svg", "fkc-clipped", *paths, viewBox="0 0 100 100", preserveAspectRatio="none")


def margin_for(labels: Iterable[str]) -> float:
    """Room for the labels on the left. It is seldom more than the least, so plots hold still."""
    return max(3.1, LETTER * max(map(len, labels), default=0) + 0.6)


def y_axis(y: Scale, format: Format, height: float) -> tuple[Markup, float]:
    """Grid lines with their labels, and the margin that the labels need."""
    ticks = y.ticks(y_tick_count(height) + 1)
    labels = tick_labels(ticks, format)
    marks = [line("fkc-base", 0, 100, 100, 100)]
    for tick, label in zip(ticks, labels, strict=True):
        level = 100 - y.at(tick)
        marks.append(line("fkc-base" if tick == 0 else "fkc-grid", 0, level, 100, level))
        marks.append(text("fkc-end", label, 0, level, -0.45, 0.35))
    return join(marks), margin_for(labels)


def y_tick_count(height: float) -> int:
    return max(2, min(6, int(height / 2.2)))


def x_axis(x: Scale, format: Format) -> Markup:
    """As many labels as fit on a phone, and as many as fit on a laptop; the CSS picks one set."""
    marks = []
    for size, room in ROOM.items():
        for most in range(14, 1, -1):
            ticks = x.ticks(most)
            labels = tick_labels(ticks, format)
            gap = min((x.at(b) - x.at(a) for a, b in pairwise(ticks)), default=100)
            if max(map(len, labels), default=0) + 1.5 <= room * gap / 100:
                break
        for tick, label in zip(ticks, labels, strict=True):
            at = x.at(tick)
            marks.append(line(f"fkc-base fkc-{size}", at, 100, at, 102))
            marks.append(text(f"fkc-{size}", label, at, 100, 0, 1.3))
    return join(marks)


def tick_labels(ticks: Sequence[float], format: Format) -> list[str]:
    """The usual formats round to three figures, so close ticks get the decimals that they need."""
    labels = [format(tick) for tick in ticks]
    if format in (number, percent) and len(ticks) > 1:
        step = (ticks[1] - ticks[0]) * (100 if format is percent else 1)
        if step < abs(ticks[0]) * (100 if format is percent else 1) / 100:
            digits = max(0, -floor(log10(step) + 1e-6))
            return [(percent if format is percent else number)(tick, digits) for tick in ticks]
    return labels


def names_under(names: Sequence[str], left: float) -> Markup:
    """A label under each of some equal slots. They wrap, or turn on end if they still don't fit."""
    longest = max((len(word) for name in names for word in name.split()), default=0)
    turns = [
        f"fkc-turn-{size}"
        for size, room in ROOM.items()
        if (longest + 0.3) * len(names) > room * 1.1
    ]
    every = max(1, ceil(len(names) / 21))
    slots = [
        tag("span", "", tag("span", "", "" if i % every else name)) for i, name in enumerate(names)
    ]
    style = f"margin-left:{left:.3g}em;margin-right:1.3em"
    return tag("div", " ".join(["fkc-names", *turns]), *slots, style=style)


def fitting(labels: Sequence[str], slots: float) -> str | None:
    """The class that shows these labels only where that many fit in a row; None if nowhere."""
    widest = max((len(label) - label.count(".") / 2 for label in labels), default=0)
    letters = (widest + 0.3) * slots
    return "" if letters <= ROOM["narrow"] + 2 else "fkc-wide" if letters <= ROOM["wide"] else None


def marker_lines(x: Scale, markers: Guides) -> Markup:
    """Labelled upright lines. Labels that would collide step aside, or else down a row."""
    placed = sorted((x.at(v), str(name)) for name, v in (markers or {}).items() if v in x)
    marks = [line("fkc-guide", at, 0, at, 100) for at, _ in placed]
    row_ends: dict[int, float] = {}
    for (at, name), (next_at, _) in pairwise([*placed, (inf, "")]):
        width = 100 * (len(name) + 1) / ROOM["narrow"]
        starts = {"": at - width / 2, "fkc-start": at, "fkc-end": at - width}
        order = ["fkc-end", "", "fkc-start"] if next_at - at < width else list(starts)
        anchors = [a for a in order if -2 <= starts[a] <= 104 - width] or [""]
        row, anchor = next(
            (r, a) for r in count() for a in anchors if starts[a] >= row_ends.get(r, -inf)
        )
        row_ends[row] = starts[anchor] + width
        marks.append(text(f"fkc-label {anchor}", name, at, 0, 0, 1.25 * row - 0.5))
    return join(marks)


def reference_lines(y: Scale, references: Guides) -> Markup:
    """Labelled level lines. The labels take turns at each end, so that close ones stay apart."""
    marks = []
    levels = sorted((100 - y.at(v), str(k)) for k, v in (references or {}).items() if v in y)
    for i, (level, name) in enumerate(levels):
        anchor, at = ("fkc-start", 1) if i % 2 else ("fkc-end", 100)
        marks.append(line("fkc-guide", 0, level, 100, level))
        marks.append(text(f"fkc-label {anchor}", name, at, level, 0, -0.4))
    return join(marks)


def guide_rows(*guides: tuple[Guides, Format]) -> str:
    """The guide lines in words, for readers of the table."""
    return "; ".join(
        f"{k} at {format(v)}" for each, format in guides for k, v in (each or {}).items()
    )
