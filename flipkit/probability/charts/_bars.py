"""Bar charts and histograms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isnan
from typing import Any

from flipkit.markup import Markup, join, tag
from flipkit.probability.charts import _marks, _plot
from flipkit.probability.charts._bins import bins_for, is_distribution
from flipkit.probability.charts._figure import Chart, cell, estimate, figure, table, written
from flipkit.probability.charts._plot import Guides
from flipkit.probability.charts._scales import Range, Scale, fit
from flipkit.probability.charts._svg import line, points, text
from flipkit.probability.events import Event, as_test
from flipkit.probability.formats import Format, number, percent


def bars(
    data: Mapping[Any, Any],
    *,
    title: str,
    note: str = "",
    x_label: str = "",
    y_label: str = "",
    y_format: Format = percent,
    name: str = "Simulated",
    outline: Mapping[Any, Any] | None = None,
    outline_name: str = "Exact",
    highlight: Event = (),
    highlight_name: str = "",
    markers: Guides = None,
    references: Guides = None,
    x_range: Range | None = None,
    y_max: float | None = None,
    show_values: bool | None = None,
    height: float = 14,
) -> Chart:
    """A bar for each value, or for each stretch of values, under an optional second outline."""
    bins = bins_for([data, outline or {}], x_range, (markers or {}).values())
    names = (
        {value: i for i, value in enumerate(dict.fromkeys([*data, *(outline or {})]))}
        if not bins
        else {}
    )
    slot_of: Callable[[Any], int] = bins.index if bins else names.__getitem__
    count = bins.count if bins else len(names)
    filled, outlined = _by_slot(data, slot_of), _by_slot(outline or {}, slot_of)
    picked = (
        {slot_of(value) for value in filter(as_test(highlight, data), data)}
        if highlight is not None
        else set()
    )

    heights = [filled.get(slot) for slot in range(count)]
    steps = [outlined.get(slot, 0) for slot in range(count)] if outline else []
    labels = _value_labels(
        heights, y_format, show_values if show_values is not None else not outline
    )
    y = _y_scale([*heights, *steps], references, y_max, height)
    grid, left = _plot.y_axis(y, y_format, height)
    slots = [(100 * i / count, 100 * (i + 1) / count) for i in range(count)]
    inset = min(12 / max(count, 1), 12) if count < 25 else 7 / count
    marks = [
        _bar(int(i in picked), start + inset, end - inset, value, y, label)
        for i, ((start, end), value, label) in enumerate(zip(slots, heights, labels, strict=True))
    ]
    corners = [
        (x, 100 - y.at(step)) for slot, step in zip(slots, steps, strict=False) for x in slot
    ]
    edge = tag("polyline", "fkc-outline", points=points([(0, 100), *corners, (100, 100)]))
    over = [_plot.reference_lines(y, references)]
    if bins:
        over += [_plot.x_axis(bins.scale, number), _plot.marker_lines(bins.scale, markers)]
    layers = [
        _plot.layer(grid, *marks),
        *([_plot.stretched(edge)] if steps else []),
        _plot.layer(*over),
    ]
    picture = _plot.frame(*layers, height=height, left=left, bottom=1.6 if bins else 0)
    if not bins:
        picture = join(
            [picture, _plot.names_under([str(value) for value in names] or ["\xa0"], left)]
        )

    legend = []
    if outline is not None:
        legend += [
            _marks.bar_key(name, 0),
            _marks.key(outline_name, line("fkc-outline", 0, 50, 100, 50)),
        ]
    if highlight_name:
        legend.append(_marks.bar_key(highlight_name, 1))
    name_of = bins.name if bins else [str(value) for value in names].__getitem__
    mark = f" ({highlight_name or 'highlighted'})"
    columns = {name: filled, outline_name: outlined} if outline else {y_label or "Value": filled}
    rows = [
        [
            name_of(slot) + mark * (slot in picked),
            *(cell(c.get(slot, 0), y_format) for c in columns.values()),
        ]
        for slot in sorted({*filled, *outlined})
    ]
    guides = _plot.guide_rows((markers, number), (references, y_format))
    if bins and bins.group > 1:
        x_label = f"{x_label} (in groups of {bins.group:,})".strip()
    data_table = table([x_label or "Value", *columns], rows, guides)
    return figure(
        title, picture, data_table, note=note, x_label=x_label, y_label=y_label, legend=legend
    )


def grouped_bars(
    series: Mapping[str, Mapping[Any, Any]],
    *,
    title: str,
    note: str = "",
    x_label: str = "",
    y_label: str = "",
    y_format: Format = percent,
    references: Guides = None,
    y_max: float | None = None,
    height: float = 14,
) -> Chart:
    """For each category, a bar from each series, side by side."""
    groups = list(dict.fromkeys(group for each in series.values() for group in each))
    heights = [each.get(group) for group in groups for each in series.values()]
    y = _y_scale(heights, references, y_max, height)
    grid, left = _plot.y_axis(y, y_format, height)
    labels = _value_labels(heights, y_format, True, share=0.84)
    marks = []
    for i, (value, label) in enumerate(zip(heights, labels, strict=True)):
        group, member = divmod(i, len(series))
        width = 84 / len(heights)
        start = (100 * group + 8) / len(groups) + member * width
        marks.append(_bar(member, start + width * 0.04, start + width * 0.96, value, y, label))
    drawing = _plot.layer(grid, _plot.reference_lines(y, references), *marks)
    picture = join(
        [
            _plot.frame(drawing, height=height, left=left, bottom=0),
            _plot.names_under([str(group) for group in groups] or ["\xa0"], left),
        ]
    )
    rows = [[g, *(cell(each.get(g), y_format) for each in series.values())] for g in groups]
    data_table = table(
        [x_label or "Group", *series], rows, _plot.guide_rows((references, y_format))
    )
    legend = [_marks.bar_key(name, i) for i, name in enumerate(series)]
    return figure(
        title, picture, data_table, note=note, x_label=x_label, y_label=y_label, legend=legend
    )


def _by_slot(data: Mapping[Any, Any], slot_of: Callable[[Any], int]) -> dict[int, Any]:
    if is_distribution(data):  # one long fraction for each bar, not for each value
        return dict(data.map(slot_of))
    totals: dict[int, Any] = {}
    for value, amount in data.items():
        slot = slot_of(value)
        totals[slot] = float(totals[slot]) + float(amount) if slot in totals else amount
    return totals


def _y_scale(
    heights: Iterable[Any], references: Guides, y_max: float | None, height: float
) -> Scale:
    """Bars are compared by length, so their scale always holds zero."""
    ends = [
        end
        for h in heights
        if h is not None
        for end in (estimate(h).low, float(h), estimate(h).high)
    ]
    fixed = (fit([0, *ends]).low, y_max) if y_max else None
    return fit([0, *ends, *(references or {}).values()], fixed, ticks=_plot.y_tick_count(height))


def _value_labels(
    heights: Sequence[Any], format: Format, wanted: bool, share: float = 1
) -> list[tuple[str, str] | None]:
    """Each bar's value in words, with the class that hides it on screens where they'd collide."""
    words = ["" if value is None else written(value, format) for value in heights]
    shown = _plot.fitting(words, len(words) / share)
    return [(word, shown) if wanted and word and shown is not None else None for word in words]


def _bar(
    series: int, left: float, right: float, value: Any, y: Scale, label: tuple[str, str] | None
) -> Markup:
    if value is None or isnan(value):
        return Markup()
    amount, middle = estimate(value), (left + right) / 2
    top, bottom = sorted([100 - y.at(amount.value), 100 - y.at(0)])
    marks = [_marks.bar(series, left, right, top, bottom)]
    if not amount.exact:
        reach = min((right - left) / 5, 1.2)
        marks.append(_marks.whisker(middle, 100 - y.at(amount.high), 100 - y.at(amount.low), reach))
    if label:
        words, shown = label
        marks.append(
            text(f"fkc-label {shown}", words, middle, min(top, 100 - y.at(amount.high)), 0, -0.35)
        )
    return join(marks)
