"""A lesson's words. They are Markdown, and may wait to be computed until they are needed."""

from collections.abc import Callable
from functools import cache, lru_cache
from inspect import cleandoc
from typing import Any

Text = str | Callable[[], str]


def words(text: Text) -> str:
    """The Markdown, without the indentation that it has in the source."""
    return cleandoc(text() if callable(text) else text).strip()


def one_line(text: Text) -> str:
    return " ".join(words(text).split())


def to_html(content: Any) -> str:
    """Markdown, a chart or anything else with an HTML form, or a list of those."""
    if callable(content):
        return to_html(content())
    if isinstance(content, list | tuple):
        return "".join(to_html(part) for part in content if part)
    if isinstance(content, str):
        return _markdown(words(content))
    return str(content._repr_html_())


@lru_cache(maxsize=256)
def _markdown(text: str) -> str:
    return str(_renderer()(text))


@cache
def _renderer() -> Callable[[str], object]:
    import mistune

    return mistune.create_markdown(escape=True, plugins=["table"])
