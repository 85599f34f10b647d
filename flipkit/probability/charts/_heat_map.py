"""A grid of shaded cells, for a figure that depends on two things."""

from collections.abc import Collection, Iterable, Mapping
from math import ceil, isfinite
from numbers import Real
from typing import Any

from flipkit.markup import Markup, join, tag
from flipkit.probability.charts import _marks, _plot
from flipkit.probability.charts._figure import Chart, cell, figure, table
from flipkit.probability.charts._svg import pc, text
from flipkit.probability.formats import Format, number

PALEST, DEEPEST = 0.07, 0.68  # any deeper, and the figures on a cell are hard to read


def heat_map(
    cells: Mapping[tuple[Any, Any], Any],
    *,
    title: str,
    note: str = "",
    x_label: str = "",
    y_label: str = "",
    value_label: str = "",
    value_format: Format = number,
    centre: float | None = None,
    highlight: Collection[tuple[Any, Any]] = (),
    height: float = 14,
) -> Chart:
    """Deeper is larger. With `centre`, deeper is further from it, and cells below are hatched."""
    xs, ys = _in_order(x for x, _ in cells), _in_order(y for _, y in cells)
    values = {at: float(v) for at, v in cells.items() if v is not None and isfinite(v)}
    low, high = min(values.values(), default=0.0), max(values.values(), default=0.0)
    zero = low if centre is None else centre
    reach = max(high - zero, zero - low) or 1

    def shade(value: float, left: float, right: float, top: float, bottom: float) -> Markup:
        depth = PALEST + (DEEPEST - PALEST) * abs(value - zero) / reach
        return tag(
            "g", "", _marks.bar(int(value < zero), left, right, top, bottom), opacity=f"{depth:.2f}"
        )

    labels = [value_format(value) for value in values.values()]
    shown = _plot.fitting(labels, len(xs)) if len(ys) * 1.1 <= height else None
    width, tall = 100 / max(len(xs), 1), 100 / max(len(ys), 1)
    marks, rings = [], []
    for x, y in cells:
        left, top = xs.index(x) * width, 100 - (ys.index(y) + 1) * tall
        value = values.get((x, y))
        if value is not None:
            marks.append(shade(value, left + 0.2, left + width - 0.2, top + 0.4, top + tall - 0.4))
        if shown is not None:
            words = cell(value, value_format)
            marks.append(
                text(f"fkc-value {shown}", words, left + width / 2, top + tall / 2, 0, 0.35)
            )
        if (x, y) in highlight:
            rings.append(
                tag("rect", "fkc-ring", x=pc(left), y=pc(top), width=pc(width), height=pc(tall))
            )
    every = max(1, ceil(len(ys) * 1.1 / height))
    for row, y in list(enumerate(ys))[::every]:
        marks.append(text("fkc-end", _name(y), 0, 100 - (row + 0.5) * tall, -0.45, 0.35))
    margin = _plot.margin_for(map(_name, ys))
    picture = join(
        [
            _plot.frame(_plot.layer(*marks, *rings), height=height, left=margin, top=0.5, bottom=0),
            _plot.names_under([_name(x) for x in xs] or ["\xa0"], margin),
        ]
    )

    samples = dict.fromkeys(
        [low, (low + high) / 2 if centre is None else centre, high] if values else []
    )
    legend = [tag("span", "", value_label)] if value_label else []
    legend += [_marks.key(value_format(value), shade(value, 15, 85, 0, 100)) for value in samples]
    rows = [
        [
            _name(y),
            *(
                cell(cells.get((x, y)), value_format) + " (highlighted)" * ((x, y) in highlight)
                for x in xs
            ),
        ]
        for y in ys
    ]
    data_table = table([f"{y_label or 'Row'} by {x_label or 'column'}", *map(_name, xs)], rows)
    return figure(
        title, picture, data_table, note=note, x_label=x_label, y_label=y_label, legend=legend
    )


def _in_order(values: Iterable[Any]) -> list[Any]:
    """Numbers from small to large; anything else as it came."""
    unique = list(dict.fromkeys(values))
    return sorted(unique) if all(isinstance(value, Real) for value in unique) else unique


def _name(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)
