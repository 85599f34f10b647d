"""A lesson's words. They are Markdown, and may wait to be computed until they are needed."""

import re
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from inspect import cleandoc
from io import StringIO
from typing import Any
from urllib.parse import quote

from flipkit.course._maths import BETWEEN_DOLLARS, mathml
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


def cell_to_html(markdown: str) -> str:
    """A Markdown cell may hold HTML, as it may in a notebook."""
    return str(_renderer(escape=False)(markdown))


@lru_cache(maxsize=256)
def _markdown(text: str) -> str:
    return str(_renderer(escape=True)(text))


@cache
def _renderer(escape: bool) -> Callable[[str], object]:
    import mistune

    markdown: Any = mistune.create_markdown(escape=escape, plugins=["table"])
    markdown.inline.register("maths", BETWEEN_DOLLARS, _read_maths, before="link")
    markdown.renderer.register("maths", lambda _, text: mathml(text))
    return markdown  # type: ignore[no-any-return]


def _read_maths(_: object, found: re.Match[str], state: Any) -> int:
    state.append_token({"type": "maths", "raw": found[0]})
    return found.end()
