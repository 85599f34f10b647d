"""Maps of which answer holds where, such as the best move for each score."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import Any

from flipkit.markup import Markup, join, tag
from flipkit.probability.charts import _marks, _plot
from flipkit.probability.charts._figure import Chart, figure, table
from flipkit.probability.charts._heat_map import _in_order, _name
from flipkit.probability.charts._scales import round_step
from flipkit.probability.charts._svg import pc, text

Cells = Mapping[tuple[Any, Any], str]


def regions(
    panels: Mapping[str, Cells],
    *,
    title: str,
    note: str = "",
    x_label: str = "",
    y_label: str = "",
    plain: str = "",
) -> Chart:
    """Named maps side by side, from (x, y) to an answer. The answer `plain` is drawn in grey."""
    places = [place for cells in panels.values() for place in cells]
    xs, ys = _in_order(x for x, _ in places), _in_order(y for _, y in places)
    answers = sorted({answer for cells in panels.values() for answer in cells.values()})
    coloured = [answer for answer in answers if answer != plain]
    rows_named = 24 if isinstance(ys[0], str) else 8  # a name can't be guessed from its neighbours
    height = min(max(13, 1.2 * rows_named), 1.2 * len(ys) + 1)
    margin = _plot.margin_for(map(_name, ys))
    wide, tall = 100 / len(xs), 100 / len(ys)

    def paint(answer: str, left: float, right: float, top: float, bottom: float) -> Markup:
        if answer != plain:
            return _marks.bar(coloured.index(answer), left, right, top, bottom)
        box = {"x": pc(left), "y": pc(top), "width": pc(right - left), "height": pc(bottom - top)}
        return tag("rect", fill="#8884", **box)

    labels = [
        text("", _name(xs[at]), (at + 0.5) * wide, 100, 0, 1.3)
        for at in _labelled(xs, 21 // len(panels))
    ] + [
        text("fkc-end", _name(ys[at]), 0, 100 - (at + 0.5) * tall, -0.45, 0.35)
        for at in _labelled(ys, rows_named)
    ]
    gap, drawn, rows = 0.2 if len(xs) <= 30 else -0.05, [], []
    for name, cells in panels.items():
        marks = []
        for nth, x in enumerate(xs):
            told = []
            for answer, low, high in _runs([cells.get((x, y)) for y in ys]):
                sides = nth * wide + gap, (nth + 1) * wide - gap
                marks.append(paint(answer, *sides, 100 - (high + 1) * tall, 100 - low * tall))
                span = " to ".join(dict.fromkeys(map(_name, (ys[low], ys[high]))))
                told.append(f"{span}: {answer}" if span else answer)
            rows += [[f"{name}; {_name(x)}" if name else _name(x), "; ".join(told)]] if told else []
        layer = tag("svg", "fkc-regions" if gap < 0 else "", *marks, *labels)
        plot = _plot.frame(layer, height=height, left=margin, top=0.4)
        drawn.append(tag("div", "", tag("div", "fkc-under", name) if name else "", plot))
    legend = [_marks.key(answer, paint(answer, 15, 85, 0, 100)) for answer in answers]
    data = table([x_label, f"By {y_label.lower()}" if y_label else title], rows)
    picture = tag("div", "fkc-panels", join(drawn))
    return figure(title, picture, data, note=note, x_label=x_label, y_label=y_label, legend=legend)


def _runs(column: Sequence[str | None]) -> Iterator[tuple[str, int, int]]:
    """Each answer, with the first and the last place of its run."""
    for answer, run in groupby(range(len(column)), column.__getitem__):
        if answer is not None:
            places = list(run)
            yield answer, places[0], places[-1]


def _labelled(values: Sequence[Any], most: int) -> Sequence[int]:
    """The places to label: round numbers, if there is no room for all."""
    if len(values) > most and all(type(value) is int for value in values):
        step = round_step((values[-1] - values[0]) / most, whole=True)
        return [at for at, value in enumerate(values) if value % step == 0]
    return range(0, len(values), ceil(len(values) / most))
