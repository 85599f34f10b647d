"""Any game on paper: its rules, its deck to cut out, and a sheet to keep score on."""

from collections.abc import Sequence
from typing import Any

from flipkit.classroom.printing import card_sheets, heading, number_card, page, rule_sheet
from flipkit.game import Rules
from flipkit.markup import Markup, tag
from flipkit.words import listed
from flipkit_widgets.games.any.reading import trials
from flipkit_widgets.games.any.scene import question_in

_TURNS = 16


def rules_page(rules: Rules, title: str, sections: Sequence[tuple[str, str]]) -> Markup:
    needs = listed([*_things_thrown(rules), "a pencil", "the score sheet"])
    return rule_sheet(
        rules, title, [("You need", f"{needs[0].upper()}{needs[1:]}."), *sections], is_new=True
    )


def _things_thrown(rules: Rules) -> list[str]:
    """What turns up in a few trial games."""
    things = {"the deck"} if getattr(rules, "_deck", ()) else set()
    for question in map(question_in, trials(rules)):
        if question.kind == "roll":
            things.add(f"dice with {len(question.moves)} sides")
        elif question.kind == "coin":
            things.add("coins")
    return sorted(things)


def deck(cards: Sequence[Any], title: str, card_size: str) -> list[Markup]:
    return card_sheets([_card(card) for card in cards], title, card_size)


def _card(card: Any) -> Markup:
    if len(str(card)) <= 3:
        return number_card(card)
    return tag("div", "card", tag("strong", "words", card), data_card=card)


def score_sheet(rules: Rules, title: str) -> Markup:
    function = getattr(rules, "_function", None)
    each, shared = ([n for n, _ in getattr(function, whose, ())] for whose in ("_each", "_shared"))
    each = [name for name in each if name not in getattr(function, "_secret", ())]
    players = max(rules._table_sizes()) if each or not shared else 0
    head = [tag("td", "name", "Name")] * players
    head += [tag("th", "", name.replace("_", " ").capitalize(), scope="col") for name in shared]
    cells = [tag("td")] * len(head)
    rows = (tag("tr", "", tag("th", "", n + 1, scope="row"), *cells) for n in range(_TURNS))
    top = tag("thead", "", tag("tr", "", tag("th", "", "Round", scope="col"), *head))
    kept = listed(name.replace("_", " ") for name in each + shared) or "scores"
    return page(
        "tally",
        heading("Score sheet", title),
        tag("p", "", f"After each turn, write down what has changed: the {kept}."),
        tag("table", "", top, tag("tbody", "", *rows)),
    )
