"""A card as a saved notebook shows it, with no kernel. It is drawn from the card's own view."""

import re
from html.parser import HTMLParser
from typing import Any, NamedTuple

from flipkit.markup import Markup, headed, join, tag
from flipkit_widgets.kit.jupyter.outputs import HIDE_DEAD_WIDGET

View = dict[str, Any]

_CARD = "border-left: 4px solid #0b6b5c; padding: 0.2em 1em; max-width: 56em"
_LARGEST, _MOST_WORDS = 1_000_000, 2000  # characters, so that a notebook stays small enough to mark
_NOT_YET = tag("p", "", tag("i", "", "Not answered yet."))
_RESULTS = {
    "first": "✓ Right first time.",
    "right": "✓ Right in the end.",
    "shown": "I read the worked answer.",
    "open": "Not finished.",
}
_LINES = {"p", "div", "h3", "h4", "li", "tr", "pre", "br", "blockquote", "caption", "figcaption"}


class Picture(NamedTuple):
    """An interactive, as the page last drew it."""

    of: str = ""
    """Its model's id."""
    png: str = ""
    """A data address, or nothing."""
    words: str = ""

    @classmethod
    def checked(cls, sent: dict[str, Any]) -> "Picture":
        of, png, words = (str(sent.get(name, "")) for name in cls._fields)
        is_png = len(png) <= _LARGEST and re.fullmatch(r"data:image/png;base64,[\w+/=]+", png)
        return cls(of, png if is_png else "", words[:_MOST_WORDS])


def as_html(view: View, name: str) -> str:
    """`name` lets the page find it."""
    parts = _parts(view)
    if view.get("title"):
        parts.insert(0, tag("h3", "", view["title"]))
    classes = f"fk-still fk-still-{name} tex2jax_ignore mathjax_ignore"
    style = tag("style", "", Markup(HIDE_DEAD_WIDGET))
    is_card = any(parts) and "shut" not in view and view.get("kind") != "reveal"
    html = tag("div", classes, style, *parts, style=_CARD if is_card else None)
    return re.sub(r"\n\s*\n", "\n", html)  # in Markdown, a blank line would end the HTML


def as_text(html: str) -> str:
    reader = _Reader()
    reader.feed(html)
    return "\n".join(line.rstrip() for line in reader.text.splitlines() if line.strip())


def _parts(view: View) -> list[Markup]:
    if "shut" in view:
        return [tag("p", "", tag("i", "", f"This opens after “{view['shut']['title']}”."))]
    prompt, reply = Markup(view.get("prompt", "")), Markup(view.get("reply", ""))
    match view:
        case {"kind": "predict", "guess": guess}:
            unit = "" if view["options"] else view["unit"]
            return [prompt, _options(view), _said("My prediction", f"{guess} {unit}"), reply]
        case {"kind": "exercise", "tries": [*earlier, last]}:
            words = dict(view["options"])
            answer = _said("My answer", words.get(last) or f"{last} {view['unit']}")
            tried = "; ".join(words.get(each, each) for each in earlier)
            return [prompt, _options(view), answer, _said("Before that", tried), _verdict(view)]
        case {"kind": "predict" | "exercise"}:
            return [prompt, _options(view), _NOT_YET]
        case {"kind": "fill", "rows": [head, *rows]}:
            table = tag("table", "", headed(head, rows))
            return [prompt, table, _verdict(view) if view["boxes"] else _NOT_YET]
        case {"kind": "practice"}:
            return _practice(view)
        case {"kind": "check"}:
            error = _typed("pre", view["error"]) if view.get("error") else Markup()
            return [error or (_verdict(view) if view.get("tried") or view["done"] else _NOT_YET)]
        case {"kind": "write", "questions": questions, "texts": texts}:
            answers = (_typed("blockquote", text) if text.strip() else _NOT_YET for text in texts)
            return [join([Markup(each), next(answers, _NOT_YET)]) for each in questions]
        case {"kind": "explore"}:
            return [prompt, _last_seen(view)]
        case {"kind": "reveal"}:
            return [Markup(view.get("html", ""))]
        case {"kind": "start" | "handIn", "progress": steps}:
            done = f"{sum(step['done'] for step in steps)} of {len(steps)} steps"
            return [_said("Name", view["name"]), _said("Done", done)]
    return []


def _practice(view: View) -> list[Markup]:
    example, past = view["example"], view["past"]
    steps = tag("blockquote", "", *map(Markup, example["steps"]))
    parts = [tag("h4", "", "Worked example"), Markup(example["prompt"]), _options(example), steps]
    if past:
        score = f"{view['firstTime']} of {view['tried']}"
        parts += [tag("h4", "", "My latest questions"), _said("Right first time, in all", score)]
    for each in past:
        said = f"{', then '.join(each['said']) or 'None'}. {_RESULTS[each['result']]}"
        parts += [Markup(each["prompt"]), _said("My answer", said)]
    return parts


def _last_seen(view: View) -> Markup:
    picture = view.get("picture", Picture())
    words = " ".join(picture.words.split())
    if picture.png:
        return tag("img", "", src=picture.png, alt=words, style="max-width: 100%")
    return Markup(view.get("html") or (tag("p", "", words) if words else ""))


def _options(view: View) -> Markup:
    options = [tag("li", "", words) for _, words in view.get("options", ())]
    return tag("ul", "", *options) if options else Markup()


def _said(label: str, text: str) -> Markup:
    return tag("p", "", tag("b", "", f"{label}: "), text.strip()) if text else Markup()


def _verdict(view: View) -> Markup:
    verdict = "✓ That's right." if view["done"] else "✗ Not yet."
    return join([tag("p", "", tag("b", "", verdict)), Markup(view.get("reply", ""))])


def _typed(element: str, text: str) -> Markup:
    lines = (join([line, Markup("<br>")]) for line in text.strip().splitlines())
    return tag(element, "", *lines, style="white-space: pre-wrap")


class _Reader(HTMLParser):
    text = ""
    _is_hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_hidden = tag in ("style", "script")
        self.text += "\n" * (tag in _LINES) + "- " * (tag == "li") + " " * (tag in ("td", "th"))
        if tag == "img":
            self.text += f"\n[Picture: {dict(attrs).get('alt') or ''}]\n"

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        self.text += "\n" * (tag in _LINES)

    def handle_data(self, data: str) -> None:
        self.text += "" if self._is_hidden else data
