"""What every chart has around its picture: a title, a legend, and the same data as a table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any
from zlib import crc32

from flipkit.markup import Markup, headed, tag
from flipkit.probability.charts._marks import hatch_patterns
from flipkit.probability.estimate import Estimate
from flipkit.probability.formats import Format, number, percent


@dataclass(frozen=True)
class Chart:
    """A finished chart. It shows itself in a notebook; `html` goes in any page."""

    title: str
    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        return self.html


def figure(
    title: str,
    picture: Markup,
    table: Markup,
    *,
    note: str = "",
    y_label: str = "",
    x_label: str = "",
    legend: Sequence[Markup] = (),
) -> Chart:
    heading = tag("div", "fkc-head", tag("span", "fkc-axis", y_label), *legend)
    patterns = hatch_patterns(heading + picture)
    body = tag(
        "div",
        "fkc-body",
        tag("svg", "fkc-patterns", patterns, aria_hidden="true") if patterns else "",
        tag("div", "fkc-note", note) if note else "",
        heading if y_label or legend else "",
        tag("div", "", picture, role="img", aria_label=f"Chart: {title}. A table follows."),
        tag("div", "fkc-axis fkc-under", x_label) if x_label else "",
        tag(
            "details",
            "",
            tag("summary", "", "Show as a table"),
            tag("div", "fkc-table", table, tabindex=0, role="group", aria_label=f"Table: {title}"),
        ),
    )
    # The last two classes keep a notebook from reading dollar signs as maths.
    classes = "fk-chart tex2jax_ignore mathjax_ignore"
    html = tag("figure", classes, tag("figcaption", "", title), body, tag("style", "", _css()))
    return Chart(title, _with_own_ids(html))


def table(headings: Sequence[object], rows: Iterable[Sequence[object]], guides: str = "") -> Markup:
    caption = tag("caption", "", f"Marked: {guides}") if guides else ""
    return tag("table", "", caption, headed(headings, rows))


def cell(value: Any, format: Format) -> str:
    """A number or an Estimate in words, or a dash when there is none."""
    if isinstance(value, Estimate):
        return value.text(format)
    return "–" if value is None else written(value, format)


def written(value: Any, format: Format) -> str:
    """Our own formats get the value as it is, since a float would turn a tiny chance into 0."""
    return format(value if format in (number, percent) else float(value))


def estimate(value: Any) -> Estimate:
    return value if isinstance(value, Estimate) else Estimate.exactly(value)


def _with_own_ids(html: str) -> str:
    """A pattern inside a hidden chart paints nothing, so different charts must not share one."""
    own = f"fkc-{crc32(html.encode(errors='replace')):x}-"
    return html.replace('"fkc-hatch-', f'"{own}').replace('"url(#fkc-hatch-', f'"url(#{own}')


@cache
def _css() -> Markup:
    """Each chart carries its own style, so that it is whole wherever it is put."""
    source = (files("flipkit.probability.charts") / "chart.css").read_text(encoding="utf-8")
    return Markup(re.sub(r"/\*.*?\*/|\n *", "", source, flags=re.DOTALL))
