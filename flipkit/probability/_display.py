"""How a Distribution draws itself."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from numbers import Real
from typing import TYPE_CHECKING, Any

from flipkit.lazy import desktop_only
from flipkit.probability.charts import Chart, bars
from flipkit.probability.events import Event
from flipkit.probability.formats import number
from flipkit.words import count_of

if TYPE_CHECKING:
    from flipkit.probability.distribution import Distribution


def chart(
    shown: Distribution[Any],
    title: str | None,
    x_label: str,
    exact: Distribution[Any] | None,
    highlight: Event,
    markers: Mapping[str, float] | None,
) -> Chart:
    summary = (
        f"Mean {number(shown.mean)}, standard deviation {number(shown.sd)}."
        if _numeric(shown)
        else ""
    )
    return bars(
        shown,
        title=title
        or (f"Shares of {count_of(shown.n, 'result')}" if shown.n else "The chance of each value"),
        note=summary,
        x_label=x_label,
        y_label="Share" if shown.n else "Chance",
        name="Results" if shown.n else "Chance",
        outline=exact,
        highlight=highlight,
        markers=markers,
    )


def plot(shown: Distribution[Any], ax: Any, style: Mapping[str, Any]) -> Any:
    pyplot = desktop_only("matplotlib.pyplot")
    ax = ax or pyplot.gca()
    heights = list(shown._floats().values())
    if not _numeric(shown):
        ax.bar([str(value) for value in shown], heights, **style)
    elif len(shown) > 500:  # that many separate bars take seconds to draw
        ax.hist([float(value) for value in shown], weights=heights, **{"bins": 100, **style})
    else:
        xs = [float(value) for value in shown]
        gap = min((b - a for a, b in pairwise(xs)), default=1)
        ax.bar(xs, heights, **{"width": 0.8 * gap, **style})
    ax.set_ylabel("Share" if shown.n else "Chance")
    return ax


def _numeric(shown: Distribution[Any]) -> bool:
    return all(isinstance(value, Real) and not isinstance(value, bool) for value in shown)
