"""A lesson's words. They are Markdown, and may wait to be computed until they are needed."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache
from inspect import cleandoc
from io import StringIO
from typing import Any
from urllib.parse import quote

from flipkit.markup import tag

Text = str | Callable[[], str]


def words(text: Text) -> str:
    """The Markdown, without the indentation that it has in the source."""
    return cleandoc(text() if callable(text) else text).strip()


def one_line(text: Text) -> str:
    return " ".join(words(text).split())


def to_html(content: Any) -> str:
    """Markdown, a number, a chart or anything else with an HTML form, or a list of those."""
    if callable(content):
        return to_html(content())
    if isinstance(content, list | tuple):
        return "".join(to_html(part) for part in content if part or type(part) in (int, float))
    if isinstance(content, str):
        return _markdown(words(content))
    if type(content).__module__.startswith("matplotlib."):
        getattr(content, "figure", content).savefig(picture := StringIO(), format="svg")
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        return f'<img alt="A chart" src="data:image/svg+xml,{quote(picture.getvalue())}">'
    if hasattr(content, "_repr_html_"):
        return str(content._repr_html_())
    return "" if content is None else str(tag("p", "", content))


@lru_cache(maxsize=256)
def _markdown(text: str) -> str:
    return str(_renderer()(text))


@cache
def _renderer() -> Callable[[str], object]:
    import mistune

    return mistune.create_markdown(escape=True, plugins=["table"])
