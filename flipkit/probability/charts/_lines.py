"""Line charts."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import isfinite
from typing import Any

from flipkit.markup import Markup, tag
from flipkit.probability.charts import _marks, _plot
from flipkit.probability.charts._figure import Chart, cell, estimate, figure, table
from flipkit.probability.charts._plot import Guides
from flipkit.probability.charts._scales import Range, Scale, fit
from flipkit.probability.charts._svg import points
from flipkit.probability.estimate import Estimate
from flipkit.probability.formats import Format, number

Series = Mapping[Any, Any] | Iterable[tuple[Any, Any]]
Point = tuple[float, Any]
MOST_ROWS = 60
COLUMNS = 300  # a long series keeps its highest and lowest point in each


def lines(
    series: Mapping[str, Series],
    *,
    title: str,
    note: str = "",
    x_label: str = "",
    y_label: str = "",
    x_format: Format = number,
    y_format: Format = number,
    bands: Mapping[str, Series] | None = None,
    log_x: bool = False,
    references: Guides = None,
    markers: Guides = None,
    x_range: Range | None = None,
    y_range: Range | None = None,
    steps: bool = False,
    dots: bool | None = None,
    height: float = 14,
) -> Chart:
    """A line for each series. Estimates get a band; `bands` are (low, high) pairs with no line."""
    curves = {name: _in_view(each, x_range, log_x) for name, each in series.items()}
    shades = {
        name: _in_view(_as_spans(each), x_range, log_x) for name, each in (bands or {}).items()
    }
    everything = [*curves.values(), *shades.values()]
    xs = sorted({at for each in everything for at, _ in each})
    x = fit([*xs, *(markers or {}).values()], x_range, log=log_x)
    ys = [end for each in everything for _, value in each for end in _ends(value)]
    y = fit([*ys, *(references or {}).values()], y_range, ticks=_plot.y_tick_count(height))
    if dots is None:
        dots = not steps and max(map(len, curves.values()), default=0) <= 16

    under = [_band("", _thinned(each, x), x, y) for each in shades.values()]
    paths, marks = [], []
    for i, each in enumerate(_thinned(curve, x) for curve in curves.values()):
        if any(isinstance(value, Estimate) for _, value in each):
            under.append(_band(_marks.colour(i), each, x, y))
        places = [(x.at(at), 100 - y.at(value, overshoot=50)) for at, value in each]
        paths.append(_marks.stroke(i, points(_as_steps(places) if steps else places)))
        if dots or len(places) == 1:
            marks += [_marks.dot(i, *place) for place in places if -0.01 <= place[1] <= 100.01]
    grid, left = _plot.y_axis(y, y_format, height)
    picture = _plot.frame(
        _plot.layer(grid, _plot.x_axis(x, x_format)),
        _plot.stretched(*under, *paths),
        _plot.layer(*marks, _plot.reference_lines(y, references), _plot.marker_lines(x, markers)),
        height=height,
        left=left,
    )

    named = len(everything) > 1
    legend = [_marks.line_key(name, i, dots) for i, name in enumerate(curves) if named]
    swatch = tag("rect", "fkc-band", width="100%", height="100%")
    legend += [_marks.key(name, swatch) for name in shades]
    rows = _rows(curves.values(), shades.values(), x_format, y_format)
    guides = _plot.guide_rows((markers, x_format), (references, y_format))
    data_table = table([x_label or "x", *curves, *shades], rows, guides)
    return figure(
        title, picture, data_table, note=note, x_label=x_label, y_label=y_label, legend=legend
    )


def _pairs(series: Series) -> Iterable[tuple[Any, Any]]:
    return series.items() if isinstance(series, Mapping) else series


def _as_spans(band: Series) -> list[Point]:
    return [(at, Estimate((low + high) / 2, low, high, 0)) for at, (low, high) in _pairs(band)]


def _in_view(series: Series, x_range: Range | None, log_x: bool) -> list[Point]:
    """The points that can be drawn, from left to right."""
    low, high = x_range or (-float("inf"), float("inf"))
    drawable = [
        (float(at), value)
        for at, value in _pairs(series)
        if value is not None and isfinite(value) and isfinite(at) and low <= at <= high
    ]
    return sorted((point for point in drawable if point[0] > 0 or not log_x), key=lambda p: p[0])


def _ends(value: Any) -> tuple[float, ...]:
    return (value.low, value.value, value.high) if isinstance(value, Estimate) else (value,)


def _thinned(curve: list[Point], x: Scale) -> list[Point]:
    """No more points than a screen can show, with every peak and dip kept."""
    if len(curve) <= 2 * COLUMNS:
        return curve
    columns: dict[int, list[int]] = {}
    for i, (at, _) in enumerate(curve):
        columns.setdefault(int(x.at(at) * COLUMNS / 100), []).append(i)
    ys = [float(value) for _, value in curve]
    kept = {pick(column, key=ys.__getitem__) for column in columns.values() for pick in (min, max)}
    return [curve[i] for i in sorted({0, len(curve) - 1, *kept})]


def _as_steps(places: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return places[:1] + [p for (_, y), after in pairwise(places) for p in ((after[0], y), after)]


def _band(colour: str, curve: Sequence[Point], x: Scale, y: Scale) -> Markup:
    upper = [(x.at(at), 100 - y.at(estimate(value).high)) for at, value in curve]
    lower = [(x.at(at), 100 - y.at(estimate(value).low)) for at, value in reversed(curve)]
    return tag("polygon", f"fkc-band {colour}", points=points(upper + lower))


def _rows(
    curves: Iterable[list[Point]], shades: Iterable[list[Point]], x_format: Format, y_format: Format
) -> list[list[str]]:
    """The table: every point of a short series, and an even spread of a long one's."""
    values, spans = [dict(each) for each in curves], [dict(each) for each in shades]
    xs: set[float] = set()
    for each in map(list, values + spans):
        xs.update(each[:: len(each) // MOST_ROWS + 1], each[-1:])
    return [
        [
            x_format(at),
            *(cell(each.get(at), y_format) for each in values),
            *(
                f"{y_format(s[at].low)} to {y_format(s[at].high)}" if at in s else "–"
                for s in spans
            ),
        ]
        for at in sorted(xs)
    ]
