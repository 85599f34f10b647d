"""A reveal's words, for a student who was never asked a prediction that it quotes."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from flipkit.course.prose import to_html, words
from flipkit.course.steps import Prediction
from flipkit_widgets.lessons.session import NotYet, Session

_SENTENCE = re.compile(r".+?(?:[.!?]\s+|\Z)", re.DOTALL)
_Content = Callable[[Mapping[str, Any]], Any]


def told(session: Session, content: _Content, so_far: Mapping[str, Any]) -> Any:
    """Only the sentences that would be the same whatever they had guessed."""
    try:
        return content(so_far)
    except NotYet as missing:
        step, route = session.script.steps.get(missing.args[0]), session.route
        if step is None or not (route.is_unlocked or route.lacks(step.key)):
            raise
    if not isinstance(step, Prediction):
        return []
    stops = list(step.slider.choices) if step.slider else [1, 1000]
    first, *others = (
        list(_paragraphs(told(session, content, ChainMap({step.key: guess}, so_far))))  # type: ignore[arg-type]
        for guess in step.options or (stops[0], stops[-1])
    )
    said = [{each.strip() for part in other for each in _sentences(part)} for other in others]
    kept = []
    for part in first:
        same = [each for each in _sentences(part) if all(each.strip() in other for other in said)]
        kept.append("".join(same) if isinstance(part, str) else same and part)
    return kept


def _paragraphs(content: Any) -> Iterator[Any]:
    if isinstance(content, list | tuple):
        for part in filter(None, content):
            yield from _paragraphs(part)
    elif isinstance(content, str):
        yield from words(content).split("\n\n")
    else:
        yield content


def _sentences(part: Any) -> list[str]:
    """A chart counts as one."""
    return _SENTENCE.findall(part) if isinstance(part, str) else [to_html(part)]
