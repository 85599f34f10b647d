"""The one way to write HTML and SVG. Whatever is not Markup is escaped, so text stays text."""

from collections.abc import Iterable, Sequence
from html import escape


class Markup(str):
    """A string that is already HTML. Put pieces together with `join`: + gives a plain string."""


def join(parts: Iterable[object]) -> Markup:
    return Markup("".join(p if isinstance(p, Markup) else escape(str(p)) for p in parts))


def tag(name: str, classes: str = "", /, *children: object, **attributes: object) -> Markup:
    """An element. In attribute names, write _ for -. An attribute that is None is left out."""
    pairs = {"class": classes or None, **attributes}.items()
    written = "".join(
        f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in pairs if v is not None
    )
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


def table(caption: str, head: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    """A table that needs no style sheet, for a notebook."""
    title = tag("caption", "", caption, style="text-align:left;font-weight:600")
    body = tag("tbody", "", *(_row("td", row) for row in rows))
    return tag("table", "", title, tag("thead", "", _row("th", head)), body)


def headed(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    """The inside of a table in which each row starts with its own heading."""
    head = tag("tr", "", *(tag("th", "", name, scope="col") for name in headings))
    body = [
        tag("tr", "", tag("th", "", first, scope="row"), *(tag("td", "", cell) for cell in rest))
        for first, *rest in rows
    ]
    return join([tag("thead", "", head), tag("tbody", "", *body)])


def _row(kind: str, cells: Sequence[object]) -> Markup:
    return tag("tr", "", *(tag(kind, "", cell, style="text-align:left") for cell in cells))
