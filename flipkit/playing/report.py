"""What every report offers: how far it got, a table to save, and the pieces of its page."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from textwrap import fill
from typing import Any

from flipkit.game import Rules
from flipkit.lazy import desktop_only
from flipkit.markup import Markup, headed, tag
from flipkit.probability.charts import Chart
from flipkit.settings import labels_of
from flipkit.tables import save_tables

Row = Sequence[object]

INTERVALS = (
    "Brackets hold a 95% interval. About 95 in 100 ranges made this way catch the true figure."
)


@dataclass(frozen=True, repr=False)
class Report(ABC):
    seed: int
    """Give this again to get the same games."""
    progress: float
    """The share of the work that is done."""

    @property
    def finished(self) -> bool:
        return self.progress >= 1

    @abstractmethod
    def _rows(self) -> Iterable[Row]:
        """A tidy table, with its header first."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a tidy table to a .csv or .xlsx file."""
        save_tables(path, {type(self).__name__: self._rows()})

    def to_pandas(self) -> Any:
        """The same table as a DataFrame."""
        pandas = desktop_only("pandas")
        header, *rows = self._rows()
        return pandas.DataFrame(rows, columns=list(header))

    def _facts(self, *facts: str) -> str:
        partial = [] if self.finished else [f"partial results, {int(self.progress * 100)}% done"]
        return ", ".join([*facts, f"seed {self.seed}", *partial])

    def __repr__(self) -> str:
        return str(self)

    @abstractmethod
    def __str__(self) -> str: ...


def variant(rules: Rules) -> str:
    """The game's name, and what was changed."""
    labels = labels_of(rules)
    changes = [f"{labels[name]} = {rules._show(name)}" for name in rules.changes()]
    changed = "; ".join(filter(None, [rules._own_code(), *changes]))
    return f"{rules.title} ({changed})" if changed else rules.title


def text_table(rows: Iterable[Row]) -> str:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in cells)


def wrapped(text: str, indent: str = "") -> str:
    return fill(text, 88, initial_indent=indent, subsequent_indent=indent)


def page(title: str, facts: str, *parts: Markup, notes: Sequence[str] = (INTERVALS,)) -> str:
    """A report that is whole wherever it is put. Only Markup is trusted: text is escaped."""
    head = tag("div", "fkr-title", title), tag("div", "fkr-facts", facts)
    foot = tag("div", "fkr-facts", " ".join(notes))
    classes = "fk-report tex2jax_ignore mathjax_ignore"
    return str(tag("div", classes, tag("div", "", *head), *parts, foot, tag("style", "", _css())))


def cards(each: Iterable[Markup]) -> Markup:
    return tag("div", "fkr-cards", *each)


def card(*parts: Markup | Chart | str) -> Markup:
    return tag("div", "fkr-card", *(Markup(p.html) if isinstance(p, Chart) else p for p in parts))


def headline(title: str, figure: str, beside: str | Markup = "") -> Markup:
    size = "fkr-figure fkr-long" if len(figure) > 15 else "fkr-figure"
    value = tag("div", "", tag("span", size, figure), " ", tag("span", "fkr-facts", beside))
    return tag("div", "", tag("div", "fkr-label", title), value)


def say(sentence: str) -> Markup:
    return tag("div", "fkr-say", sentence)


def verdict(sentence: str) -> Markup:
    return tag("div", "fkr-verdict", sentence)


def badge(words: str, tone: str = "plain") -> Markup:
    return tag("span", f"fkr-badge fkr-{tone}", words)


def folded(summary: str, *parts: Markup | str) -> Markup:
    return tag("details", "fkr-folded", tag("summary", "", summary), *parts)


def table(label: str, rows: Iterable[Row]) -> Markup:
    header, *body = rows
    whole = tag("table", "", headed(header, body))
    return tag("div", "fkr-table", whole, tabindex=0, role="group", aria_label=label)


@cache
def _css() -> Markup:
    source = (files("flipkit.playing") / "report.css").read_text(encoding="utf-8")
    return Markup(re.sub(r"/\*.*?\*/|\n *", "", source, flags=re.DOTALL))
