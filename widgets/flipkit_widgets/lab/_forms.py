"""What each tab's form offers for the design on the bench."""

from flipkit import FlipkitError
from flipkit.classroom.codes.rules_code import rules_code, rules_from_code
from flipkit.errors import page_words
from flipkit.faces import offered
from flipkit.game import Rules
from flipkit.settings import labels_of
from flipkit_widgets.drafts import Json
from flipkit_widgets.lab._design import Design
from flipkit_widgets.lab._experiments import axes_of


def form_for(tool: str, design: Design, brief: str | None) -> dict[str, Json]:
    form = {"options": design.options.get(tool, {}), "changes": changes_in(design.rules)}
    match tool:
        case "compare":
            pins = [
                {"changes": changes_in(pin), "is_current": pin == design.rules}
                for pin in design.pins
            ]
            return form | {"pins": pins}
        case "bots":
            return form | {"bots": list(design.bot_notes), "about": design.bot_notes}
        case "sweep":
            from flipkit.lab.measures import MEASURES

            measures = [[name, kind.title] for name, kind in MEASURES.items()]
            return form | {"axes": axes_of(design), "measures": measures}
        case "tune":
            levers = len(design.extras.levers) or 1
            brief = brief or design.extras.brief
            return form | {"axes": axes_of(design), "levers": levers, "brief": brief}
        case "share":
            return form | _code_for(design) | {"can_print": bool(design.face.pages())}
    return form


def changes_in(rules: Rules) -> list[str]:
    labels = labels_of(rules)
    return [f"{labels[name]}: {rules._show(name)}" for name in rules.changes()]


def reading_of(brief: str) -> dict[str, Json]:
    """How Tune would read a brief. It is matched against phrases, and never run."""
    from flipkit.lab.brief import Brief

    try:
        read = Brief.of(brief, {})
    except FlipkitError as error:
        return {"error": page_words(error)}
    return {"goals": Brief(read.wishes).reading(), "skipped": read.skipped}


def _code_for(design: Design) -> dict[str, Json]:
    try:
        code = rules_code(design.rules)
    except FlipkitError as error:
        return {"no_code": page_words(error)}
    try:
        rules_from_code(code)
    except FlipkitError:
        return {"code": code, "needs_notebook": True}
    return {"code": code, "needs_notebook": design.game not in offered()}
