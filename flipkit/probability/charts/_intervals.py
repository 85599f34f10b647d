"""Rows of a dot and its interval, on one shared scale."""

from collections.abc import Collection, Mapping
from math import isnan
from typing import Any

from flipkit.markup import Markup, join, tag
from flipkit.probability.charts import _marks, _plot
from flipkit.probability.charts._figure import Chart, cell, estimate, figure, table
from flipkit.probability.charts._plot import Guides
from flipkit.probability.charts._scales import Range, Scale, fit
from flipkit.probability.charts._svg import line
from flipkit.probability.formats import Format, number

MARGIN = 1.3


def intervals(
    rows: Mapping[Any, Any],
    *,
    title: str,
    note: str = "",
    x_label: str = "",
    x_format: Format = number,
    markers: Guides = None,
    x_range: Range | None = None,
    log_x: bool = False,
    highlight: Collection[Any] = (),
    height: float | None = None,
) -> Chart:
    """A row for each name. With `height`, the rows take up at least that many lines."""
    known = [estimate(value) for value in rows.values() if value is not None]
    ends = [end for each in known for end in (each.low, each.value, each.high)]
    x = fit([*ends, *(markers or {}).values()], x_range, log=log_x, ticks=5)
    guides = [x.at(value) for value in (markers or {}).values() if value in x]
    drawn = []
    for name, value in rows.items():
        picked = name in highlight
        words = tag("span", "", name), tag("span", "", cell(value, x_format))
        drawn.append(tag("div", "fkc-row fkc-picked" if picked else "fkc-row", *words))
        drawn.append(_track(value, int(picked), x, guides))
    axis = _plot.layer(line("fkc-base", 0, 100, 100, 100), _plot.x_axis(x, x_format))
    picture: list[Markup] = [
        tag("div", "", *drawn, style=f"min-height:{height or 0:g}em"),
        _plot.frame(axis, height=0.5, left=MARGIN, top=0),
    ]
    if markers:
        names = _plot.layer(_plot.marker_lines(x, markers))
        picture.insert(
            0, _plot.frame(names, height=0.1, left=MARGIN, bottom=1.25 * (len(markers) // 3))
        )
    cells = [[name, cell(value, x_format)] for name, value in rows.items()]
    data_table = table(["Name", x_label or "Value"], cells, _plot.guide_rows((markers, x_format)))
    return figure(title, join(picture), data_table, note=note, x_label=x_label)


def _track(value: Any, series: int, x: Scale, guides: list[float]) -> Markup:
    marks = [line("fkc-grid", 0, 50, 100, 50)]
    marks += [line("fkc-guide", at, -10, at, 110) for at in guides]
    if value is not None and not isnan(value):
        amount = estimate(value)
        if not amount.exact:
            span = f"fkc-span {_marks.colour(series)}"
            marks.append(line(span, x.at(amount.low), 50, x.at(amount.high), 50))
        marks.append(_marks.dot(series, x.at(amount.value), 50))
    return _plot.frame(_plot.layer(*marks), height=1.1, left=MARGIN, top=0, bottom=0)
