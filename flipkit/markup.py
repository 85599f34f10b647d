"""Plain HTML for notebooks. Everything passed in is escaped, so text stays text."""

from collections.abc import Iterable, Sequence
from html import escape

__all__ = ["escape", "table"]


def table(caption: str, head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    body = "".join(_row("td", row) for row in rows)
    return (
        f'<table><caption style="text-align:left;font-weight:600">{escape(caption)}</caption>'
        f"<thead>{_row('th', head)}</thead><tbody>{body}</tbody></table>"
    )


def _row(tag: str, cells: Sequence[object]) -> str:
    inner = "".join(f'<{tag} style="text-align:left">{escape(str(c))}</{tag}>' for c in cells)
    return f"<tr>{inner}</tr>"
