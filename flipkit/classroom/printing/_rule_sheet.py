"""One page that teaches a design to people who have never seen it."""

from collections.abc import Sequence
from dataclasses import fields

from flipkit.classroom.printing._document import heading, page, ruled
from flipkit.game import Rules
from flipkit.markup import Markup, tag
from flipkit.settings import setting_of

Sections = Sequence[tuple[str, str]]

_QUESTIONS = (
    "How long did it take, and who won?",
    "What was the best moment?",
    "Which one rule would you change, and why?",
)


def rule_sheet(rules: Rules, title: str, sections: Sections, is_new: bool = False) -> Markup:
    """A variant, or a game that `is_new`, has room for its designer and its players' verdict."""
    is_variant = bool(rules.changes() or rules._own_code()) or title != rules.title
    is_own = is_variant or is_new
    kind = f"A variant of {rules.title}" if is_variant else "How to play"
    text = (tag("section", "", tag("h2", "", name), tag("p", "", body)) for name, body in sections)
    return page(
        f"rule-sheet {_length(sections, is_own)}",
        heading(f"{kind} · for {rules._for_players()}", title, *["Designed by"] * is_own),
        _differences(rules) if rules.changes() else "",
        tag("div", "columns", *text),
        _feedback() if is_own else "",
    )


def _length(sections: Sections, is_own: bool) -> str:
    """This sets the size of the type, so that most rules fill one side and no more."""
    letters = sum(len(body) for _, body in sections)
    if letters > (2400 if is_own else 3600):  # a variant has two more boxes to fit
        return "packed"
    return "brief" if letters < 1200 else "usual" if letters < 1850 else "dense"


def _differences(rules: Rules) -> Markup:
    changed = rules.changes()
    standard = rules.tweak(**rules._standard_values())
    items = [
        tag(
            "li",
            "",
            f"{setting_of(rule).label}: ",
            tag("b", "", rules._show(rule.name)),
            f" (usually {usual})" if len(usual := standard._show(rule.name)) < 20 else "",
        )
        for rule in fields(rules)
        if rule.name in changed
    ]
    title = tag("h2", "", f"If you know {rules.title}, this is what's new")
    return tag("aside", "framed", title, tag("ul", "", *items))


def _feedback() -> Markup:
    asked = (tag("div", "asked", tag("span", "", question), ruled(1)) for question in _QUESTIONS)
    return tag("aside", "framed", tag("h2", "", "After you play, tell the designer"), *asked)
